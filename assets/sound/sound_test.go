package sound

import (
	"math"
	"strings"
	"testing"
)

func mustLoad(t *testing.T) *Bank {
	t.Helper()
	bank, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return bank
}

// checkClip finds what would be heard as a fault: silence, clipping, or a click at either end.
func checkClip(t *testing.T, name string, clip []float32) {
	t.Helper()
	var peak, sum float64
	for _, s := range clip {
		peak, sum = max(peak, math.Abs(float64(s))), sum+float64(s)
	}
	ends, offset := max(math.Abs(float64(clip[0])), math.Abs(float64(clip[len(clip)-1]))), math.Abs(sum)/float64(len(clip))
	if sound := peak > 0.03 && peak < 1 && ends < 0.001 && offset < 0.01; !sound {
		t.Errorf("%s: peak %.3f, ends %.4f, offset %.4f", name, peak, ends, offset)
	}
}

func TestEveryEffectIsAudibleAndClean(t *testing.T) {
	for name, clip := range mustLoad(t).Effects {
		checkClip(t, name, clip())
	}
}

func TestEverySongIsCleanAndLeavesRoomForEffects(t *testing.T) {
	for name, song := range mustLoad(t).Songs {
		mix := make([]float32, song.Length+2*SampleRate)
		for _, note := range song.Notes {
			for i, s := range note.Clip() {
				if mix[note.At+i] += s * float32(note.Gain); math.Abs(float64(mix[note.At+i])) > 0.8 {
					t.Fatalf("%s is too loud at %.1f s", name, float64(note.At)/SampleRate)
				}
			}
		}
		checkClip(t, name, mix)
	}
}

const testInstrument = "[instruments.i]\npeak = 0.5\nlayers = [{ wave = 'sine', pitch = [1] }]\n[songs.s]\ntempo = 120\n[[songs.s.tracks]]\n"

func TestNotesHaveTheirTimeAndPitch(t *testing.T) {
	bank, err := load("", testInstrument+"instrument = 'i'\nbars = '. A4 - C#5 | - Bb3+E4 |'")
	if err != nil {
		t.Fatal(err)
	}
	want := []struct{ at, seconds, hertz float64 }{{0.5, 1, 440}, {1.5, 1.5, 554.4}, {3, 1, 233.1}, {3, 1, 329.6}}
	notes := bank.Songs["s"].Notes
	if len(notes) != len(want) {
		t.Fatalf("%d notes", len(notes))
	}
	for i, w := range want {
		clip, cycles := notes[i].Clip(), 0.0
		for j := 1; j < len(clip); j++ {
			if clip[j-1] < 0 && clip[j] >= 0 {
				cycles++
			}
		}
		if notes[i].At != samples(w.at) || len(clip) != samples(w.seconds) || math.Abs(cycles/w.seconds-w.hertz) > 1.5 {
			t.Errorf("note %d: %v cycles in %d samples at %d, want %+v", i, cycles, len(clip), notes[i].At, w)
		}
	}
}

func TestAMistakeInARecipeIsNamed(t *testing.T) {
	for want, source := range map[string][2]string{
		`no wave called "sqare"`:       {"[e]\nlayers = [{ wave = 'sqare' }]", ""},
		`e is like "f"`:                {"[e]\nlike = 'f'", ""},
		`no instrument called "banjo"`: {"", testInstrument + "instrument = 'banjo'"},
		`bar 2: "H4" is not a note`:    {"", testInstrument + "instrument = 'i'\nbars = 'A4 | H4 |'"},
		"must each end in |":           {"", testInstrument + "instrument = 'i'\nbars = 'A4 | B4'"},
	} {
		if _, err := load(source[0], source[1]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
