package smooth

import (
	"maps"
	"slices"
	"testing"
	"time"

	"tankwar/game"
	grid "tankwar/maps"
	"tankwar/net/protocol"
)

const ms = time.Millisecond

func badWiFi() conditions { return conditions{delay: 50 * ms, jitter: 30 * ms, loss: 0.1} }

func TestOtherTanksMoveEvenlyAndNoLaterThanTheyMust(t *testing.T) {
	for name, c := range map[string]struct {
		conditions
		mostDelay time.Duration
		stalls    int // in 1,200 frames
	}{
		"clean":           {conditions{}, tick, 0},
		"half rate":       {conditions{every: 2}, 2 * tick, 0},
		"bad Wi-Fi":       {badWiFi(), 50 * ms, 12},
		"across a planet": {conditions{delay: time.Second, jitter: 100 * ms, loss: 0.25}, 120 * ms, 24},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, c.conditions)
			steps := r.steps(other, 1200)
			t.Logf("delay %v, jitter %v, frames by px moved %v", r.smoother.Delay(), r.smoother.Jitter(), steps)
			if steps[0] > c.stalls || slices.Min(slices.Collect(maps.Keys(steps))) < 0 {
				t.Error("the tank stalls or goes back")
			}
			if r.smoother.Delay() > c.mostDelay {
				t.Errorf("the delay is over %v", c.mostDelay)
			}
		})
	}
}

func TestTicksMoveEvenlyOnAScreenOfAnyRate(t *testing.T) {
	for _, hertz := range []int{60, 75, 90, 100, 120, 144, 165, 240} {
		for phase := -tick / 2; phase < tick/2; phase += tick / 5 {
			r := newRig(t, conditions{hertz: hertz, phase: phase})
			r.held = game.KeyRight
			r.run(30, nil)
			for _, slot := range []int{me, other} {
				if steps := r.steps(slot, 300); steps[2] < 297 {
					t.Errorf("%d Hz, phase %v, tank %d: ticks by px moved %v", hertz, phase, slot, steps)
				}
			}
		}
	}
}

func TestDelayFallsAgainWhenTheLinkMends(t *testing.T) {
	r := newRig(t, conditions{delay: 20 * ms, jitter: 120 * ms})
	rough := r.smoother.Delay()
	r.jitter = 0
	r.run(5*game.TicksPerSecond, nil)
	if mended := r.smoother.Delay(); rough < 2*tick || mended > tick {
		t.Errorf("%v with jitter, %v without", rough, mended)
	}
}

func TestPictureRecoversFromAPauseOrABlackout(t *testing.T) {
	for name, interrupt := range map[string]func(r *rig, on bool){
		"pause":    func(r *rig, on bool) { r.paused = on },
		"blackout": func(r *rig, on bool) { r.loss = map[bool]float64{true: 1}[on] },
	} {
		r := newRig(t, conditions{delay: 20 * ms})
		var last uint32
		forward := func(f Frame) {
			if f.View.Tick < last {
				t.Fatalf("%s: tick %d after %d", name, f.View.Tick, last)
			}
			last = f.View.Tick
		}
		interrupt(r, true)
		r.run(10*game.TicksPerSecond, forward)
		interrupt(r, false)
		r.run(game.TicksPerSecond/2, forward)
		behind := r.world.View().Tick - last
		if steps := r.steps(other, 60); behind > 3 || steps[0] > 0 {
			t.Errorf("%s: %d ticks behind, frames by px moved %v", name, behind, steps)
		}
	}
}

func TestOwnTankAnswersOnTheNextFrameUnlessPredictionIsOff(t *testing.T) {
	for _, predict := range []bool{true, false} {
		r := newRig(t, conditions{delay: 50 * ms})
		r.smoother.SetPrediction(predict)
		start := r.frame().View.Tanks[me].Pos
		r.held = game.KeyRight
		if tank := r.frame().View.Tanks[me]; (tank.Pos.X > start.X) != predict {
			t.Errorf("prediction %v: from %v to %v", predict, start, tank.Pos)
		}
	}
}

func TestOwnTankMovesEvenlyAndStopsWhereTheHostDoes(t *testing.T) {
	r := newRig(t, badWiFi())
	r.held = game.KeyRight
	steps := r.steps(me, 600)
	if t.Log(steps); steps[0] > 0 || slices.Min(slices.Collect(maps.Keys(steps))) < 0 {
		t.Error("the tank stalls or goes back")
	}
	r.held = 0
	r.run(game.TicksPerSecond, nil)
	if shown, truth := r.frame().View.Tanks[me].Pos, r.world.View().Tanks[me].Pos; shown != truth {
		t.Errorf("shown at %v, but it is at %v", shown, truth)
	}
}

func TestAWrongGuessGlidesToTheTruth(t *testing.T) {
	r := newRig(t, conditions{delay: 50 * ms})
	r.world.View().Tanks[me].Pos.X += 30
	steps := r.steps(me, game.TicksPerSecond)
	if longest := slices.Max(slices.Collect(maps.Keys(steps))); longest == 0 || longest > 8 {
		t.Errorf("frames by px moved: %v", steps)
	}
	if shown, truth := r.frame().View.Tanks[me].Pos, r.world.View().Tanks[me].Pos; shown != truth {
		t.Errorf("shown at %v, but it is at %v", shown, truth)
	}
}

func TestOwnShotFlashesAtOnceAndOnlyOnce(t *testing.T) {
	for _, c := range []conditions{{}, {every: 2}, {delay: 100 * ms}, badWiFi()} {
		r := newRig(t, c)
		flashes, firing := 0, false
		count := func(f Frame) {
			if now := f.View.Tanks[me].Firing; now != firing {
				if firing = now; now {
					flashes++
				}
			}
		}
		r.held = game.KeyUp | game.KeyFire // at the map's edge, so that it soon reloads
		if r.run(1, count); flashes != 1 {
			t.Errorf("%+v: no flash on the first frame", c)
		}
		r.run(600, count)
		r.held = 0
		r.run(60, count)
		if shots := r.world.Outcome().Seats[me].Shots; flashes < shots-1 || flashes > shots+1 || shots < 10 {
			t.Errorf("%+v: %d flashes for %d shots", c, flashes, shots)
		}
	}
}

func TestTerrainAndEventsKeepStepWithThePicture(t *testing.T) {
	r := newRig(t, badWiFi(), func(m *grid.Map) {
		for x := 4; x < 12; x++ {
			m.Set(grid.Point{X: x, Y: 1}, grid.Brick)
		}
	})
	event := game.Event{Tick: r.world.View().Tick + 20, Kind: game.PickedUp}
	r.smoother.Events([]game.Event{event})
	r.held = game.KeyRight | game.KeyFire
	heard, before := 0, uint32(0)
	r.run(600, func(f Frame) {
		if f.Terrain.Revision() != f.View.Revision || f.Terrain.Checksum() != f.View.Checksum {
			t.Fatalf("the view has revision %d, the terrain %d", f.View.Revision, f.Terrain.Revision())
		}
		if reached := before < event.Tick && event.Tick <= f.View.Tick; reached != slices.Contains(f.Events, event) {
			t.Fatalf("from tick %d to %d: %v", before, f.View.Tick, f.Events)
		}
		heard, before = heard+len(f.Events), f.View.Tick
	})
	if r.world.Terrain().Revision() == 0 || heard == 0 {
		t.Error("nothing happened")
	}
}

func TestMemoryIsBoundedWhenNobodyDraws(t *testing.T) {
	r := newRig(t, conditions{})
	s, v := r.smoother, game.NewView(r.world.Rules())
	for v.Tick = 1000; v.Tick < 11000; v.Tick++ {
		s.Snapshot(r.now, v, protocol.Ack{})
		s.Change(game.CellChange{Tile: game.Tile{Cell: grid.Brick}})
		s.Events(make([]game.Event, 1))
	}
	if len(s.views)+len(s.spare) > maxViews+1 || len(s.changes) > maxChanges || len(s.events) > maxEvents {
		t.Errorf("%d views, %d changes, %d events", len(s.views)+len(s.spare), len(s.changes), len(s.events))
	}
}

func TestBlendDoesNotGlideBetweenTwoThingsInOneSlot(t *testing.T) {
	shot := func(x int, facing game.Direction) game.Shot {
		return game.Shot{State: game.InFlight, Pos: game.Point{X: x}, Facing: facing}
	}
	for name, c := range map[string]struct {
		later game.Shot
		want  int
	}{
		"the same shell": {shot(124, game.East), 106},
		"one fired back": {shot(124, game.West), 100},
		"one behind":     {shot(90, game.East), 100},
		"one far ahead":  {shot(400, game.East), 100},
		"none":           {game.Shot{}, 100},
	} {
		var got game.View
		Blend(&got, &game.View{Tick: 10, Shots: []game.Shot{shot(100, game.East)}}, &game.View{Tick: 14, Shots: []game.Shot{c.later}}, 11)
		if got.Shots[0].Pos.X != c.want || got.Tick != 11 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestMetronomeHidesSmallJitterButNotAGap(t *testing.T) {
	var m metronome
	start := m.steady(time.Unix(1, 0))
	if off := m.steady(start.Add(tick + 4*ms)).Sub(start.Add(tick)); off > ms/2 {
		t.Errorf("%v of jitter is left", off)
	}
	if late := start.Add(5 * tick); !m.steady(late).Equal(late) {
		t.Error("a gap was hidden")
	}
}
