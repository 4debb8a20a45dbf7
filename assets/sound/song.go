package sound

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"
)

// Song is music as a list of clips to start.
type Song struct {
	Notes  []Note // by time
	Length int    // samples; the last notes may ring on beyond it
	Loop   bool
}

// Note is one clip in a Song.
type Note struct {
	At   int // samples from the start
	Clip Clip
	Gain float64
	Pan  float64 // -1 left to 1 right
}

// score is music.toml, which explains the fields.
type score struct {
	Instruments map[string]patch
	Songs       map[string]songRecipe
}

type songRecipe struct {
	Tempo  float64
	Loop   bool
	Tracks []track
}

type track struct {
	Instrument string
	Pan, Echo  float64
	Bars       string
}

// played is a note as a track writes it. Times are in bars.
type played struct {
	at, length float64
	transpose  float64
}

const echoGain = 0.3

// arrange lays out every track, repeating the shorter ones to the length of the longest.
func (r songRecipe) arrange(instruments map[string]patch) (*Song, error) {
	const beatsPerBar = 4
	barSeconds := beatsPerBar * 60 / r.Tempo
	bars := 0
	for _, t := range r.Tracks {
		bars = max(bars, strings.Count(t.Bars, "|"))
	}
	song := &Song{Length: samples(float64(bars) * barSeconds), Loop: r.Loop}
	for _, t := range r.Tracks {
		instrument, known := instruments[t.Instrument]
		if !known {
			return nil, fmt.Errorf("there is no instrument called %q", t.Instrument)
		}
		notes, err := t.parse(bars)
		if err != nil {
			return nil, fmt.Errorf("track %s: %w", t.Instrument, err)
		}
		clips := map[[2]float64]Clip{} // most notes come many times
		for _, n := range notes {
			key := [2]float64{n.transpose, n.length}
			if clips[key] == nil {
				clips[key] = sync.OnceValue(func() []float32 { return instrument.render(n.transpose, n.length*barSeconds) })
			}
			song.Notes = append(song.Notes, Note{samples(n.at * barSeconds), clips[key], 1, t.Pan})
			if at := samples((n.at + t.Echo/beatsPerBar) * barSeconds); t.Echo > 0 && at < song.Length {
				song.Notes = append(song.Notes, Note{at, clips[key], echoGain, -2 * t.Pan})
			}
		}
	}
	slices.SortStableFunc(song.Notes, func(a, b Note) int { return cmp.Compare(a.At, b.At) })
	return song, nil
}

func (t track) parse(total int) ([]played, error) {
	bars := strings.Split(t.Bars, "|")
	bars, rest := bars[:len(bars)-1], bars[len(bars)-1]
	if len(bars) == 0 || strings.TrimSpace(rest) != "" || total%len(bars) != 0 {
		return nil, fmt.Errorf("its bars must each end in | and go evenly into the song's %d", total)
	}
	var notes []played
	sounding := 0 // how many of the last notes a "-" would lengthen
	for bar := range total {
		steps := strings.Fields(bars[bar%len(bars)])
		length := 1 / float64(len(steps))
		for i, step := range steps {
			if step == "-" {
				for n := len(notes) - sounding; n < len(notes); n++ {
					notes[n].length += length
				}
				continue
			}
			if sounding = 0; step == "." {
				continue
			}
			for name := range strings.SplitSeq(step, "+") {
				transpose, ok := pitchOf(name)
				if !ok {
					return nil, fmt.Errorf("bar %d: %q is not a note", bar+1, name)
				}
				notes = append(notes, played{float64(bar) + float64(i)*length, length, transpose})
				sounding++
			}
		}
	}
	return notes, nil
}

// pitchOf returns the frequency of a note such as "C#5", or 1 for the drum stroke "x".
func pitchOf(name string) (hertz float64, ok bool) {
	if name == "x" {
		return 1, true
	}
	if len(name) < 2 {
		return 0, false
	}
	letter := strings.IndexByte("C D EF G A B", name[0])
	accidental := slices.Index([]string{"b", "", "#"}, name[1:len(name)-1])
	octave := strings.IndexByte("012345678", name[len(name)-1])
	const a4 = 4*12 + 9
	return 440 * math.Exp2(float64(octave*12+letter+accidental-1-a4)/12), min(letter, accidental, octave) >= 0
}
