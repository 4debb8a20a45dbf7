package hud

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// A damaged replay or a faulty host can send rules, terrain and views that no match would produce.
func TestNoViewCrashesTheDrawing(t *testing.T) {
	var battles []*battle
	for _, mode := range game.Modes() {
		battles = append(battles, newBattle(t, game.Setup{Mode: mode, Teams: []game.Team{0, 1, 0}}, "en"))
	}
	rapid.Check(t, func(rt *rapid.T) {
		n := func(low, high int) int { return rapid.IntRange(low, high).Draw(rt, "n") }
		yes := func() bool { return n(0, 1) == 1 }
		item := func() game.Item { return game.Item(n(0, 15)) }
		point := func() game.Point { return game.Point{X: n(-200, 1200), Y: n(-200, 1200)} }
		b := battles[n(0, len(battles)-1)]
		rules, seats := &game.Rules{
			Mode: b.match.World.Rules().Mode, Width: n(maps.MinSide, 40), Height: n(maps.MinSide, 40),
			EnemySlots: n(0, game.MaxEnemies), SeatShots: n(1, game.MaxSeatShots), EnemyShots: n(0, game.MaxEnemyShots),
			PickupSlots: n(0, game.MaxPickups), PlayerHP: n(1, game.MaxHP), TopScore: n(1, game.MaxScore),
			ScoreLimit: n(0, game.MaxScoreLimit), TimeLimit: n(0, game.MaxTimeLimit), Stage: n(0, 9), Stages: n(9, 999),
			Banners: []string{"", "{{.", "\xff"}[:n(0, 3)],
		}, n(1, game.MaxPlayers)
		rules.EnemySlots, rules.Rounds, rules.ZoneSlots = min(rules.EnemySlots, game.MaxTanks-seats), n(0, 9), n(0, 3)
		rules.FlagSlots, rules.OfferSlots, rules.Mutator = n(0, 4), n(0, 3), game.Mutator(n(0, len(game.Mutators())-1))
		team := func() game.Team { return game.Team(n(0, game.MaxSeats-1)) }
		for range seats {
			rules.Teams = append(rules.Teams, team())
		}
		for range n(0, 3) {
			rules.Bases = append(rules.Bases, game.BaseSite{X: n(0, rules.Width-1), Y: n(0, rules.Height-1), Team: team()})
		}
		rules.Needs, rules.Goals, rules.Texts = game.KnownFeatures(), yes(), []script.Text{{}, {Chinese: "{move}{{."}}[:n(0, 2)]
		if err := rules.Validate(); err != nil {
			rt.Fatal(err)
		}
		b.scene.Rules, b.scene.Terrain = rules, game.NewTerrain(maps.New(rules.Width, rules.Height))
		v := game.NewView(rules)
		b.scene.View, b.scene.Local, b.scene.Players = v, []int{seats - 1, 0, 1, 2}[:n(0, min(seats, 4))], make([]render.Player, n(0, seats))
		b.renderer.Options = render.Options{Calm: yes(), WholeMap: yes(), Margin: n(-1, 99)}
		b.renderer.Reset()
		b.resize(screens[n(0, len(screens)-1)])
		v.Tick = uint32(n(0, 400)) << (23 * n(0, 1))
		var failure any
		for range 6 {
			v.Tick = uint32(max(int(v.Tick)+n(-8, 8), 0))
			v.Banner, v.EnemiesLeft, v.Freeze = n(0, game.MaxBanners), n(0, game.MaxEnemiesLeft), game.Effect(n(0, 3))
			v.Result, v.FreezeTeam = game.Result(n(0, 3)), game.Team(n(0, game.MaxSeats))
			tiles := slices.Clone(b.scene.Terrain.Tiles())
			tiles[n(0, len(tiles)-1)] = game.Tile{Cell: maps.Cell(n(1, 255)), Broken: game.Quarters(n(0, 15))}
			*b.scene.Terrain = *game.RestoreTerrain(rules.Width, rules.Height, tiles, uint32(n(0, 9)))
			v.Seats[n(0, seats-1)] = game.SeatState{Score: n(0, game.MaxScore), Lives: n(0, game.MaxLives), Choice: n(0, 3)}
			v.Shots[n(0, len(v.Shots)-1)] = game.Shot{State: game.ShotState(n(0, 3)), Kind: game.ShotKind(n(0, 7)), Pos: point()}
			if rules.Goals {
				v.Objective.Goal = game.GoalState{
					Kind: script.Goal(n(0, 15)), Number: n(0, 1), Done: yes(), Progress: n(0, 900), Needed: n(0, 900), Task: n(0, 2), Radio: n(0, 2),
					Alarm: n(0, 10), Place: script.Place{Max: maps.Point{X: n(0, rules.Width), Y: n(0, rules.Height)}},
				}
				for range 3 {
					v.Objective.Marks[n(0, len(v.Tanks)-1)] = game.Mark{Role: script.Role(n(0, 5)), State: game.MarkState(n(0, 4))}
				}
			}
			for range 3 {
				v.Tanks[n(0, len(v.Tanks)-1)] = game.Tank{
					Life: game.Life(n(0, 7)), Kind: game.Kind(n(0, 15)), Pos: point(), Facing: game.Direction(n(0, 3)),
					Radius: n(0, 127), HP: n(0, game.MaxHP), MaxHP: n(0, game.MaxHP), Gun: n(0, game.MaxGun),
					Shield: game.Effect(n(0, 3)), Flying: yes(), Carrier: yes(), Flash: yes(), Stunned: yes(), Firing: yes(),
					Gear: game.Gear{Weapon: item(), Ammo: n(0, game.MaxAmmo), Charge: n(0, game.MaxCharge), Dash: n(0, game.MaxDash), Armour: n(0, game.MaxPerk)},
				}
			}
			o := &v.Objective
			o.Round, o.Phase, o.Winner, o.Clock = n(0, 255), game.RoundPhase(n(0, 3)), game.Team(n(-1, 31)), n(0, 255)
			for i := range o.Zones {
				o.Zones[i] = game.Zone{Kind: game.ZoneKind(n(0, 7)), Team: game.Team(n(-1, 31)), Min: maps.Point{X: n(0, 63), Y: n(0, 63)}, Max: maps.Point{X: n(0, 63), Y: n(0, 63)}}
			}
			for i := range o.Flags {
				o.Flags[i] = game.Flag{Team: game.Team(n(0, 31)), State: game.FlagState(n(0, 3)), Carrier: n(0, 15), Pos: point()}
			}
			for i := range o.Offers {
				o.Offers[i] = item()
			}
			for i := range v.Pickups {
				v.Pickups[i] = game.Pickup{Item: item(), Pos: point()}
			}
			events := []game.Event{{
				Tick: uint32(n(0, 500)), Kind: game.EventKind(n(0, 15)), Actor: n(-2, 99), Target: n(-2, 99),
				Unit: game.Kind(n(0, 15)), Item: item(), Points: n(-9, game.MaxScore), Pos: point(),
			}}
			b.renderer.Follow(n(-2, 9))
			b.hud.Sample(NetSample{RTT: time.Duration(n(-1, 1<<30)) << 12})
			display.Do(t, func() {
				defer func() { failure = recover() }()
				b.renderer.Update(&b.scene, events)
				b.hud.Update(&b.scene, events)
				display.Frame(func() {
					defer b.hud.canvas.Unclip(b.hud.canvas.Clip(hints)) // the pixels are of no interest
					b.draw()
					b.hud.DrawScoreboard()
					b.hud.DrawNetGraph()
				})
			})
			if failure != nil {
				rt.Fatal(failure)
			}
		}
	})
}
