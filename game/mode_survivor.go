package game

import "tankwar/maps"

// Survivor is a match of short rounds with one life each.
const Survivor Mode = 6

// In survivor, the last tank standing takes the round. The arena closes in until there is one.
var survivorMode = modeSpec{
	name:     "survivor",
	versus:   true,
	minSeats: 2, seats: 8,
	scoring: ByRounds, scoreLimit: 5,
	purpose:    maps.Arena,
	defaultMap: "snowflake",
	playerHP:   2,
	lives:      1,
	deck:       everyItem(),
	prepare: func(_ *Setup, r *Rules) error {
		r.Rounds, r.ZoneSlots = maxRounds, 2
		return nil
	},
	newReferee: func() referee { return &survivorReferee{} },
}

const (
	readyTicks = 2 * TicksPerSecond // before each round after the first
	overTicks  = 2 * TicksPerSecond // for which a round's winner is shown

	openTicks    = 12 * TicksPerSecond    // before the arena first closes in
	closingTicks = 3 * TicksPerSecond     // between one step and the next; each is shown that long before
	closingCells = 2                      // the most that a side moves in one step
	burnTicks    = 3 * TicksPerSecond / 2 // outside the arena for each hit point lost

	mendsPerTick = RecentChanges // so that snapshots alone keep up with the mending
)

// The slots of the objective's zones.
const (
	arenaZone = iota
	nextZone
)

type survivorReferee struct {
	versusReferee
	left    int             // ticks until the round's next change
	heart   maps.Point      // the cell that the arena closes in on
	outside [MaxPlayers]int // by seat: ticks spent outside the arena since it last cost a hit point
	shuffle int             // which start each seat has in this round
	mended  int             // the cells before this one are as the map has them
}

func (*survivorReferee) kill(*World, int, int) int { return 0 }

// spawn moves everyone to another start each round. Starts are laid out in
// opposite pairs, and two seats that share a pair always do.
func (r *survivorReferee) spawn(w *World, seat int) Point {
	return w.sites.starts[((seat^r.shuffle%2)+r.shuffle/2*2)%len(w.sites.starts)]
}

func (r *survivorReferee) tick(w *World) {
	o := &w.view.Objective
	countDown(&r.left)
	switch {
	case o.Round == 0:
		o.Round = 1
		r.fight(w)
	case o.Phase == RoundOn:
		r.closeIn(w)
		r.burn(w)
		r.settle(w)
	case o.Phase == RoundOver && r.left == 0:
		r.prepareRound(w)
	case o.Phase == RoundReady:
		if r.mend(w) && r.left == 0 {
			r.fight(w)
		}
	}
	o.showClock(r.left)
}

// fight begins a round's fight, and draws the arena's heart from the middle of the map.
func (r *survivorReferee) fight(w *World) {
	o, width, height := &w.view.Objective, w.rules.Width, w.rules.Height
	near := maps.Point{X: width/3 + w.dice.IntN(width-width/3*2), Y: height/3 + w.dice.IntN(height-height/3*2)}
	r.heart = w.nearestCell(near, w.isOpen)
	o.Phase, r.left = RoundOn, openTicks
	o.Zones[arenaZone] = Zone{Kind: SafeZone, Max: maps.Point{X: width, Y: height}}
}

// closeIn shows the arena's next step, and takes it when the time is up.
func (r *survivorReferee) closeIn(w *World) {
	zones := w.view.Objective.Zones
	if r.left == 0 && zones[nextZone].Kind != NoZone {
		zones[arenaZone].Min, zones[arenaZone].Max = zones[nextZone].Min, zones[nextZone].Max
		zones[nextZone] = Zone{}
		if zones[arenaZone].Min != zones[arenaZone].Max {
			r.left = closingTicks
		}
	}
	if r.left == closingTicks {
		zones[nextZone] = r.stepIn(zones[arenaZone])
	}
}

// stepIn returns the arena after its next step. The sides move so as to reach the
// heart together, and the step after that leaves no arena at all.
func (r *survivorReferee) stepIn(arena Zone) Zone {
	west, north := r.heart.X-arena.Min.X, r.heart.Y-arena.Min.Y
	east, south := arena.Max.X-1-r.heart.X, arena.Max.Y-1-r.heart.Y
	steps := (max(west, north, east, south) + closingCells - 1) / closingCells
	if steps == 0 {
		return Zone{Kind: NextZone, Min: r.heart, Max: r.heart}
	}
	return Zone{
		Kind: NextZone,
		Min:  maps.Point{X: arena.Min.X + west/steps, Y: arena.Min.Y + north/steps},
		Max:  maps.Point{X: arena.Max.X - east/steps, Y: arena.Max.Y - south/steps},
	}
}

// burn hurts the tanks that stay outside the arena, shielded or not.
func (r *survivorReferee) burn(w *World) {
	for seat := range w.seats {
		if tank := &w.view.Tanks[seat]; tank.Life == Alive && !w.view.Objective.Zones[arenaZone].Contains(tank.Cell()) {
			if r.outside[seat]++; r.outside[seat] == burnTicks {
				r.outside[seat] = 0
				w.hurt(seat, 1, NoSlot, NoItem)
			}
		}
	}
}

// settle ends the round once one tank is left, or none.
func (r *survivorReferee) settle(w *World) {
	last := NoSlot
	for seat, standing := range w.view.Seats {
		if standing.Lives > 0 && last != NoSlot {
			return
		} else if standing.Lives > 0 {
			last = seat
		}
	}
	o := &w.view.Objective
	o.Phase, o.Winner, r.left = RoundOver, NoTeam, overTicks
	if last != NoSlot {
		o.Winner = w.rules.Teams[last]
		w.addScore(last, 1)
	}
	w.report(Event{Kind: RoundEnded, Actor: last, Target: NoSlot})
}

// prepareRound clears the field and brings everyone back.
func (r *survivorReferee) prepareRound(w *World) {
	o := &w.view.Objective
	o.Round, o.Phase, o.Winner = min(o.Round+1, maxRounds), RoundReady, 0
	clear(o.Zones)
	w.clearPickups()
	*r = survivorReferee{left: readyTicks, shuffle: w.dice.IntN(len(w.sites.starts))}
	for seat := range w.seats {
		w.view.Seats[seat].Lives = w.mode.lives
		w.spawnPlayer(seat, r.spawn(w, seat))
	}
}

// mend puts a few broken walls back, and reports whether all are whole.
func (r *survivorReferee) mend(w *World) bool {
	for n := 0; r.mended < len(w.terrain.tiles) && n < mendsPerTick; r.mended++ {
		if whole := startingTile(w.setup.Map.Cells[r.mended]); w.terrain.tiles[r.mended] != whole {
			w.setTile(maps.Point{X: r.mended % w.rules.Width, Y: r.mended / w.rules.Width}, whole)
			n++
		}
	}
	return r.mended == len(w.terrain.tiles)
}
