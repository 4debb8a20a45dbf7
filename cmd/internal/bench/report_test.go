//go:build linux

package main

import (
	"slices"
	"strings"
	"testing"
)

func TestReportJudgesMediansAndOmitsTheUnmeasured(t *testing.T) {
	host := func(cpu float64) sample {
		return sample{traffic: traffic{players: 1024}, cpu: cpu, mib: 200, delivered: 99.5}
	}
	all := samples{hugeHost: {host(90), host(25), host(20)}, floorHuge: {host(24), host(26)}}
	var out strings.Builder
	all.print(&out, new(hostsCmd).subjects())
	for _, want := range []string{
		"| Tank War, 128 rooms | 1024 | 25.00 (20.00–90.00) |",
		"floor's | 1.00 | ≤ 1.15 | yes |",
		"MiB | 200.00 | ≤ 128 | NO |",
		"delivered | 99.50 | ≥ 99 | yes |",
		"one core carries 4096.",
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
