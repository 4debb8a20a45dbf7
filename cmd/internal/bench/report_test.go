//go:build linux

package main

import (
	"slices"
	"strings"
	"testing"
)

func TestReportJudgesMediansAndOmitsTheUnmeasured(t *testing.T) {
	host := func(cpu float64) sample {
		return sample{traffic: traffic{players: 512}, cpu: cpu, mib: 200, delivered: 99.5}
	}
	all := samples{fullHost: {host(90), host(25), host(20)}, floorLarge: {host(19), host(21)}}
	var out strings.Builder
	all.print(&out, new(hostsCmd).subjects())
	for _, want := range []string{
		"| Tank War, 64 rooms | 512 | 25.00 (20.00–90.00) |",
		"floor's | 1.25 | ≤ 1.5 | yes |",
		"MiB | 200.00 | ≤ 128 | NO |",
		"delivered | 99.50 | ≥ 99 | yes |",
		"one core carries 2048.",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in\n%s", want, &out)
		}
	}
	if strings.Contains(out.String(), "Teeworlds") {
		t.Errorf("Teeworlds was not measured:\n%s", &out)
	}
}

func TestCountDraws(t *testing.T) {
	const log = `Graphics commands:
  draw-triangles: dst: 3, num of dst regions: 2, num of indices: 60
  write-pixels: dst: 2
  draw-triangles: dst: 5 (screen), num of dst regions: 1, num of indices: 6
----
Graphics commands:
  draw-triangles: dst: 5 (screen), num of dst regions: 11, num of indices: 6
`
	if got := countDraws(strings.NewReader(log)); !slices.Equal(got, []int{3, 11}) {
		t.Errorf("got %v", got)
	}
}
