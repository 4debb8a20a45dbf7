package game

import (
	"slices"

	"tankwar/game/script"
)

// Horde is waves of enemies without end.
const Horde Mode = 9

// In horde, the players hold out against ever larger and tougher waves. After
// each, everyone chooses an upgrade and the fallen come back.
var hordeMode = modeSpec{
	name:     "horde",
	minSeats: 1, seats: 4,
	defaultMap:    "laststand",
	defaultScript: "horde",
	playerHP:      2,
	lives:         3,
	crowd:         4,
	gear:          true,
	deck:          coopDeck,
	prepare: func(_ *Setup, r *Rules) error {
		r.Rounds, r.OfferSlots = maxRounds, len(choiceKeys)
		return nil
	},
	newReferee: func() referee { return &hordeReferee{} },
}

const (
	clearedTicks  = 3 * TicksPerSecond / 2 // for which a beaten wave is shown
	choosingTicks = 5 * TicksPerSecond
	arrivalTicks  = 40 // between enemies in the first wave; later ones come sooner

	bossWaves  = 4 // every so many waves bring bosses
	toughWaves = 4 // every so many, each enemy has one more hit point
)

// choiceKeys choose among the offers, in their order.
var choiceKeys = [...]Input{KeyLeft, KeyUp, KeyRight}

// upgrades are what is offered between waves, beside a weapon if there is the arsenal.
var upgrades = [...]Item{GunItem, ArmourItem, EngineItem, LifeItem}

// Upgrades lists the items, weapons aside, that players are offered between waves or stages.
func Upgrades() []Item { return slices.Clone(upgrades[:]) }

type hordeReferee struct {
	coopReferee
	toCome int // in this wave
	left   int // ticks until the next enemy comes, or the phase ends
}

func (r *hordeReferee) tick(w *World) {
	o := &w.view.Objective
	countDown(&r.left)
	switch {
	case o.Round == 0:
		r.nextWave(w)
	case o.Phase == RoundOn:
		r.attack(w)
	case o.Phase == RoundOver && r.left == 0:
		r.offer(w)
	case o.Phase == RoundChoosing:
		r.choose(w)
	}
	if o.Clock = 0; o.Phase != RoundOn {
		o.showClock(r.left)
	}
	w.view.EnemiesLeft = min(r.toCome, MaxEnemiesLeft)
}

func (r *hordeReferee) nextWave(w *World) {
	o := &w.view.Objective
	o.Round, o.Phase = min(o.Round+1, maxRounds), RoundOn
	r.toCome = 3 + len(w.seats) + o.Round*(2+len(w.seats))/3
}

// attack brings the wave's enemies in, and ends it with the last of them.
func (r *hordeReferee) attack(w *World) {
	wave := w.view.Objective.Round
	if r.toCome == 0 && !w.anyLeft(script.AllUnits) {
		w.view.Objective.Phase, r.left = RoundOver, clearedTicks
		w.report(Event{Kind: RoundEnded, Actor: NoSlot, Target: NoSlot})
	}
	if r.toCome == 0 || r.left > 0 || w.enemySlot(true) == NoSlot {
		return
	}
	kind := r.draw(w, wave)
	unit := slices.IndexFunc(w.setup.Script.Units(), func(u script.Unit) bool { return u.HP == 0 && u.Look == kind.String() })
	tank := &w.view.Tanks[w.bringIn(script.Line{Action: script.Add, Unit: unit})]
	tank.MaxHP = min(tank.MaxHP+(wave-1)/toughWaves, MaxHP)
	tank.HP = tank.MaxHP
	r.toCome, r.left = r.toCome-1, max(arrivalTicks-2*wave, arrivalTicks/4)
}

// draw chooses the next enemy. Scouts give way to racers and hunters as the waves go on.
func (r *hordeReferee) draw(w *World, wave int) Kind {
	if wave%bossWaves == 0 && r.toCome <= wave/bossWaves+len(w.seats)/3 {
		return Boss
	}
	switch roll := w.dice.IntN(2 + min(wave, 10)); {
	case roll < 3:
		return Scout
	case roll%2 == 1:
		return Racer
	}
	return Hunter
}

// offer brings back the fallen, and draws three different upgrades.
func (r *hordeReferee) offer(w *World) {
	o := &w.view.Objective
	o.Phase, r.left = RoundChoosing, choosingTicks
	first := w.dice.IntN(len(upgrades))
	for i := range o.Offers {
		o.Offers[i] = upgrades[(first+i)%len(upgrades)]
	}
	if w.rules.Arsenal {
		o.Offers[len(o.Offers)-1] = arsenal[w.dice.IntN(len(arsenal))]
	}
	for seat := range w.seats {
		standing := &w.view.Seats[seat]
		standing.Choice, standing.Lives = 1, max(standing.Lives, 1)
		if life := w.view.Tanks[seat].Life; life != Alive && life != Appearing {
			w.spawnPlayer(seat, r.spawn(w, seat))
		}
		w.fitOut(seat)
	}
}

// choose follows the players' keys, and hands out what they have chosen when the time is up.
func (r *hordeReferee) choose(w *World) {
	for seat := range w.seats {
		standing := &w.view.Seats[seat]
		if i := slices.Index(choiceKeys[:], w.held[seat]&arrowKeys); i >= 0 {
			standing.Choice = i
		}
		if r.left == 0 {
			item := w.view.Objective.Offers[standing.Choice]
			standing.Choice = 0
			w.report(Event{Kind: PickedUp, Actor: seat, Target: NoSlot, Item: item, Pos: w.view.Tanks[seat].Pos})
			w.give(seat, item)
		}
	}
	if r.left == 0 {
		clear(w.view.Objective.Offers)
		r.nextWave(w)
	}
}
