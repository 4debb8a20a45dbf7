package trial

import (
	"slices"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/internal/impair"
	"tankwar/net/protocol"
)

const (
	ms = time.Millisecond
	// recoveryLimit is how soon after a link's return everyone must be playing.
	recoveryLimit = 3 * time.Second
)

func onlyInFull(t *testing.T) {
	if !*full {
		t.Skip("it measures time: run it with -full")
	}
}

func TestClassicSnapshots(t *testing.T) {
	t.Parallel()
	a := newArena(t, game.Classic, impair.Conditions{})
	duration := pick(300*ms, 20*time.Second)
	sizes := a.play(duration).sizes
	rate := float64(len(sizes)) / float64(len(a.bots)) / duration.Seconds()
	if *full && (rate < 59.5 || rate > 60.5) {
		t.Error("not 60 a second")
	}
	a.each(func(b *bot) { sizes = append(sizes, b.sizes...) }) // never none, however slow the machine
	t.Logf("%d bytes, %.1f a second", sizes[0], rate)
	if slices.Min(sizes) != slices.Max(sizes) || sizes[0] > 160 {
		t.Errorf("sizes from %d to %d", slices.Min(sizes), slices.Max(sizes))
	}
}

func TestCleanLatency(t *testing.T) {
	onlyInFull(t)
	r := newArena(t, game.Deathmatch, impair.Conditions{}).play(30 * time.Second)
	t.Logf("medians: gap %v, input latency %v", percentile(r.gaps, 50), percentile(r.latencies, 50))
	checkTime(t, "p99 of input latency", percentile(r.latencies, 99), 35*ms)
}

func TestLossyLatency(t *testing.T) {
	onlyInFull(t)
	a := newArena(t, game.Deathmatch, impair.Conditions{Delay: 50 * ms, Loss: 0.1})
	r := a.play(time.Minute)
	t.Logf("medians: gap %v, input latency %v", percentile(r.gaps, 50), percentile(r.latencies, 50))
	checkTime(t, "p99 of the gap between snapshots", percentile(r.gaps, 99), 55*ms)
	checkTime(t, "p99 of input latency", percentile(r.latencies, 99), 170*ms)
	a.checkUnharmed(0)
}

// checkTerrains pauses the match, and compares every bot's terrain, cell by cell,
// with that of a spectator in the host's own process.
func (a *arena) checkTerrains() {
	a.Helper()
	a.await("some bricks shot", func(b *bot) bool { return b.Match().Terrain.Revision() > pick[uint32](2, 20) })
	spectator := client.Local(a.host, client.Config{Watch: true})
	defer func() {
		spectator.Close()
		<-spectator.Done()
	}()
	eventually(a.T, "the spectator's first view", func() bool {
		spectator.Update()
		return spectator.Match() != nil && spectator.Match().View != nil
	})
	a.each(func(b *bot) { b.Pause() })
	a.await("the host's terrain", func(b *bot) bool {
		spectator.Update()
		want, got := spectator.Match(), b.Match()
		if want.Pause == nil || got.Pause == nil || got.Terrain.Revision() != want.View.Revision {
			return false
		}
		for point := range want.Map.All() {
			if got.Terrain.At(point) != want.Terrain.At(point) {
				return false
			}
		}
		return got.Terrain.Checksum() == want.View.Checksum
	})
}

func TestTerrainSurvivesLossDuplicatesAndReordering(t *testing.T) {
	t.Parallel()
	a := newArena(t, game.Deathmatch, impair.Conditions{})
	a.relay.Set(impair.Conditions{Delay: 10 * ms, Jitter: 10 * ms, Loss: 0.1, Duplicate: 0.1, Reorder: 0.1})
	a.play(pick(0, 20*time.Second))
	a.checkTerrains()
	a.checkUnharmed(0)
}

func TestTerribleLink(t *testing.T) {
	t.Parallel()
	terrible := impair.Conditions{Delay: 1000 * ms, Jitter: 100 * ms, Loss: 0.25, Duplicate: 0.25}
	// Joining over it takes long, so the short trial joins first.
	a := newArena(t, game.Deathmatch, pick(impair.Conditions{}, terrible))
	a.relay.Set(terrible)
	r := a.play(pick(2*time.Second, 10*time.Minute))
	if *full {
		t.Logf("%d snapshots; p99 of the gap %v, of input latency %v", len(r.gaps), percentile(r.gaps, 99), percentile(r.latencies, 99))
		a.checkTerrains()
	}
	a.checkUnharmed(0)
}

func TestBlackoutAndReset(t *testing.T) {
	t.Parallel()
	a := newArena(t, game.Deathmatch, impair.Conditions{})
	blackout := func(meanwhile func()) time.Duration {
		a.relay.Set(impair.Conditions{Blackout: true})
		meanwhile()
		time.Sleep(pick(500*ms, 10*time.Second))
		a.relay.Set(impair.Conditions{})
		return a.awaitPlay()
	}
	checkTime(t, "back after a blackout", blackout(func() {}), recoveryLimit)
	a.checkUnharmed(0)

	a.relay.ResetTCP()
	checkTime(t, "back after a reset", a.awaitRejoin(1), recoveryLimit)
	a.checkUnharmed(1)

	checkTime(t, "back after a reset in a blackout", blackout(a.relay.ResetTCP), recoveryLimit)
	a.checkUnharmed(2)
	a.awaitTransport("kcp")
	if s := a.host.Stats(); s.Joins != uint64(len(a.bots)) || s.Matches != 1 {
		t.Errorf("not the same players in the same match: %+v", s)
	}
}

func TestBlackoutWithoutUDP(t *testing.T) {
	onlyInFull(t)
	blocked := impair.Conditions{BlockUp: true, BlockDown: true}
	a := newArena(t, game.Deathmatch, blocked)
	// The worst length ends just after one of TCP's retransmissions.
	for i, length := range []time.Duration{10 * time.Second, 6500 * ms} {
		a.relay.Set(impair.Conditions{Blackout: true})
		time.Sleep(length)
		a.relay.Set(blocked)
		checkTime(t, "back after "+length.String(), a.awaitPlay(), recoveryLimit)
		a.checkUnharmed(i + 1)
		a.play(3 * time.Second)
	}
}

func (a *arena) awaitRejoin(rejoins int) time.Duration {
	start := time.Now()
	a.await("a rejoin", func(b *bot) bool { return b.Network().Rejoins >= rejoins })
	a.awaitPlay()
	return time.Since(start)
}

func TestUDPBlocked(t *testing.T) {
	t.Parallel()
	blocked := impair.Conditions{BlockUp: true, BlockDown: true}
	a := newArena(t, game.Deathmatch, blocked)
	a.awaitTransport("tcp")
	a.await("a word to the player", func(b *bot) bool {
		return slices.ContainsFunc(b.Log(), func(line client.Line) bool { return line.Code == protocol.UDPBlocked })
	})

	a.relay.Set(impair.Conditions{})
	a.awaitTransport("kcp")
	a.awaitPlay()
	a.relay.ChangePorts()
	checkTime(t, "back after a change of port", a.awaitPlay(), 200*ms)

	a.relay.Set(blocked)
	checkTime(t, "back after UDP is blocked in mid-match", a.awaitPlay(), recoveryLimit)
	a.awaitTransport("tcp")
	a.checkTerrains()
	a.checkUnharmed(0)
}
