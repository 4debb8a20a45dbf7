package hud

import (
	"fmt"
	"strings"
	"testing"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/game"
	"tankwar/maps"
)

// underWay returns a match of four, past all that is said at its start.
func underWay(t *testing.T, setup game.Setup) *battle {
	setup.Teams = []game.Team{0, 1, 0, 1}
	b := newBattle(t, setup, "en")
	for b.scene.View.Tick < game.CountdownTicks+10 {
		b.match.Step()
	}
	b.scene.View.Tick = billingTicks
	b.update()
	return b
}

func TestTheTaskFollowsTheFlags(t *testing.T) {
	b := underWay(t, game.Setup{Mode: game.Flags})
	home, lying := game.Flag{}, game.Flag{State: game.FlagLying}
	by := func(seat int) game.Flag { return game.Flag{State: game.FlagCarried, Carrier: seat} }
	for _, c := range []struct {
		ours, theirs game.Flag
		want         string
		toward       int // the flag that the marker points to
	}{
		{home, home, "Take their flag", 1},
		{home, lying, "Take their flag", 1},
		{home, by(0), "Bring the flag home!", 0},
		{home, by(2), "Cover your flag carrier", 1},
		{by(1), by(0), "Win your own flag back to score!", 0},
		{by(1), by(2), "They have your flag: stop them!", 0},
		{lying, home, "Touch your flag to send it home!", 0},
	} {
		flags := b.scene.View.Objective.Flags
		flags[0], flags[1] = c.ours, c.theirs
		flags[0].Pos, flags[1].Pos, flags[1].Team = game.Point{X: 1}, game.Point{X: 2}, 1
		if got, place := b.hud.task().text, b.hud.errandOf(0).place; got != c.want || place != flags[c.toward].Pos {
			t.Errorf("with %+v the task is %q at %v, want %q", flags, got, place, c.want)
		}
	}
}

func TestTheTaskFollowsTheHill(t *testing.T) {
	b := underWay(t, game.Setup{Mode: game.Hill})
	zones, tank := b.scene.View.Objective.Zones, &b.scene.View.Tanks[0]
	for _, c := range []struct {
		holder         game.Team
		inside, moving bool
		want           string
	}{
		{game.NoTeam, false, false, "Drive onto the hill"},
		{game.NoTeam, true, false, "Contested: clear the hill!"},
		{0, true, true, "The hill is yours: hold it"},
		{1, false, false, "They are scoring: take the hill!"},
		{1, false, true, "The hill is moving: get there first"},
	} {
		zones[0].Team, zones[1], tank.Life, tank.Pos = c.holder, game.Zone{}, game.Alive, game.Point{}
		if c.inside {
			tank.Pos = centreOf(zones[0])
		}
		if c.moving {
			zones[1] = game.Zone{Kind: game.NextHoldZone, Max: maps.Point{X: 1, Y: 1}}
		}
		if got := b.hud.task().text; got != c.want {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestAFlagIsMarkedOnlyWhileItIsOutOfView(t *testing.T) {
	b := underWay(t, game.Setup{Mode: game.Flags, Map: tiled(45)})
	flag, tank := &b.scene.View.Objective.Flags[1], &b.scene.View.Tanks[0]
	tank.Pos = game.Point{X: 900, Y: 900}
	for _, size := range screens {
		b.resize(size)
		for _, away := range []int{60, 800} {
			flag.Pos = tank.Pos.Add(game.Point{X: away})
			display.Shot(t, b.draw)
			free := b.hud.Layout.Clear
			box := gfxtest.Changed(display.Shot(t, func() {}), display.Shot(t, func() { b.hud.drawMarkers(free) }))
			if box.Empty() != (away == 60) || !box.In(free) || !box.Empty() && box.Min.X < middle(free).X {
				t.Errorf("on %v, a flag %d px to the east is marked at %v", size, away, box)
			}
		}
	}
}

func TestAWeaponIsTaughtOnceAndUntilItIsUsed(t *testing.T) {
	b := underWay(t, game.Setup{Mode: game.Deathmatch, Arsenal: true})
	lessonWith := func(gear game.Gear, status Status) string {
		b.scene.View.Tanks[0].Gear = gear
		b.hud.Update(&b.scene, nil)
		return b.hud.lesson(&status).text
	}
	keys, mines := Status{UseKeys: []string{"Q"}}, game.Gear{Weapon: game.MineItem, Ammo: 3}
	if got := lessonWith(mines, keys); !strings.HasPrefix(got, "Press Q: Mines") {
		t.Errorf("with keys the lesson is %q", got)
	}
	if got := lessonWith(mines, Status{Touch: true}); !strings.HasPrefix(got, "Mines: tap") {
		t.Errorf("by touch the lesson is %q", got)
	}
	for _, gear := range []game.Gear{{Weapon: game.MineItem, Ammo: 2}, {}, mines} {
		if got := lessonWith(gear, keys); got != "" {
			t.Errorf("with %+v the lesson is still %q", gear, got)
		}
	}
	if got := lessonWith(game.Gear{Weapon: game.LaserItem, Ammo: 3}, keys); !strings.Contains(got, "Laser") {
		t.Errorf("another weapon's lesson is %q", got)
	}
}

func TestTheFeedShowsWhatMadeAKill(t *testing.T) {
	b := underWay(t, game.Setup{Mode: game.Deathmatch, Arsenal: true})
	barrel := game.Event{Kind: game.Exploded, Points: game.BarrelBlast}
	for want, events := range map[string][]game.Event{
		"Player 0 item.laser Player 1":         {{Kind: game.Killed, Target: 1, Item: game.LaserItem}},
		"Player 0 item.rocket Self-destructed": {{Kind: game.Killed, Item: game.RocketItem}},
		"Player 0 ui.barrel Player 1":          {barrel, {Kind: game.Killed, Target: 1}},
		"Player 0 ui.skull Player 1":           {barrel, {Kind: game.Killed, Target: 1, Pos: game.Point{X: 400}}},
		"Player 2 ui.star 5 in a row!":         {{Kind: game.Streak, Actor: 2, Points: 5}},
	} {
		b.hud.Update(&b.scene, events)
		if line := b.hud.match.feed[0]; fmt.Sprint(line.actor, " ", line.icon, " ", line.object) != want {
			t.Errorf("the feed has %+v, want %q", line, want)
		}
	}
	b.hud.Update(&b.scene, []game.Event{{Kind: game.Avenged}, {Kind: game.Streak, Points: 3}})
	if got := b.hud.match.callout.text; got != "Revenge! 3 in a row!" {
		t.Errorf("the callout is %q", got)
	}
}

func TestASmallScreenIsPaintedWholeAndItsButtonsAreLeftFree(t *testing.T) {
	for _, mode := range game.Modes() {
		b := underWay(t, game.Setup{Mode: mode, Mutator: game.Loaded})
		for _, size := range screens[1:] {
			b.resize(size)
			l := &b.hud.Layout
			bare := display.Shot(t, func() { b.renderer.Draw(l.Field) })
			shot := display.Shot(t, b.draw)
			if gfxtest.Count(display.Shot(t, func() { b.hud.canvas.Fill(l.screen, unheardOf); b.draw() }), l.screen, unheardOf) > 0 {
				t.Errorf("%v on %v leaves part of the screen unpainted", mode, size)
			}
			if differ(bare, shot, l.Hints) && gfxtest.Count(shot, l.Hints, sprite.Night) != l.Hints.Dx()*l.Hints.Dy() {
				t.Errorf("%v on %v draws under the buttons", mode, size)
			}
		}
	}
}
