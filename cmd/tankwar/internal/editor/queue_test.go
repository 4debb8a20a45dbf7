package editor

import (
	"slices"
	"testing"

	"tankwar/cmd/tankwar/internal/playtest"
)

func TestQueuedWorkIsReportedInOrder(t *testing.T) {
	const jobs = 5000
	d := sit(t, "")
	q := queue{app: d.s.app}
	var reported []int
	for i := range jobs {
		enqueue(&q, func() (int, error) { return i, nil }, func(n int, _ error) { reported = append(reported, n) })
	}
	d.Wait("every report", func(playtest.Screen) bool { return len(reported) == jobs })
	if !slices.IsSorted(reported) {
		t.Error("a later job was reported before an earlier one")
	}
}
