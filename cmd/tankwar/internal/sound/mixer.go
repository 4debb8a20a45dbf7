package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"sync"

	recipes "tankwar/assets/sound"
)

const (
	frameBytes = 8   // two float32 samples
	maxEffects = 24  // at once; the oldest gives way
	musicLevel = 0.6 // against the effects, at equal volumes

	fadeFrames = recipes.SampleRate / 4 // from one song to the next
)

// orders is all that the game and the mixer share. The lock is held only to copy.
type orders struct {
	mu                         sync.Mutex
	effects                    []placed
	song                       Song
	effectsVolume, musicVolume float64
}

func newOrders() *orders { return &orders{effectsVolume: 1, musicVolume: 1} }

type placed struct {
	effect    Effect
	gain, pan float64
}

// voice is a clip that is sounding.
type voice struct {
	rest        []float32
	wait        int // frames before it starts
	left, right float32
}

// newVoice pans at constant power, so that a sound is as loud at the side as in the middle.
func newVoice(clip recipes.Clip, wait int, gain, pan float64) voice {
	right, left := math.Sincos((min(max(pan, -1), 1) + 1) * math.Pi / 4)
	gain *= math.Sqrt2 // so that in the middle each side has the clip as it is
	return voice{clip(), wait, float32(left * gain), float32(right * gain)}
}

// bus is voices under one volume.
type bus struct {
	voices []voice
	frames [][2]float32
}

// mix returns the bus's next n frames.
func (b *bus) mix(n int) [][2]float32 {
	b.frames = append(b.frames[:0], make([][2]float32, n)...)
	for i := range b.voices {
		v := &b.voices[i]
		out := b.frames[v.wait:]
		part := v.rest[:min(len(v.rest), len(out))]
		for j, s := range part {
			out[j][0] += s * v.left
			out[j][1] += s * v.right
		}
		v.rest, v.wait = v.rest[len(part):], 0
	}
	b.voices = slices.DeleteFunc(b.voices, func(v voice) bool { return len(v.rest) == 0 })
	return b.frames
}

// mixer is the endless stream that the device reads.
type mixer struct {
	bank           *recipes.Bank
	orders         *orders
	taken          []placed
	effects, music bus

	song     Song
	position int // frames into the song
	nextNote int
	fade     int // 0, silent, to fadeFrames
}

func newMixer(bank *recipes.Bank, o *orders) *mixer {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.effects = nil // asked for before the device was ready, and stale by now
	return &mixer{bank: bank, orders: o}
}

// Read implements io.Reader with pairs of little-endian float32 samples.
func (m *mixer) Read(p []byte) (int, error) {
	o := m.orders
	o.mu.Lock()
	m.taken, o.effects = o.effects, m.taken[:0]
	wanted, effectsGain, musicGain := o.song, loudness(o.effectsVolume), loudness(o.musicVolume)*musicLevel
	o.mu.Unlock()

	for _, e := range m.taken {
		if clip := m.bank.Effects[string(e.effect)]; clip != nil {
			m.effects.voices = append(m.effects.voices, newVoice(clip, 0, e.gain, e.pan))
		}
	}
	m.effects.voices = slices.Delete(m.effects.voices, 0, max(len(m.effects.voices)-maxEffects, 0))
	if wanted != m.song && (m.fade == 0 || m.song == Silence) {
		m.song, m.position, m.nextNote, m.fade, m.music.voices = wanted, 0, 0, fadeFrames, nil
	}
	n := len(p) / frameBytes
	m.startNotes(n)
	effects, music := m.effects.mix(n), m.music.mix(n)
	for i := range n {
		if wanted != m.song {
			m.fade = max(m.fade-1, 0)
		} else {
			m.fade = min(m.fade+1, fadeFrames)
		}
		faded := musicGain * float32(m.fade) / fadeFrames
		for side := range 2 {
			s := limit(effects[i][side]*effectsGain + music[i][side]*faded)
			binary.LittleEndian.PutUint32(p[i*frameBytes+side*4:], math.Float32bits(s))
		}
	}
	return n * frameBytes, nil
}

// startNotes gives a voice to each note that begins in the next n frames.
func (m *mixer) startNotes(n int) {
	song := m.bank.Songs[string(m.song)]
	if song == nil {
		return
	}
	for m.nextNote < len(song.Notes) && song.Notes[m.nextNote].At < m.position+n {
		note := song.Notes[m.nextNote]
		m.music.voices = append(m.music.voices, newVoice(note.Clip, note.At-m.position, note.Gain, note.Pan))
		if m.nextNote++; m.nextNote == len(song.Notes) && song.Loop {
			m.nextNote, m.position = 0, m.position-song.Length
		}
	}
	m.position += n
}

// loudness squares a volume, so that a slider's steps sound about equal.
func loudness(volume float64) float32 {
	volume = min(max(volume, 0), 1)
	return float32(volume * volume)
}

// limit leaves ordinary samples alone, and bends loud ones so that they never clip.
func limit(s float32) float32 {
	const knee = 0.7
	over := max(s, -s) - knee
	if over <= 0 {
		return s
	}
	return float32(math.Copysign(knee+(1-knee)*math.Tanh(float64(over)/(1-knee)), float64(s)))
}
