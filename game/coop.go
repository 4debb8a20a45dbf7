package game

// coopDeck is the deck of the first modes against the computer. It stays as it is.
var coopDeck = []Item{GunItem, GunItem, GunItem, ShieldItem, ShieldItem, FreezeItem, BombItem, FortifyItem, LifeItem}

// coopReferee runs a match against the computer.
type coopReferee struct{}

func (coopReferee) open(*World) {}

func (coopReferee) tick(*World) {}

func (coopReferee) kill(w *World, _, victim int) int { return w.tanks[victim].points }

func (coopReferee) spawn(w *World, seat int) Point { return w.home(seat) }

// judge finds the match lost with any base or the last life, and otherwise leaves it to the stage.
func (coopReferee) judge(w *World) (Result, Team) {
	fallen, _ := w.basesFallen(0)
	w.verdict.baseFell = fallen > 0
	switch {
	case w.verdict.baseFell || !w.playersLeft():
		return Lost, EnemyTeam
	case w.stage.verdict == Lost:
		return Lost, EnemyTeam
	case w.stage.verdict == Won || w.stageCleared():
		return Won, 0
	}
	return Running, NoTeam
}

// playersLeft reports whether any player still has a life.
func (w *World) playersLeft() bool {
	for _, seat := range w.view.Seats {
		if seat.Lives > 0 {
			return true
		}
	}
	return false
}
