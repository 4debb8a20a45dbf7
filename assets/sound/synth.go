package sound

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// patch is the recipe of an effect or an instrument: layers that sound together.
type patch struct {
	Peak   float64
	Layers []layer
}

// layer is one oscillator through a filter and an envelope. effects.toml
// explains the fields.
type layer struct {
	Wave                    wave
	Pitch, Lowpass          sweep
	Highpass                float64
	Start, Length           float64
	Attack, Halve, Release  float64
	Gain, Drive, Duty, Vary float64
	Steps                   []float64
	Every                   float64
}

// sweep is a frequency, or the first and the last of a glide.
type sweep []float64

// over returns the first frequency, and the factor that takes it to the last in so many samples.
func (s sweep) over(samples int) (hertz, factor float64) {
	if len(s) == 0 {
		return 0, 1
	}
	return s[0], math.Pow(s[len(s)-1]/s[0], 1/float64(samples))
}

// wave is the shape of an oscillator.
type wave struct{ index int }

const (
	sine = iota
	triangle
	saw
	pulse
	noise
)

// UnmarshalText implements encoding.TextUnmarshaler.
func (w *wave) UnmarshalText(name []byte) error {
	w.index = slices.Index([]string{sine: "sine", triangle: "triangle", saw: "saw", pulse: "pulse", noise: "noise"}, string(name))
	if w.index < 0 {
		return fmt.Errorf("there is no wave called %q", name)
	}
	return nil
}

func samples(seconds float64) int { return int(math.Round(seconds * SampleRate)) }

// render synthesises the patch with every pitch multiplied by transpose. A layer
// with no length of its own lasts for hold seconds.
func (p patch) render(transpose, hold float64) []float32 {
	var out []float32
	for n, l := range p.Layers {
		steps := l.Steps
		if len(steps) == 0 {
			steps = []float64{0}
		}
		for i, semitones := range steps {
			from := samples(l.Start + float64(i)*l.Every)
			to := from + samples(cmp.Or(l.Length, hold))
			out = append(out, make([]float32, max(to-len(out), 0))...)
			l.add(out[from:to], transpose*math.Exp2(semitones/12), rand.NewPCG(uint64(n), uint64(i)))
		}
	}
	var peak float32
	for _, s := range out {
		peak = max(peak, s, -s)
	}
	for i := range out {
		out[i] *= float32(p.Peak) / peak
	}
	return out
}

// add mixes the layer into out, from end to end.
func (l layer) add(out []float32, transpose float64, random rand.Source) {
	const (
		vibratoRate = 5.5 // Hz
		lowestHeard = 25  // Hz: a high-pass filter here takes out what would only push the speaker
	)
	hertz, glide := l.Pitch.over(len(out))
	cutoff, closing := l.Lowpass.over(len(out))
	attack := float64(samples(cmp.Or(l.Attack, 0.002)))
	release := float64(samples(cmp.Or(l.Release, 0.015)))
	level, decay := cmp.Or(l.Gain, 1), 1.0
	if l.Halve > 0 {
		decay = math.Exp2(-1 / (l.Halve * SampleRate))
	}
	osc := oscillator{wave: l.Wave, duty: cmp.Or(l.Duty, 0.5), random: random}
	var low, lower, rumble onePole
	for i := range out {
		step := hertz * transpose / SampleRate
		if seconds := float64(i) / SampleRate; l.Vary > 0 {
			step *= 1 + l.Vary*min(seconds*3, 1)*math.Sin(2*math.Pi*vibratoRate*seconds)
		}
		s := osc.next(step)
		if cutoff > 0 {
			s = lower.pass(low.pass(s, cutoff), cutoff)
		}
		if s *= level; l.Drive > 0 {
			s = math.Tanh(s * l.Drive)
		}
		s -= rumble.pass(s, max(l.Highpass, lowestHeard))
		out[i] += float32(s * min(float64(i)/attack, float64(len(out)-1-i)/release, 1))
		hertz, cutoff, level = hertz*glide, cutoff*closing, level*decay
	}
}

// onePole is the simplest low-pass filter.
type onePole float64

func (f *onePole) pass(s, cutoff float64) float64 {
	w := 2 * math.Pi * cutoff / SampleRate
	*f += onePole((s - float64(*f)) * w / (1 + w))
	return float64(*f)
}

type oscillator struct {
	wave   wave
	duty   float64
	random rand.Source
	phase  float64 // 0 to 1
	held   float64 // noise keeps a value for one cycle, so that it has a pitch of sorts
}

// next moves on by a fraction of a cycle.
func (o *oscillator) next(step float64) float64 {
	if o.phase += step; o.phase >= 1 {
		o.phase -= math.Floor(o.phase)
		o.held = float64(int64(o.random.Uint64())) / math.MaxInt64
	}
	switch o.wave.index {
	case sine:
		return math.Sin(2 * math.Pi * o.phase)
	case triangle:
		return 4*math.Abs(o.phase-0.5) - 1
	case saw:
		return ramp(o.phase, step)
	case pulse: // the difference of two saws
		later := o.phase + o.duty
		return ramp(o.phase, step) - ramp(later-math.Floor(later), step)
	default:
		return o.held
	}
}

// ramp is a saw whose drop is rounded over two samples. A sheer drop has
// overtones above what the sample rate can carry, which fold back out of tune.
func ramp(phase, step float64) float64 {
	s := 2*phase - 1
	if after := 1 - phase/step; after > 0 {
		return s + after*after
	}
	if before := 1 - (1-phase)/step; before > 0 {
		return s - before*before
	}
	return s
}
