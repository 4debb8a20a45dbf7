package game

// firstStreak is the fewest kills in one life that are called out. Every second one after is too.
const firstStreak = 3

// honours is what a seat may be praised for at the end.
type honours struct {
	hits       int
	streak     int // players destroyed by its present tank
	bestStreak int
	revenges   int
	nemesis    int // 1 + the seat that last destroyed it, until that is avenged
}

func (w *World) countShot(seat int) {
	w.seats[seat].shots++
	w.stage.deeds.shots++
}

func (w *World) countHit(attacker, target int) {
	if w.isSeat(attacker) && w.rules.TeamOf(attacker) != w.rules.TeamOf(target) {
		w.seats[attacker].hits++
		w.stage.deeds.hits++
	}
	w.stage.deeds.hurt = w.stage.deeds.hurt || w.isSeat(target)
}

// honourKill notes the fall of a player, which a foe may have earned.
func (w *World) honourKill(killer, victim int, earned bool) {
	w.seats[victim].streak = 0
	if !earned {
		return
	}
	w.seats[victim].nemesis = killer + 1
	h, at := &w.seats[killer].honours, w.view.Tanks[victim].Pos
	if h.nemesis == victim+1 {
		h.nemesis, h.revenges = 0, h.revenges+1
		w.report(Event{Kind: Avenged, Actor: killer, Target: victim, Pos: at})
	}
	if w.view.Tanks[killer].Life != Alive {
		return // its shot has outlived it
	}
	h.streak++
	h.bestStreak = max(h.bestStreak, h.streak)
	if h.streak >= firstStreak && (h.streak-firstStreak)%2 == 0 {
		w.report(Event{Kind: Streak, Actor: killer, Target: NoSlot, Points: h.streak, Pos: at})
	}
}
