package game

const (
	freezeTicks       = 8 * TicksPerSecond
	versusFreezeTicks = 3 * TicksPerSecond
)

// A freeze holds every tank that is not on its taker's team.
var freezeItem = itemSpec{name: "freeze", odds: 1, newPower: func(*Rules) power { return &freezePower{} }}

type freezePower struct {
	passive
	left int // ticks
}

func (p *freezePower) take(w *World, seat int) {
	w.view.Freeze, w.view.FreezeTeam, p.left = On, w.rules.Teams[seat], freezeTicks
	if w.mode.versus {
		p.left = versusFreezeTicks
	}
}

func (p *freezePower) tick(w *World) {
	countDown(&p.left)
	if w.view.Freeze = effectOf(p.left); p.left == 0 {
		w.view.FreezeTeam = 0
	}
}

func (p *freezePower) end(w *World) {
	p.left = 0
	p.tick(w)
}
