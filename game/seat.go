package game

// seatState is what a seat keeps from one tank to the next.
type seatState struct {
	gun           int
	shots, deaths int
	warnedAt      uint32 // the tick at which its shell last glanced off its own base, or 0
	kills, points []int  // by the kind destroyed
}

// seatPlayers gives every seat its lives and its first tank.
func (w *World) seatPlayers() {
	w.seats = make([]seatState, w.rules.Seats())
	for seat := range w.seats {
		w.seats[seat].kills, w.seats[seat].points = make([]int, len(kinds)), make([]int, len(kinds))
		standing := &w.view.Seats[seat]
		standing.Lives = w.mode.lives
		if seat < len(w.setup.Carry) && w.mode.staged {
			// Lives are topped up, so that no stage is begun without a fair chance.
			c := w.setup.Carry[seat]
			standing.Score = min(max(c.Score, 0), w.rules.TopScore)
			standing.Lives = min(max(c.Lives, w.mode.lives), MaxLives)
			w.seats[seat].gun = min(max(c.Gun, 0), MaxGun)
		}
		w.spawnPlayer(seat, w.sites.home[seat])
	}
}

func (w *World) spawnPlayer(seat int, at Point) {
	facing := North
	if w.mode.versus {
		facing = w.towardMiddle(at)
	}
	w.tanks[seat] = tankState{}
	w.view.Tanks[seat] = Tank{
		Life: Appearing, Kind: Player, Pos: at, Facing: facing, Radius: TankRadius,
		HP: w.rules.PlayerHP, MaxHP: w.rules.PlayerHP, Gun: w.seats[seat].gun,
	}
}

func (w *World) towardMiddle(from Point) Direction {
	return Point{w.rules.Width * halfCell, w.rules.Height * halfCell}.Sub(from).Heading()
}

// Handover gives a seat to another player, whose tally starts at nothing. The
// tank and its lives stay, and so does a score that counts toward a team's.
func (w *World) Handover(seat int) {
	s := &w.seats[seat]
	s.shots, s.deaths, s.warnedAt = 0, 0, 0
	clear(s.kills)
	clear(s.points)
	if !w.mode.teams {
		w.view.Seats[seat].Score = 0
	}
}

// recordKill settles the accounts of both tanks when one has destroyed the other.
func (w *World) recordKill(killer, victim int) {
	fallen, points := &w.view.Tanks[victim], w.referee.kill(w, killer, victim)
	w.stats.Kills++
	if w.isSeat(victim) {
		w.seats[victim].deaths++
		countDown(&w.view.Seats[victim].Lives)
		for _, p := range w.powers {
			p.lose(w, victim)
		}
	}
	if w.isSeat(killer) {
		w.seats[killer].kills[fallen.Kind]++
		w.seats[killer].points[fallen.Kind] += points
		w.addScore(killer, points)
	}
	w.report(Event{Kind: Killed, Actor: killer, Target: victim, Unit: fallen.Kind, Points: points, Pos: fallen.Pos})
}

func (w *World) addScore(seat, points int) {
	w.view.Seats[seat].Score = min(w.view.Seats[seat].Score+points, w.rules.TopScore)
}
