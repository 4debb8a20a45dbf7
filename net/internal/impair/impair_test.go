package impair

import (
	"math"
	"math/rand/v2"
	"net/netip"
	"testing"
	"time"
)

// The trials' figures are only as good as these shares.
func TestDiceKeepToTheConditions(t *testing.T) {
	const n, delay, jitter = 20_000, time.Second, 100 * time.Millisecond
	c, dice := Conditions{Delay: delay, Jitter: jitter, Loss: 0.25, Duplicate: 0.4}, rand.New(rand.NewPCG(1, 2))
	var copies [3]float64
	var early, late, resent float64
	for range n {
		delays := c.datagramDelays(Up, dice)
		copies[len(delays)]++
		for _, d := range delays {
			switch {
			case (d - delay).Abs() > jitter:
				t.Fatalf("a delay of %v", d)
			case d < delay-jitter/2:
				early++
			case d > delay+jitter/2:
				late++
			}
		}
		if c.segmentDelay(dice) > 3*delay {
			resent++
		}
	}
	arrived := copies[1] + 2*copies[2]
	for name, share := range map[string][2]float64{
		"lost": {copies[0] / n, 0.25}, "doubled": {copies[2] / (n - copies[0]), 0.4},
		"early": {early / arrived, 0.25}, "late": {late / arrived, 0.25}, "resent": {resent / n, 0.25},
	} {
		if math.Abs(share[0]-share[1]) > 0.02 {
			t.Errorf("%s: %.3f, want %.2f", name, share[0], share[1])
		}
	}
}

func TestRelayStaysOnLoopback(t *testing.T) {
	if r, err := New(netip.AddrPort{}, 1); err == nil {
		r.Close()
		t.Error("made a relay to an address that is not loopback")
	}
}
