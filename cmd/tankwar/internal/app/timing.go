package app

import (
	"context"
	"log/slog"
	"slices"
	"time"
)

// timingSamples is how many calls each line of the log sums up.
const timingSamples = 120

// frameTiming writes to the debug log how long one part of a frame takes.
type frameTiming struct {
	part  string
	times []time.Duration
}

// since notes a call that began then.
func (m *frameTiming) since(began time.Time) {
	if !debugging() {
		return
	}
	if m.times = append(m.times, time.Since(began)); len(m.times) < timingSamples {
		return
	}
	var total time.Duration
	for _, t := range m.times {
		total += t
	}
	slices.Sort(m.times)
	slog.Debug("frame", "part", m.part, "median_us", m.times[timingSamples/2].Microseconds(), "mean_us", total.Microseconds()/timingSamples)
	m.times = m.times[:0]
}

func debugging() bool { return slog.Default().Enabled(context.Background(), slog.LevelDebug) }
