package game

// Stats are counts over every tank in a match, for tuning and testing the AI.
type Stats struct {
	Shots int // shells and orbs fired
	Kills int

	FirstKill int // the ticks of play before it; 0 until there is one

	// By Item: how often it was taken, and the tanks destroyed with it.
	Pickups, KillsWith [maxItems]int

	// LongestStall is the most ticks on end for which a ground tank that was
	// free to drive neither moved nor damaged anything.
	LongestStall int
}

// Stats returns the counts so far.
func (w *World) Stats() Stats { return w.stats }

func (w *World) watchForStall(slot int, moved bool) {
	state := &w.tanks[slot]
	switch {
	case moved && w.isSeat(slot):
		w.stage.deeds.driving++
		fallthrough
	case moved || w.directed(slot) || w.view.Tanks[slot].Kind.Speed() == 0:
		state.stalled = 0
	case !w.view.Tanks[slot].Stunned && w.view.Tanks[slot].Charge == 0:
		state.stalled++
		w.stats.LongestStall = max(w.stats.LongestStall, state.stalled)
	}
}

// creditDamage notes that the tank in a slot has damaged something.
func (w *World) creditDamage(slot int) {
	if slot != NoSlot {
		w.tanks[slot].stalled = 0
	}
}

func (w *World) countKill(with Item) {
	if w.stats.Kills++; w.stats.Kills == 1 {
		w.stats.FirstKill = int(w.view.Tick) - CountdownTicks
	}
	w.stats.KillsWith[with]++
}
