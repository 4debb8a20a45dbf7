// Package bots plays on a host with real network clients, and reports what the
// connection was like for them. It is what tankd bots runs.
package bots

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

const (
	tick = time.Second / game.TicksPerSecond
	// phases spreads the bots' ticks evenly over the host's, as real players' are.
	// In step with it, they would all measure the best case or the worst.
	phases = 8
	// maxJoining bounds the bots that dial at one time, to stay within a listen backlog.
	maxJoining = 64
)

// ErrNoMatch reports that the bots joined, but no snapshot ever came.
var ErrNoMatch = errors.New("no match started: the room may be waiting for more players, or for its leader")

// Config describes a run.
type Config struct {
	Address  string
	Count    int
	Duration time.Duration // from the first snapshot
	Wait     time.Duration // the longest that may pass before it; 0 for no limit
	Room     int           // 0 for the first with space
	Password string
	Skill    game.Difficulty
	Standby  bool // each bot offers to take the room over
}

// Run plays until the duration is over, ctx ends, or no bot is left. The report
// stands even with an error, which is the first reason that any bot had for
// failing to join or for leaving early.
func Run(ctx context.Context, config Config) (Report, error) {
	s := &squad{config: config}
	defer s.leave()
	began := time.Now()
	for phase, due := 0, began; ctx.Err() == nil && !s.over(began); phase = (phase + 1) % phases {
		if phase == 0 {
			s.dialMore()
		}
		for i := phase; i < len(s.bots); i += phases {
			s.bots[i].play()
		}
		if due = due.Add(tick / phases); time.Since(due) > tick {
			due = time.Now() // too far behind to catch up
		}
		time.Sleep(time.Until(due))
	}
	return s.report(time.Now()), s.failure()
}

// squad is the bots of one run. One goroutine drives them all.
type squad struct {
	config        Config
	bots          []*bot
	firstSnapshot time.Time

	smallest, largest int // snapshot, in bytes
	gaps, latencies   histogram
}

// dialMore dials for the bots that have not yet been started.
func (s *squad) dialMore() {
	joining := 0
	for _, b := range s.bots {
		if b.State() == client.Connecting {
			joining++
		}
	}
	for ; joining < maxJoining && len(s.bots) < s.config.Count; joining++ {
		b := &bot{skill: s.config.Skill, seed: uint64(len(s.bots))}
		config := client.Config{
			Names: []string{fmt.Sprintf("Bot %d", len(s.bots)+1)}, Room: s.config.Room, Password: s.config.Password,
			Trace: client.Trace{
				Snapshot:    func(size int, gap time.Duration) { s.noteSnapshot(b, size, gap) },
				KeysApplied: s.latencies.add,
			},
		}
		if s.config.Standby {
			b.standby = new(host.Standby)
			config.Standby = b.standby
		}
		b.Client = client.Dial(s.config.Address, config)
		s.bots = append(s.bots, b)
	}
}

// over reports whether the time is up, or no bot is left.
func (s *squad) over(began time.Time) bool {
	alive := func(b *bot) bool { return b.State() != client.Closed }
	switch {
	case len(s.bots) == s.config.Count && !slices.ContainsFunc(s.bots, alive):
		return true
	case s.firstSnapshot.IsZero():
		return s.config.Wait > 0 && time.Since(began) > s.config.Wait
	}
	return time.Since(s.firstSnapshot) >= s.config.Duration
}

func (s *squad) noteSnapshot(b *bot, size int, gap time.Duration) {
	if s.firstSnapshot.IsZero() {
		s.firstSnapshot, s.smallest = time.Now(), size
	}
	if b.snapshots++; b.snapshots == 1 {
		b.since, b.before = time.Now(), b.Network()
	}
	s.smallest, s.largest = min(s.smallest, size), max(s.largest, size)
	if gap > 0 {
		s.gaps.add(gap)
	}
}

func (s *squad) failure() error {
	var failed int
	var cause *protocol.Error
	for _, b := range s.bots {
		if b.Err() != nil {
			if failed++; cause == nil {
				cause = b.Err()
			}
		}
	}
	switch {
	case failed == len(s.bots) && cause != nil:
		return cause
	case failed > 0:
		return fmt.Errorf("%d of %d bots could not join or stay: %w", failed, len(s.bots), cause)
	case s.firstSnapshot.IsZero():
		return ErrNoMatch
	}
	return nil
}

func (s *squad) leave() {
	for _, b := range s.bots {
		b.Close()
		b.stopAnnouncing()
	}
	for _, b := range s.bots {
		<-b.Done()
	}
}
