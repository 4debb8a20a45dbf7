//go:build linux

package main

import (
	"fmt"
	"io"
	"math"
	"slices"
)

// samples holds every round's measurement, by subject.
type samples map[string][]sample

// figure picks one number from a sample.
type figure func(sample) float64

func cpu(s sample) float64       { return s.cpu }
func botsCPU(s sample) float64   { return s.botsCPU }
func memory(s sample) float64    { return s.mib }
func delivered(s sample) float64 { return s.delivered }
func downKB(s sample) float64    { return s.downBytes / 1000 }
func cpuEach(s sample) float64   { return s.cpu / float64(s.players) }

func (all samples) sorted(subject string, pick figure) []float64 {
	var values []float64
	for _, s := range all[subject] {
		values = append(values, pick(s))
	}
	slices.Sort(values)
	return values
}

// median is NaN for a subject that was not measured, and so is all that uses it.
func (all samples) median(subject string, pick figure) float64 {
	values := all.sorted(subject, pick)
	if len(values) == 0 {
		return math.NaN()
	}
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

func (all samples) print(w io.Writer, subjects []subject) {
	fmt.Fprintln(w, "| host | players | % of a core (range) | MiB | KB/s down, up a player | datagrams/s down, up a player |")
	fmt.Fprintln(w, "| --- | --- | --- | --- | --- | --- |")
	for _, s := range subjects {
		cpus := all.sorted(s.name, cpu)
		if len(cpus) == 0 {
			continue
		}
		median := func(pick figure) float64 { return all.median(s.name, pick) }
		fmt.Fprintf(w, "| %s | %d | %.2f (%.2f–%.2f) | %.1f | %.2f, %.2f | %.1f, %.1f |\n",
			s.name, s.players, median(cpu), cpus[0], cpus[len(cpus)-1], median(memory),
			median(downKB), median(func(s sample) float64 { return s.upBytes / 1000 }),
			median(func(s sample) float64 { return s.downDatagrams }), median(func(s sample) float64 { return s.upDatagrams }))
	}
	fmt.Fprintln(w, "\n| figure | measured | target | met |\n| --- | --- | --- | --- |")
	for _, t := range all.targets() {
		if !math.IsNaN(t.measured) {
			fmt.Fprintln(w, t)
		}
	}
	for _, subject := range []string{fullHost, fastHost, hugeHost} {
		if each := all.median(subject, cpuEach); !math.IsNaN(each) {
			fmt.Fprintf(w, "\n%s: %.1f%% delivered; at its cost a player, one core carries %.0f.\n",
				subject, all.median(subject, delivered), 100/each)
		}
	}
	if extra := all.median(withStandby, botsCPU) - all.median(oneRoom, botsCPU); !math.IsNaN(extra) {
		fmt.Fprintf(w, "\nStanding by costs a room's players %.2f%% of a core between them.\n", extra)
	}
}

// target is a figure and the bound that it should keep.
type target struct {
	what            string
	measured, bound float64
	atLeast         bool
}

func (t target) String() string {
	sign, met := "≤", t.measured <= t.bound
	if t.atLeast {
		sign, met = "≥", t.measured >= t.bound
	}
	verdict := map[bool]string{true: "yes", false: "NO"}[met]
	return fmt.Sprintf("| %s | %.2f | %s %.3g | %s |", t.what, t.measured, sign, t.bound, verdict)
}

func (all samples) targets() []target {
	ratio := func(a, b string, pick figure) float64 { return all.median(a, pick) / all.median(b, pick) }
	return []target{
		{"64 rooms: CPU ÷ the floor's", ratio(fullHost, floorLarge, cpu), 1.15, false},
		{"64 rooms: CPU a player ÷ Teeworlds's at 25", ratio(fullHost, peer25, cpuEach), 1.0 / 3, false},
		{"128 rooms: CPU ÷ the floor's", ratio(hugeHost, floorHuge, cpu), 1.15, false},
		{"128 rooms: MiB", all.median(hugeHost, memory), 128, false},
		{"128 rooms: % of snapshots delivered", all.median(hugeHost, delivered), 99, true},
		{"128 rooms: CPU with the small buffer ÷ with the large", ratio(crampedHost, hugeHost, cpu), 1.1, false},
		{"128 rooms, small buffer: % of snapshots delivered", all.median(crampedHost, delivered), 99, true},
		{"60 rooms ÷ 6 rooms: CPU", ratio(manyRooms, fewRooms, cpu), 10, false},
		{"60 rooms ÷ 6 rooms: memory", ratio(manyRooms, fewRooms, memory), 10, false},
		{"1 room: CPU ÷ Teeworlds's at 25", ratio(oneRoom, peer25, cpu), 0.5, false},
		{"1 room: MiB", all.median(oneRoom, memory), 25, false},
		{"1 room: KB/s down a player", all.median(oneRoom, downKB), 6.5, false},
		{"empty: % of a core", all.median(empty, cpu), 0.2, false},
	}
}
