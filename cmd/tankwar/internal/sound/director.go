package sound

import (
	"math"
	"slices"

	"tankwar/game"
)

// Speaker is what a Director needs of a Player.
type Speaker interface {
	Place(e Effect, gain, pan float64)
	Music(Song)
}

const (
	maxStep     = 30  // ticks: a picture that moves on by more has jumped, and what it passed is not heard
	treadTicks  = 7   // between two beats of the engine
	repeatTicks = 3   // an effect does not start again sooner, so that a volley is no louder than a shot
	cueTicks    = 120 // a cue and its event tell of the same thing: whichever comes second is dropped
	lastSeconds = 5   // of a time limit, which are counted aloud

	nearby = 420.0 // px from the middle of the screen: within it sounds are at full strength
	widest = 0.8   // pan at that distance to the side
)

// The effects that a host may also ask for by name.
const (
	bossArrives Effect = "boss"
	baseFalls   Effect = "base"
)

// Director makes the sounds of one match. It hears them in the difference
// between one picture and the next, so they cannot be out of step with it.
type Director struct {
	out    Speaker
	rules  *game.Rules
	own    []int
	last   *game.View // nil before the first frame
	tick   uint32
	centre game.Point
	heard  map[Effect]uint32 // the tick at which each last started
}

// NewDirector returns a director for a match in which those seats are played here.
func NewDirector(out Speaker, rules *game.Rules, own []int) *Director {
	return &Director{out: out, rules: rules, own: own, heard: map[Effect]uint32{}}
}

// Frame takes the picture now on screen, the events that came with it, and the
// point of the map that is in the middle of the screen.
func (d *Director) Frame(v *game.View, events []game.Event, centre game.Point) {
	if v == nil {
		return
	}
	d.tick, d.centre = v.Tick, centre
	d.music(v)
	if d.last == nil {
		d.last = game.NewView(d.rules)
		if v.Tick < maxStep {
			d.play("count")
		}
	} else if v.Tick-d.last.Tick <= maxStep {
		d.count(v)
		for slot := range v.Tanks {
			d.tank(slot, &d.last.Tanks[slot], &v.Tanks[slot])
		}
		d.objects(v)
		for _, e := range events {
			d.event(e)
		}
	}
	d.last.CopyFrom(v)
}

// Cue plays a sound that the host has named. An unknown name is ignored.
func (d *Director) Cue(name string) {
	if e := Effect(name); (e == bossArrives || e == baseFalls) && d.due(e, cueTicks) {
		d.play(e)
	}
}

// music speaks only when the match enters another phase, so that a screen may overrule it.
func (d *Director) music(v *game.View) {
	if song := songFor(v); d.last == nil || song != songFor(d.last) {
		d.out.Music(song)
	}
}

func songFor(v *game.View) Song {
	switch {
	case v.InPlay():
		return Battle
	case v.Result == game.Won:
		return Victory
	case v.Result == game.Lost:
		return Defeat
	default:
		return Silence
	}
}

func (d *Director) count(v *game.View) {
	const start = game.CountdownTicks / game.TicksPerSecond
	second := int(v.Tick / game.TicksPerSecond)
	if second == int(d.last.Tick/game.TicksPerSecond) || v.Result != game.Running {
		return
	}
	switch left := start + d.rules.TimeLimit - second; {
	case second == start:
		d.play("go")
	case second < start, left > 0 && left <= lastSeconds:
		d.play("count")
	}
}

func (d *Director) tank(slot int, was, is *game.Tank) {
	own := slices.Contains(d.own, slot)
	switch {
	case is.Life == game.Appearing && was.Life != game.Appearing:
		d.place("appear", is.Pos)
	case is.Life == game.Exploding && was.Life != game.Exploding:
		if own || is.Kind == game.Boss || is.Kind == game.Gunship {
			d.place("big_blast", is.Pos)
		} else {
			d.place("blast", is.Pos)
		}
	case is.Life != game.Alive || was.Life != game.Alive:
	case is.HP < was.HP && own:
		d.place("hurt", is.Pos)
	case is.HP < was.HP, is.Stunned && !was.Stunned:
		d.place("hit", is.Pos)
	case own && is.Slide > 0 && is.Slide < was.Slide && d.due("skid", game.MaxSlide):
		d.place("skid", is.Pos)
	case own && is.Pos != was.Pos && d.due("tread", treadTicks):
		d.place("tread", is.Pos)
	}
	if is.Firing && !was.Firing {
		d.place(d.gun(is, own), is.Pos)
	}
}

func (d *Director) gun(t *game.Tank, own bool) Effect {
	switch {
	case t.Flying:
		return "orb"
	case d.rules.Mode == game.Raid:
		return "rapid_shot"
	case !own:
		return "enemy_shot"
	case t.Gun == game.MaxGun:
		return "heavy_shot"
	default:
		return "shot"
	}
}

func (d *Director) objects(v *game.View) {
	for i, shot := range v.Shots {
		switch {
		case shot.State == d.last.Shots[i].State:
		case shot.State == game.Burst:
			d.place("brick", shot.Pos)
		case shot.State == game.Ricochet && d.rules.Mode != game.Raid: // where every miss reaches the edge
			d.place("steel", shot.Pos)
		}
	}
	for i, pickup := range v.Pickups {
		if pickup.Item != game.NoItem && pickup.Pos != d.last.Pickups[i].Pos {
			d.place("item", pickup.Pos)
		}
	}
}

func (d *Director) event(e game.Event) {
	switch {
	case e.Kind == game.BossArrived:
		d.Cue(string(bossArrives))
	case e.Kind == game.BaseFell:
		d.Cue(string(baseFalls))
	case e.Kind != game.PickedUp:
	case e.Item == game.FreezeItem:
		d.play("freeze")
	case e.Item == game.BombItem:
		d.play("big_blast")
	case e.Item == game.FortifyItem:
		d.place("fortify", e.Pos)
	case e.Item == game.LifeItem:
		d.place("life", e.Pos)
	default:
		d.place("pickup", e.Pos)
	}
}

// due reports whether an effect last started at least so many ticks ago.
func (d *Director) due(e Effect, ticks uint32) bool {
	at, ever := d.heard[e]
	return !ever || d.tick-at >= ticks
}

func (d *Director) play(e Effect) { d.place(e, d.centre) }

// place plays an effect from a point of the map. Beyond the screen it fades with distance.
func (d *Director) place(e Effect, at game.Point) {
	offset := at.Sub(d.centre)
	gain := math.Pow(min(nearby/math.Hypot(float64(offset.X), float64(offset.Y)), 1), 2)
	if gain < 0.05 || !d.due(e, repeatTicks) {
		return
	}
	d.heard[e] = d.tick
	d.out.Place(e, gain, widest*min(max(float64(offset.X)/nearby, -1), 1))
}
