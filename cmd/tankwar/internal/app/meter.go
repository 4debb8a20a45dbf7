package app

import (
	"log/slog"
	"slices"
	"time"
)

// meterSamples is how many calls each line of a meter's log sums up.
const meterSamples = 120

// meter writes to the debug log how long one part of a frame takes.
type meter struct {
	part  string
	times []time.Duration
}

// since notes a call that began then.
func (m *meter) since(began time.Time) {
	if m.times = append(m.times, time.Since(began)); len(m.times) < meterSamples {
		return
	}
	slices.Sort(m.times)
	slog.Debug("frame", "part", m.part, "median_us", m.times[meterSamples/2].Microseconds())
	m.times = m.times[:0]
}
