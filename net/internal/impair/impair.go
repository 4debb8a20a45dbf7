// Package impair is a bad network on loopback, for tests and trials. A [Relay]
// stands between clients and a host on one port for TCP and UDP, and delays,
// loses, repeats, reorders, blocks and resets what passes.
package impair

import (
	"math/rand/v2"
	"time"
)

// Conditions describe a link. Each applies to both directions separately, so the
// round trip is twice the delay. The zero value is a clean link.
type Conditions struct {
	Delay time.Duration
	// Jitter moves each delay by up to this much either way, which reorders
	// datagrams that are closer together than that.
	Jitter time.Duration
	// Loss is the share of datagrams dropped. TCP loses nothing, so that share of
	// its segments is late by a retransmission, holding up those behind.
	Loss float64
	// Duplicate is the share of datagrams that arrive twice.
	Duplicate float64
	// Reorder is the share of datagrams that are held back for 50 ms.
	Reorder float64
	// BlockUp and BlockDown drop all UDP toward the host and from it.
	BlockUp, BlockDown bool
	// MaxDatagram, unless 0, drops longer datagrams, as a path does that has a small
	// MTU and lets no fragments through.
	MaxDatagram int
	// Blackout drops all UDP, and holds TCP until its next retransmission after
	// the blackout. The wait between those doubles, as it does in real TCP.
	Blackout bool
}

const (
	reorderDelay = 50 * time.Millisecond
	minRTO       = 200 * time.Millisecond // Linux's least retransmission timeout
	maxResends   = 5
)

// Direction says which way traffic goes.
type Direction uint8

// The directions.
const (
	Up   Direction = iota // to the host
	Down                  // to a client
)

func (c Conditions) delay(dice *rand.Rand) time.Duration {
	return max(0, c.Delay+time.Duration((2*dice.Float64()-1)*float64(c.Jitter)))
}

// datagramDelays returns how long each copy of a datagram takes: none if it is lost.
func (c Conditions) datagramDelays(way Direction, dice *rand.Rand) []time.Duration {
	blocked := c.Blackout || way == Up && c.BlockUp || way == Down && c.BlockDown
	if blocked || dice.Float64() < c.Loss {
		return nil
	}
	delays := []time.Duration{c.delay(dice)}
	if dice.Float64() < c.Reorder {
		delays[0] += reorderDelay
	}
	if dice.Float64() < c.Duplicate {
		delays = append(delays, c.delay(dice))
	}
	return delays
}

// segmentDelay returns how long a TCP segment takes, with a timeout for each loss.
func (c Conditions) segmentDelay(dice *rand.Rand) time.Duration {
	delay := c.delay(dice)
	for range maxResends {
		if dice.Float64() >= c.Loss {
			break
		}
		delay += 2*c.Delay + minRTO
	}
	return delay
}
