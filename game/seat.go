package game

// seatState is what a seat keeps from one tank to the next.
type seatState struct {
	gun, armour, engine int
	honours
	shots, deaths int
	lag           int    // ticks: see SetLag
	warnedAt      uint32 // the tick at which its shell last glanced off its own base, or 0
	kills, points []int  // by the kind destroyed
}

// seatPlayers gives every seat its lives and its first tank.
func (w *World) seatPlayers() {
	w.seats = make([]seatState, w.rules.Seats())
	for seat := range w.seats {
		w.seats[seat].kills, w.seats[seat].points = make([]int, len(kinds)), make([]int, len(kinds))
		standing := &w.view.Seats[seat]
		standing.Lives, w.seats[seat].engine = w.mode.lives, mutators[w.rules.Mutator].engine
		if seat < len(w.setup.Carry) && w.mode.staged {
			// Lives are topped up, so that no stage is begun without a fair chance.
			c := w.setup.Carry[seat]
			standing.Score = min(max(c.Score, 0), w.rules.TopScore)
			standing.Lives = min(max(c.Lives, w.mode.lives), MaxLives)
			w.seats[seat].gun = min(max(c.Gun, 0), MaxGun)
		}
		w.beginUpgraded(seat)
		w.spawnPlayer(seat, w.home(seat))
	}
}

func (w *World) spawnPlayer(seat int, at Point) {
	facing := North
	if w.mode.versus {
		facing = w.middle().Sub(at).Heading()
	}
	w.tanks[seat] = tankState{}
	w.view.Tanks[seat] = Tank{Life: Appearing, Kind: Player, Pos: at, Facing: facing, Radius: TankRadius, Gun: w.seats[seat].gun}
	w.fitOut(seat)
	w.rearm(seat)
	if mutators[w.rules.Mutator].armed {
		w.give(seat, arsenal[w.dice.IntN(len(arsenal))])
	}
}

// fitOut gives a seat's tank the seat's perks, and repairs it.
func (w *World) fitOut(seat int) {
	tank := &w.view.Tanks[seat]
	tank.Armour, tank.Engine = w.seats[seat].armour, w.seats[seat].engine
	tank.MaxHP = w.rules.PlayerHP + tank.Armour
	tank.HP = tank.MaxHP
}

func (w *World) middle() Point { return Point{w.rules.Width * halfCell, w.rules.Height * halfCell} }

// Handover gives a seat to another player, whose tally starts at nothing. The
// tank and its lives stay, and so does a score that counts toward a team's.
func (w *World) Handover(seat int) {
	s := &w.seats[seat]
	s.shots, s.deaths, s.warnedAt, s.honours = 0, 0, 0, honours{}
	clear(s.kills)
	clear(s.points)
	if !w.mode.teams {
		w.view.Seats[seat].Score = 0
	}
}

// recordKill settles the accounts of both tanks when one has destroyed the other.
// Destroying oneself or a teammate earns nothing.
func (w *World) recordKill(killer, victim int, with Item) {
	fallen, points := &w.view.Tanks[victim], w.referee.kill(w, killer, victim)
	w.countKill(with)
	if w.setup.Script != nil {
		w.noteKill(victim, with)
	}
	if w.isSeat(victim) {
		w.seats[victim].deaths++
		if !w.practice() {
			countDown(&w.view.Seats[victim].Lives)
		}
		for _, p := range w.powers {
			p.lose(w, victim)
		}
	}
	earned := w.isSeat(killer) && w.rules.TeamOf(killer) != w.rules.TeamOf(victim)
	if earned {
		if !w.rules.IsPart(fallen) {
			w.seats[killer].kills[fallen.Kind]++
		}
		w.seats[killer].points[fallen.Kind] += points
		w.addScore(killer, points)
	} else if w.mode.versus {
		points = 0
	}
	w.report(Event{Kind: Killed, Actor: killer, Target: victim, Unit: fallen.Kind, Item: with, Points: points, Pos: fallen.Pos})
	if w.isSeat(victim) {
		w.honourKill(killer, victim, earned)
	}
}

func (w *World) addScore(seat, points int) {
	w.view.Seats[seat].Score = min(w.view.Seats[seat].Score+points, w.rules.TopScore)
}

// nearestSeat returns the seat, of those that may, whose living tank is nearest
// to p and within reach px of it, or NoSlot.
func (w *World) nearestSeat(p Point, reach int, may func(seat int) bool) int {
	nearest, least := NoSlot, reach*reach
	for seat := range w.seats {
		tank := &w.view.Tanks[seat]
		if d := distanceSquared(tank.Pos, p); tank.Life == Alive && d < least && may(seat) {
			nearest, least = seat, d
		}
	}
	return nearest
}
