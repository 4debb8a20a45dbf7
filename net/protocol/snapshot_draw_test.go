package protocol

import (
	"slices"

	"pgregory.net/rapid"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// This file draws rules and views that keep every promise in game/view.go, and no other.

func drawIn[T integer](t *rapid.T, low, high T) T {
	return T(rapid.Int64Range(int64(low), int64(high)).Draw(t, ""))
}

func drawFlag(t *rapid.T) bool { return rapid.Bool().Draw(t, "") }

func drawRules(t *rapid.T) *game.Rules {
	r := &game.Rules{
		Mode:  rapid.SampledFrom(game.Modes()).Draw(t, "mode"),
		Width: drawIn(t, maps.MinSide, maps.MaxSide), Height: drawIn(t, maps.MinSide, maps.MaxSide),
		SeatShots: drawIn(t, 1, game.MaxSeatShots), PickupSlots: drawIn(t, 0, game.MaxPickups),
		PlayerHP: drawIn(t, 1, game.MaxHP), TopScore: drawIn(t, 1, game.MaxScore),
	}
	r.LastCell = rapid.SampledFrom([]maps.Cell{0, maps.Entry + 1, 255}).Draw(t, "the last cell")
	r.LastItem = slices.Max(game.Items()) + drawIn[game.Item](t, 0, 9)
	fewest, _, most := r.Mode.Seats()
	r.Teams = make([]game.Team, drawIn(t, fewest, most))
	if r.Mode.Versus() {
		r.TimeLimit = drawIn(t, 0, game.MaxTimeLimit)
		r.Teams[0] = rapid.SampledFrom([]game.Team{0, 7, 9, game.MaxPlayers}).Draw(t, "the last team")
		r.Rounds, r.ZoneSlots = drawIn(t, 0, 255), drawIn(t, 0, 8)
	} else {
		r.EnemySlots, r.EnemyShots = drawIn(t, 0, game.MaxEnemies), drawIn(t, 0, game.MaxEnemyShots)
		r.Banners = make([]string, drawIn(t, 0, game.MaxBanners))
		r.EnemyGear, r.Units = drawFlag(t), make([]game.Unit, drawIn(t, 0, game.MaxUnits))
		r.Goals, r.Texts = drawFlag(t), make([]script.Text, drawIn(t, 0, script.MaxTexts))
	}
	return r
}

func drawPoint(t *rapid.T, r *game.Rules, margin int) game.Point {
	return game.Point{
		X: drawIn(t, -margin, r.Width*game.CellSize-1+margin),
		Y: drawIn(t, -margin, r.Height*game.CellSize-1+margin),
	}
}

func drawChange(t *rapid.T, r *game.Rules) game.CellChange {
	cell := rapid.SampledFrom([]maps.Cell{maps.Ground, maps.Brick, maps.Steel, maps.Base}).Draw(t, "cell")
	if r.LastCell != 0 {
		cell = drawIn(t, maps.Ground, r.LastCell)
	}
	return game.CellChange{
		Index: drawIn(t, 0, r.Width*r.Height-1),
		Tile:  game.Tile{Cell: cell, Broken: drawIn(t, 0, game.AllQuarters)},
	}
}

func drawKind(t *rapid.T, r *game.Rules) game.Kind {
	if r.EnemyGear {
		return rapid.SampledFrom(game.Kinds()).Draw(t, "")
	}
	return drawIn(t, game.Player, game.Gunship)
}

func drawTank(t *rapid.T, r *game.Rules, slot int) game.Tank {
	life := drawIn(t, game.Gone, game.Exploding)
	if life < game.Appearing {
		return game.Tank{Life: life}
	}
	tank := game.Tank{
		Life: life, Pos: drawPoint(t, r, 0), Facing: drawIn(t, game.North, game.West),
		Radius: game.TankRadius, MaxHP: r.PlayerHP, Gun: drawIn(t, 0, game.MaxGun),
		Slide: drawIn(t, 0, game.MaxSlide), Shield: drawIn(t, game.Off, game.Ending),
		Flash: drawFlag(t), Firing: drawFlag(t), Loaded: drawFlag(t), Stunned: (r.Mode.HasTeams() || !r.Mode.Versus()) && drawFlag(t),
	}
	if slot >= r.Seats() {
		tank.Kind, tank.Carrier, tank.Flying = drawKind(t, r), drawFlag(t), drawFlag(t)
		tank.Radius, tank.MaxHP = drawIn(t, 0, game.MaxRadius), drawIn(t, 1, game.MaxHP)
		if r.EnemyGear {
			tank.Unit, tank.Charge = drawIn(t, 0, len(r.Units)), drawIn(t, 0, game.MaxEnemyCharge)
			tank.Plating, tank.Cloaked, tank.Ramming = drawIn(t, game.Unplated, game.PlatedAll), drawFlag(t), drawFlag(t)
		} else if tank.Flying && len(r.Units) > 0 {
			tank.Unit, tank.Gun, tank.Slide = drawIn(t, 0, len(r.Units)), 0, 0
		}
	}
	if tank.Flying {
		tank.Pos = drawPoint(t, r, game.Margin+1)
	}
	tank.HP = drawIn(t, 0, tank.MaxHP)
	return tank
}

func drawView(t *rapid.T, r *game.Rules) *game.View {
	v := game.NewView(r)
	most := uint32(1<<32 - 1)
	if r.TimeLimit > 0 {
		most = 1<<24 - 1
	}
	v.Tick, v.Revision, v.Checksum = drawIn(t, 0, most), drawIn(t, 0, most), drawIn[uint16](t, 0, 0xffff)
	v.Result, v.Banner = drawIn(t, game.Running, game.Finished), drawIn(t, 0, len(r.Banners))
	lastTeam := max(r.Teams[0], game.EnemyTeam)
	v.Freeze, v.FreezeTeam = drawIn(t, game.Off, game.Ending), drawIn(t, 0, lastTeam)
	o := &v.Objective
	if r.Rounds > 0 {
		o.Round, o.Phase, o.Winner = drawIn(t, 0, r.Rounds), drawIn(t, game.RoundOn, game.RoundReady), drawIn(t, game.NoTeam, lastTeam)
	}
	if r.Rounds+r.ZoneSlots > 0 {
		o.Clock = drawIn(t, 0, 255)
	}
	for i := range o.Zones {
		from := maps.Point{X: drawIn(t, 0, r.Width), Y: drawIn(t, 0, r.Height)}
		to := maps.Point{X: drawIn(t, from.X, r.Width), Y: drawIn(t, from.Y, r.Height)}
		o.Zones[i] = game.Zone{Kind: drawIn(t, game.NoZone, game.NextZone), Min: from, Max: to}
	}
	if r.Goals {
		drawGoal(t, r, o)
	}
	v.Fortified = [2]game.Effect{drawIn(t, game.Off, game.Ending), drawIn(t, game.Off, game.Ending)}
	for i := range min(v.Revision, game.RecentChanges) {
		v.Recent[i] = drawChange(t, r)
	}
	for i := range v.Seats {
		v.Seats[i].Score = drawIn(t, 0, r.TopScore)
		if r.Mode.Lives() > 0 {
			v.Seats[i].Lives = drawIn(t, 0, game.MaxLives)
		}
	}
	if !r.Mode.Versus() {
		v.EnemiesLeft = drawIn(t, 0, game.MaxEnemiesLeft)
	}
	for i := range v.Tanks {
		v.Tanks[i] = drawTank(t, r, i)
	}
	for i := range v.Shots {
		state, kind, margin := drawIn(t, game.NoShot, game.Ricochet), game.HeavyShell, shellMargin
		if r.ShotSeat(i) == game.NoSlot {
			kind, margin = game.LargeOrb, game.Margin+1
			if r.EnemyGear {
				kind = game.Lob
			}
		}
		if state != game.NoShot {
			v.Shots[i] = game.Shot{
				State: state, Kind: drawIn(t, game.Shell, kind),
				Pos: drawPoint(t, r, margin), Facing: drawIn(t, game.North, game.West),
			}
		}
	}
	for i := range v.Pickups {
		if item := drawIn(t, game.NoItem, slices.Max(game.Items())); item != game.NoItem {
			v.Pickups[i] = game.Pickup{Item: item, Pos: game.Centre(drawPoint(t, r, 0).Cell()), Ending: drawFlag(t)}
		}
	}
	return v
}

func drawGoal(t *rapid.T, r *game.Rules, o *game.Objective) {
	from := maps.Point{X: drawIn(t, 0, r.Width), Y: drawIn(t, 0, r.Height)}
	o.Goal = game.GoalState{
		Kind: drawIn(t, script.NoGoal, script.Sneak), Number: drawIn(t, 0, game.MaxGoalNumber), Done: drawFlag(t),
		Failure:  drawIn(t, game.NoFailure, game.Ordered),
		Progress: drawIn(t, 0, game.MaxGoalCount), Needed: drawIn(t, 0, game.MaxGoalCount),
		Place: script.Place{Min: from, Max: maps.Point{X: drawIn(t, from.X, r.Width), Y: drawIn(t, from.Y, r.Height)}},
		Task:  drawIn(t, 0, len(r.Texts)), Radio: drawIn(t, 0, len(r.Texts)), Alarm: drawIn(t, 0, game.MaxAlarmSeconds),
	}
	for slot := r.Seats(); slot < len(o.Marks); slot++ {
		o.Marks[slot] = game.Mark{Role: drawIn(t, script.Plain, script.Sentry), State: drawIn(t, game.Steady, game.Bolting)}
	}
}

// sampleRules and sampleView use every field, and are what the golden files hold.
func sampleRules() *game.Rules {
	return &game.Rules{
		Mode: game.Classic, Width: 21, Height: 21, Teams: []game.Team{0, 0}, EnemySlots: 2, SeatShots: 2,
		EnemyShots: 2, PickupSlots: 1, PlayerHP: 3, TopScore: 99999, Banners: []string{"Stage 1"},
	}
}

func sampleView() *game.View {
	return &game.View{
		Tick: 4321, Revision: 2, Checksum: 0xbeef, EnemiesLeft: 17, Banner: 1,
		Freeze: game.Ending, FreezeTeam: game.EnemyTeam, Fortified: [2]game.Effect{game.On, game.Off},
		Recent: [game.RecentChanges]game.CellChange{
			{Index: 430, Tile: game.Tile{Cell: maps.Base, Broken: game.AllQuarters}},
			{Index: 45, Tile: game.Tile{Cell: maps.Brick, Broken: game.NorthWest | game.NorthEast}},
		},
		Seats: []game.SeatState{{Score: 1200, Lives: 3}, {Score: 300, Lives: 1}},
		Tanks: []game.Tank{
			{
				Life: game.Alive, Pos: game.Point{X: 340, Y: 820}, Facing: game.East, Radius: 19, HP: 2, MaxHP: 3,
				Gun: 2, Slide: 9, Shield: game.On, Loaded: true, Stunned: true,
			},
			{Life: game.Queued},
			{Life: game.Alive, Kind: game.Hunter, Pos: game.Point{X: 20, Y: 61}, Facing: game.South, Radius: 19, HP: 1, MaxHP: 2, Carrier: true, Flash: true},
			{Life: game.Exploding, Kind: game.Gunship, Pos: game.Point{X: 420, Y: -60}, Radius: 56, MaxHP: 300, Flying: true, Firing: true},
		},
		Shots: slices.Concat(
			[]game.Shot{{State: game.InFlight, Kind: game.HeavyShell, Pos: game.Point{X: 402, Y: 820}, Facing: game.East}},
			make([]game.Shot, 4),
			[]game.Shot{{State: game.Burst, Kind: game.LargeOrb, Pos: game.Point{X: -12, Y: 900}}},
		),
		Pickups: []game.Pickup{{Item: game.BombItem, Pos: game.Point{X: 220, Y: 140}, Ending: true}},
	}
}
