package ai

import (
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/maps"
)

const hour = 60 * 60 * game.TicksPerSecond

func TestBotsFinishEveryModeWithoutStallingOrShootingTheirOwnBase(t *testing.T) {
	for _, mode := range game.Modes() {
		for seed := range uint64(3) {
			level := game.Difficulty(seed)
			_, seats, _ := mode.Seats()
			m := newMatch(t, game.Setup{Mode: mode, Difficulty: level, Seed: seed}, seats, level, game.Easy)
			playChecked(t, m)
		}
	}
}

func TestBotsFinishOnGeneratedMaps(t *testing.T) {
	for seed := range uint64(24) {
		kind := []struct {
			mode    game.Mode
			purpose maps.Purpose
		}{{game.Classic, maps.Coop}, {game.Deathmatch, maps.Arena}, {game.Classic, maps.Coop}, {game.Bases, maps.Siege}}[seed%4]
		m, err := maps.Generate(maps.Recipe{Seed: seed, Purpose: kind.purpose, Width: 11 + int(seed), Height: 30 - int(seed)/2})
		if err != nil {
			t.Fatal(err)
		}
		playChecked(t, newMatch(t, game.Setup{Mode: kind.mode, Map: m, Seed: seed}, 2+int(seed%3), game.Hard, game.Normal))
	}
}

func playChecked(t *testing.T, m *Match) {
	t.Helper()
	w := m.World
	r := w.Rules()
	for w.View().Result == game.Running && w.View().Tick < hour {
		m.Step()
		for _, e := range w.Events() {
			for _, b := range r.Bases {
				if e.Kind == game.BaseFell && e.Pos.Cell() == b.Cell() && e.Actor != game.NoSlot && r.TeamOf(e.Actor) == b.Team {
					t.Errorf("%v on %s: seat %d shot its own base", r.Mode, w.Map().Name, e.Actor)
				}
			}
		}
	}
	if w.View().Result == game.Running {
		t.Errorf("%v on %s: no result in an hour", r.Mode, w.Map().Name)
	}
	if stall := w.Stats().LongestStall; stall > 180 {
		t.Errorf("%v on %s: a tank stalled for %d ticks", r.Mode, w.Map().Name, stall)
	}
}

func TestEachSkillBeatsTheOneBelow(t *testing.T) {
	const duels = 20
	for _, pair := range [][2]game.Difficulty{{game.Hard, game.Normal}, {game.Normal, game.Easy}} {
		wins := 0
		for seed := range uint64(duels) {
			better := seed % 2 // take each side in turn
			m := newMatch(t, game.Setup{Mode: game.Deathmatch, Seed: seed}, 2, pair[better], pair[1-better])
			m.Play(hour)
			if m.World.Outcome().Winner == game.Team(better) {
				wins++
			}
		}
		if wins < duels*7/10 {
			t.Errorf("%v beat %v in only %d of %d duels", pair[0], pair[1], wins, duels)
		}
	}
}

func TestABotCannotSeeUnderGrass(t *testing.T) {
	// Two bots get views that differ only in where a hidden foe is.
	w := newMatch(t, game.Setup{Mode: game.Deathmatch, Map: drawn(t, `3.4.5.6 %%%%%%% %%%%%%% 2..1... 7.....8`)}, 2).World
	bots := [2]*Bot{NewBot(w.Rules(), 0, game.Hard, 1), NewBot(w.Rules(), 0, game.Hard, 1)}
	view := game.NewView(w.Rules())
	var keys game.Inputs
	for range 600 {
		w.Step(&keys)
		var answers [2]game.Input
		for i, bot := range bots {
			view.CopyFrom(w.View())
			view.Tanks[1].Pos, view.Tanks[1].Shield = game.Centre(maps.Point{X: 3 * i, Y: 1}), game.Off
			answers[i] = bot.Drive(view, w.Terrain())
		}
		if answers[0] != answers[1] {
			t.Fatalf("at tick %d the bot's keys depend on where a hidden foe is", view.Tick)
		}
		keys[0] = answers[0] &^ (game.KeyUp | game.KeyLeft | game.KeyRight) // keep it from bumping into the foe
	}
}

func TestABotShootsThroughBrickAndAcrossWater(t *testing.T) {
	for _, grid := range []string{`@@@@@ @@X@@ @@#@@ @@#@@ ..1..`, `..... X.... ~~~~# ..... 1....`} {
		m := newMatch(t, game.Setup{Map: drawn(t, grid), Script: scripted(t, "add, scout")}, 1, game.Hard)
		if result := m.Play(2000); result != game.Won {
			t.Errorf("%s: %v", grid, result)
		}
	}
}

// lagging shows its driver only every third view.
type lagging struct {
	Driver
	stale *game.View
}

func (l lagging) Drive(v *game.View, t *game.Terrain) game.Input {
	if v.Tick%3 == 0 {
		l.stale.CopyFrom(v)
	}
	return l.Driver.Drive(l.stale, t)
}

func TestABotCopesWithSkippedAndRepeatedViews(t *testing.T) {
	won := 0
	for seed := range uint64(6) {
		m := newMatch(t, game.Setup{Seed: seed}, 2, game.Hard)
		for seat, bot := range m.runner.drivers {
			m.runner.SetDriver(seat, lagging{bot, game.NewView(m.World.Rules())})
		}
		m.Play(hour)
		if m.World.View().Result == game.Won {
			won++
		}
	}
	if won < 4 {
		t.Errorf("won %d of 6 at 20 views a second", won)
	}
}

func TestBotsKeepInsideAClosingArena(t *testing.T) {
	burnt, shot := 0, 0
	for seed := range uint64(3) {
		m := newMatch(t, game.Setup{Mode: game.Survivor, Seed: seed, ScoreLimit: 2}, 8, game.Normal)
		for v := m.World.View(); v.Result == game.Running; m.Step() {
			arena, _ := v.Objective.Zone(game.SafeZone)
			for _, e := range m.World.Events() {
				if e.Kind == game.Killed && arena.Max.X > arena.Min.X+1 && arena.Max.X-arena.Min.X < m.World.Rules().Width {
					if shot++; e.Actor == game.NoSlot {
						burnt, shot = burnt+1, shot-1
					}
				}
			}
		}
	}
	if shot < 10 || burnt*4 > shot {
		t.Errorf("while the arena closed, %d bots were shot and %d burnt", shot, burnt)
	}
}

func TestBotsUseEveryWeaponAndDodgeALaser(t *testing.T) {
	m := newMatch(t, game.Setup{Mode: game.Deathmatch, Mutator: game.Loaded, ScoreLimit: 25}, 8, game.Normal)
	dashed := false
	for v := m.World.View(); v.Result == game.Running; m.Step() {
		dashed = dashed || v.Tanks[0].Dash > 0
	}
	for _, item := range game.Items() {
		if item.IsWeapon() && m.World.Stats().KillsWith[item] == 0 && (item != game.DashItem || !dashed) {
			t.Errorf("no bot made use of the %v", item)
		}
	}

	m = newMatch(t, game.Setup{Mode: game.Deathmatch, Arsenal: true, Map: drawn(t, `........... ....@...... 1..##.....2 ........... ...........`)}, 2)
	m.Play(game.CountdownTicks)
	v, bot := game.NewView(m.World.Rules()), NewBot(m.World.Rules(), 1, game.Hard, 1)
	v.CopyFrom(m.World.View())
	v.Tanks[1].Shield, v.Tanks[0].Facing = game.Off, game.East
	for v.Tanks[0].Charge = game.AimTicks + game.BeamTicks; v.Tanks[0].Charge > game.BeamTicks; v.Tanks[0].Charge-- {
		v.Tick++
		v.Move(m.World.Rules(), m.World.Terrain(), 1, bot.Drive(v, m.World.Terrain()), 0)
	}
	if aside := abs(v.Tanks[1].Pos.Y - v.Tanks[0].Pos.Y); aside < game.TankRadius+game.BeamWidth {
		t.Errorf("the bot is %d px from the line when the laser fires", aside)
	}
}

func TestABotFindsItsWayByTeleporterBeltAndBarrel(t *testing.T) {
	for _, row := range []string{`1..T@@@@@@@@@T..2`, `1..<<<<<<<<<<<..2`, `1.......O.......2`} {
		wall := strings.Repeat("@", len(row))
		yard := "...." + wall[8:] + "...."
		m := newMatch(t, game.Setup{Mode: game.Flags, Map: drawn(t, strings.Join([]string{yard, yard, row, yard, yard}, " ")), ScoreLimit: 1}, 2, game.Hard)
		m.runner.SetDriver(1, nil)
		if m.Play(3000) != game.Finished {
			t.Errorf("%s: the bot is at %v", row, m.World.View().Tanks[0].Pos)
		}
	}
}
