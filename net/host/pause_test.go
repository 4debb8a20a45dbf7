package host

import (
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

func (p *gathering) pausedBy(g *guest) {
	p.Helper()
	g.Pause()
	p.until("the pause", func() bool { return g.Match().Pause != nil })
	p.wait(2 * tick)
}

func TestAloneAPauseLastsUntilSomeoneComes(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		ada.AddBot(0)
		p.start(ada)
		for range pausesPerSeat + 1 {
			p.pausedBy(ada)
			ada.Resume()
			p.until("play to go on", func() bool { return ada.Match().Pause == nil })
		}
		p.pausedBy(ada)
		halted := ada.Match().View.Tick
		p.wait(5 * time.Minute)
		equal(t, "the tick", ada.Match().View.Tick, halted)
		equal(t, "the silence that is reported", ada.Network().Silence, 0)

		bob := p.join("Bob")
		p.until("Bob to see the halted match", func() bool { m := bob.Match(); return m != nil && m.View != nil && m.Pause != nil })
		p.within(pauseTime+time.Second, "the pause to run out", func() bool { return bob.Match().View.Tick > halted })
	})
}

func TestNobodyKeepsASharedMatchPaused(t *testing.T) {
	inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
		ada, bob, eve := p.hostPlayer("Ada"), p.join("Bob"), p.spectator()
		p.start(ada)
		eve.Pause()
		p.hears(eve, protocol.NotNow)

		p.pausedBy(bob)
		equal(t, "who paused", ada.Match().Pause.By, "Bob")
		equal(t, "the time left", time.Until(ada.Match().Pause.Until).Round(time.Second), pauseTime)
		ada.Resume()
		p.within(time.Second, "Ada to end Bob's pause", func() bool { return bob.Match().Pause == nil })
		for range pausesPerSeat - 1 {
			p.pausedBy(bob)
			p.within(pauseTime+time.Second, "the pause to run out", func() bool { return bob.Match().Pause == nil })
		}
		bob.Pause()
		p.hears(bob, protocol.NoPausesLeft)

		bob.Close()
		p.hears(ada, protocol.Left)
		again := p.join("Bobby")
		again.Pause()
		p.hears(again, protocol.NoPausesLeft)
	})
}

func TestAPauseEndsWhenItsMakerLeaves(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, eve := p.join("Ada"), p.spectator()
		p.start(ada)
		p.pausedBy(ada)
		equal(t, "the spectator sees the pause", eve.Match().Pause != nil, true)
		ada.Close()
		p.within(time.Second, "play to go on", func() bool { return eve.Match().Pause == nil })
	})
}

func TestAPauseEndsWhenItsMakerGivesUpTheSeat(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada := p.join("Ada")
		p.start(ada)
		p.pausedBy(ada)
		ada.SetWatching(true) // and a spectator cannot resume
		p.within(time.Second, "play to go on", func() bool { return ada.Match().Pause == nil })
	})
}

func TestAKeyReleasedDuringAPauseMovesNothingAfterIt(t *testing.T) {
	inBubble(t, Config{Setup: duel(t)}, func(p *gathering) {
		ada, bob := p.hostPlayer("Ada"), p.join("Bob")
		p.start(ada)
		bob.keys = []game.Input{game.KeyRight}
		p.until("Bob to turn", func() bool { return bob.tank().Facing == game.East })
		p.pausedBy(ada)
		halted := ada.Match().View.Tanks[1].Pos

		p.guests = p.guests[:1] // Bob is far away, and hears late that play goes on
		ada.Resume()
		p.wait(10 * tick)
		equal(t, "where Bob's tank is", ada.Match().View.Tanks[1].Pos, halted)
		p.guests = append(p.guests, bob)
	})
}

func TestEverySeatAtAMachineBringsItsPauses(t *testing.T) {
	inBubble(t, brawl(3), func(p *gathering) {
		pair, _ := p.join("Ada", "Bob"), p.join("Cy")
		p.start(pair)
		for range 2 * pausesPerSeat {
			pair.Pause()
			p.until("the pause", func() bool { return pair.Match().Pause != nil })
			pair.Resume()
			p.until("play to resume", func() bool { return pair.Match().Pause == nil })
		}
		pair.Pause()
		p.hears(pair, protocol.NoPausesLeft)
	})
}

func TestAMatchWaitsForItsOnlyPlayersWindow(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.start(ada)
		ticksWhileAdaStops := func() int {
			everyone, before := p.guests, ada.Match().View.Tick
			p.guests = everyone[1:]
			p.wait(2 * time.Second)
			p.guests = everyone
			p.wait(2 * tick)
			return int(ada.Match().View.Tick - before)
		}
		if n := ticksWhileAdaStops(); n > stoppedTicks+4 {
			t.Errorf("the match ran on for %d ticks", n)
		}
		stood := ada.Match().View.Tick
		p.within(time.Second+5*tick, "play to go on", func() bool { return ada.Match().View.Tick >= stood+game.TicksPerSecond })

		p.spectator()
		if n := ticksWhileAdaStops(); n < 2*game.TicksPerSecond {
			t.Errorf("with a spectator the match ran for only %d ticks", n)
		}
	})
}
