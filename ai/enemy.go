package ai

import (
	"tankwar/game"
	"tankwar/game/script"
)

// sightRange is the farthest, in px, that an enemy aims at a player. The camera
// keeps that much in view ahead of a tank, so nobody is sniped from off screen.
const sightRange = 5 * game.CellSize

// glanceSteps is how often an enemy checks whether a target is lined up.
var glanceSteps = [...]int{game.Easy: 24, game.Normal: 12, game.Hard: 5}

// habits holds the ways in which a ground tank may choose its keys. Each kind names one.
var habits = map[string]func(*enemy) game.Input{
	"wander":  (*enemy).wander,
	"hunt":    (*enemy).hunt,
	"pursue":  (*enemy).pursue,
	"sow":     (*enemy).sow,
	"snipe":   (*enemy).snipe,
	"bombard": (*enemy).bombard,
	"advance": (*enemy).advance,
	"stalk":   (*enemy).stalk,
	"tend":    (*enemy).tend,
	"sap":     (*enemy).sap,
	"still":   func(*enemy) game.Input { return 0 },
}

// Enemies drives all the computer's ground tanks in one match.
type Enemies struct{ tanks []*enemy }

// enemy drives whichever tank is in one slot.
type enemy struct {
	scene
	habit func(*enemy) game.Input // nil until a tank in the slot can act
	steps int                     // the beat that its habits run on

	want    game.Direction // a turn to make at the next cell where it is possible
	wanting bool

	pushedAt game.Point
	pushed   int // steps for which it has tried to leave there

	pivot int // steps for which a bulwark has been about to turn

	route  *navigator
	detour detour
}

// NewEnemies returns the drivers for a match with these rules.
func NewEnemies(r *game.Rules, seed uint64) *Enemies {
	all := &Enemies{}
	for i := range r.GroundSlots() {
		e := &enemy{scene: newScene(r, r.Seats()+i, seed)}
		e.route = newNavigator(&e.scene, bossBudget, 0)
		all.tanks = append(all.tanks, e)
	}
	return all
}

// Drive sets the keys of the enemy slots. Call it once before each Step.
func (all *Enemies) Drive(v *game.View, t *game.Terrain, in *game.Inputs) {
	for _, e := range all.tanks {
		e.look(v, t)
		in[e.slot] = e.drive()
	}
}

func (e *enemy) drive() game.Input {
	if e.me.Life != game.Alive {
		e.habit = nil
	}
	if !e.view.CanAct(e.rules, e.slot) {
		return 0
	}
	if e.habit == nil {
		// Each starts at another point of the beat, so that they do not act in unison.
		e.habit, e.steps, e.wanting, e.detour = habits[e.me.Kind.Habit()], e.dice.IntN(huntSteps), false, detour{}
		e.route.forget()
		if e.view.Objective.Role(e.slot) == script.Quarry {
			e.habit = (*enemy).flee
		}
	}
	e.steps++
	if player, behind := e.leftBehind(); behind {
		return e.approach(player)
	}
	return e.habit(e)
}

// drivingTo returns the keys for driving along d. It fires if asked to, or on
// seeing a target lined up, but never at a player too far off to see who did.
func (e *enemy) drivingTo(d game.Direction, fire bool) game.Input {
	glance := e.steps%glanceSteps[e.rules.Difficulty] == 0
	if !e.me.Loaded || !fire && !glance {
		return d.Key()
	}
	for seat := range e.rules.Seats() + e.rules.Allies {
		player := &e.view.Tanks[seat]
		ahead, aside := e.bearing(player.Pos, d)
		if player.Life != game.Alive || ahead < 0 || aside > game.TankRadius+shellReach {
			continue
		}
		if ahead > sightRange && e.wallInLine(d, ahead).cell == 0 {
			return d.Key()
		}
		fire = fire || ahead <= sightRange && e.seesFoe(seat) && !e.wallInLine(d, ahead).cell.Object().Hard
	}
	if base, ok := e.nearestBase(false); ok {
		ahead, aside := e.bearing(base, d)
		fire = fire || ahead > 0 && ahead <= sightRange && aside <= quarter && !e.wallInLine(d, ahead).cell.Object().Hard
	}
	if fire {
		return d.Key() | game.KeyFire
	}
	return d.Key()
}

// nearestPlayer returns where the nearest player or vehicle of theirs is, among those in sight unless hidden ones count too.
func (e *enemy) nearestPlayer(hiddenToo bool) (at game.Point, found bool) {
	for seat := range e.rules.Seats() + e.rules.Allies {
		player := &e.view.Tanks[seat]
		if (e.seesFoe(seat) || hiddenToo && player.Life == game.Alive) &&
			(!found || span(player.Pos, e.me.Pos) < span(at, e.me.Pos)) {
			at, found = player.Pos, true
		}
	}
	return at, found
}
