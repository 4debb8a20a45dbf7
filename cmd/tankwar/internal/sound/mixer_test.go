package sound

import (
	"encoding/binary"
	"math"
	"testing"

	recipes "tankwar/assets/sound"
)

func newTestMixer(t *testing.T) (*Player, *mixer) {
	t.Helper()
	bank, err := recipes.Load()
	if err != nil {
		t.Fatal(err)
	}
	p := &Player{orders: newOrders()}
	return p, newMixer(bank, p.orders)
}

// listen reads as a device would, and returns the peak on each side.
func listen(t *testing.T, m *mixer, seconds float64) (peaks [2]float64) {
	t.Helper()
	const frames = 441
	buffer := make([]byte, frames*frameBytes)
	for range int(seconds * recipes.SampleRate / frames) {
		if n, err := m.Read(buffer); n != len(buffer) || err != nil {
			t.Fatal(n, err)
		}
		for i := range 2 * frames {
			s := math.Float32frombits(binary.LittleEndian.Uint32(buffer[4*i:]))
			peaks[i%2] = max(peaks[i%2], math.Abs(float64(s)))
		}
	}
	return peaks
}

func TestEveryNamedSoundPlays(t *testing.T) {
	for _, e := range []Effect{Move, Click, Back, Refuse, Chat, Pause} {
		p, m := newTestMixer(t)
		if p.Play(e); listen(t, m, 0.2)[0] < 0.03 {
			t.Errorf("effect %s is silent", e)
		}
	}
	for song, loops := range map[Song]bool{Title: true, Battle: true, Victory: false, Defeat: false} {
		p, m := newTestMixer(t)
		p.Music(song)
		first := listen(t, m, 50)[0]
		if later := listen(t, m, 1)[0]; first < 0.1 || (later > 0.1) != loops {
			t.Errorf("song %s: peak %.2f, and %.2f after 50 s", song, first, later)
		}
	}
}

func TestEffectsArePlacedAndNeverClip(t *testing.T) {
	p, m := newTestMixer(t)
	p.Place("blast", 1, -0.8)
	if peaks := listen(t, m, 1); peaks[0] < 4*peaks[1] {
		t.Errorf("from the left: %v", peaks)
	}
	for range 100 {
		p.Play("base")
	}
	if peaks := listen(t, m, 1); peaks[0] > 1 || len(m.effects.voices) > maxEffects {
		t.Errorf("%d voices peak at %v", len(m.effects.voices), peaks)
	}
}

func TestEachVolumeSilencesOnlyItsOwn(t *testing.T) {
	p, m := newTestMixer(t)
	p.SetVolumes(0, 1)
	p.Play("blast")
	muted := listen(t, m, 1)[0]
	p.Music(Battle)
	music := listen(t, m, 1)[0]
	p.SetVolumes(1, 0)
	if off := listen(t, m, 1)[0]; muted != 0 || music == 0 || off != 0 {
		t.Errorf("muted effect %v, music %v, muted music %v", muted, music, off)
	}
}

func TestMusicFadesOut(t *testing.T) {
	p, m := newTestMixer(t)
	p.Music(Title)
	listen(t, m, 1)
	p.Music(Silence)
	fading := listen(t, m, 0.3)[0]
	if after := listen(t, m, 1)[0]; fading == 0 || after != 0 {
		t.Errorf("%v while fading, then %v", fading, after)
	}
}

func TestOrdersDoNotPileUpWithoutADevice(t *testing.T) {
	p := &Player{orders: newOrders()}
	for range 1000 {
		p.Play(Click)
		(*Player)(nil).Play(Click)
	}
	if len(p.orders.effects) > maxEffects {
		t.Errorf("%d effects wait", len(p.orders.effects))
	}
}
