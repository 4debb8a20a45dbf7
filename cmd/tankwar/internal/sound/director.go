package sound

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"tankwar/game"
	"tankwar/maps"
)

// Speaker is what a Director needs of a Player.
type Speaker interface {
	Place(e Effect, gain, pan float64)
	Music(Song)
}

const (
	maxStep     = 30 // ticks: a picture that moves on by more has jumped, and what it passed is not heard
	treadTicks  = 7  // between two beats of the engine
	repeatTicks = 3  // an effect does not start again sooner, so that a volley is no louder than a shot
	lastSeconds = 5  // of a time limit, which are counted aloud

	nearby = 420.0 // px from the middle of the screen: within it sounds are at full strength
	widest = 0.8   // pan at that distance to the side
)

// Director makes the sounds of one match. It hears them in the difference
// between one picture and the next, so they cannot be out of step with it.
type Director struct {
	Biome maps.Biome // chooses the music of battle

	out    Speaker
	rules  *game.Rules
	own    []int
	last   *game.View // nil before the first frame
	tick   uint32
	centre game.Point
	holder game.Team         // who last held the hill where it is now
	heard  map[Effect]uint32 // the tick at which each last started
}

// NewDirector returns a director for a match in which those seats are played here.
func NewDirector(out Speaker, rules *game.Rules, own []int) *Director {
	return &Director{out: out, rules: rules, own: own, holder: game.NoTeam, heard: map[Effect]uint32{}}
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
		d.objective(&d.last.Objective, &v.Objective)
		d.hill(v)
		d.goal(v)
		for slot := range v.Tanks {
			d.tank(slot, &d.last.Tanks[slot], &v.Tanks[slot])
		}
		d.objects(v)
		for _, e := range events {
			d.event(v, e)
		}
	}
	d.last.CopyFrom(v)
}

// music changes the song only when the match enters another phase, so that a screen may choose its own in between.
func (d *Director) music(v *game.View) {
	song := songFor(v)
	if d.last != nil && song == songFor(d.last) {
		return
	}
	if bank, err := loadBank(); err == nil && bank.Songs[string(song)+"_"+d.Biome.String()] != nil {
		song += Song("_" + d.Biome.String())
	}
	d.out.Music(song)
}

func songFor(v *game.View) Song {
	switch {
	case v.InPlay(), v.Result == game.Running && v.Objective.Phase == game.RoundChoosing:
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
		if own {
			d.place("big_blast", is.Pos)
		} else {
			d.place(named(is.Kind.String()+"_blast", "blast"), is.Pos)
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
	if slot >= d.rules.Seats() {
		d.enemy(was, is)
	}
	if used := d.weapon(was, is); is.Firing && !was.Firing && !used {
		d.place(named(is.Kind.String()+"_shot", d.gun(is, own)), is.Pos)
	}
}

func (d *Director) gun(t *game.Tank, own bool) Effect {
	switch {
	case t.Flying:
		return "orb"
	case d.rules.Mode.Strafes():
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
		case bounced(d.last.Shots[i], shot):
			d.place("bounce", shot.Pos)
		case shot.State == d.last.Shots[i].State:
		case shot.State == game.InFlight && i >= d.rules.Seats()*d.rules.SeatShots:
			d.enemyShot(shot)
		case shot.State == game.Burst:
			d.place("brick", shot.Pos)
		case shot.State == game.Ricochet && !d.rules.Mode.Strafes(): // there every miss reaches the edge
			d.place("steel", shot.Pos)
		}
	}
	for i, pickup := range v.Pickups {
		if pickup.Item != game.NoItem && pickup.Pos != d.last.Pickups[i].Pos {
			d.place("item", pickup.Pos)
		}
	}
}

func (d *Director) event(v *game.View, e game.Event) {
	own := slices.Contains(d.own, e.Actor)
	switch {
	case e.Kind == game.BossArrived:
		d.play(named(e.Unit.String()+"_arrival", "boss"))
	case e.Kind == game.BaseFell:
		d.play("base")
	case e.Kind == game.BaseGrazed && own:
		d.play("warning")
	case e.Kind == game.RoundEnded && own:
		d.play("round_won")
	case e.Kind == game.RoundEnded:
		d.play("round_over")
	case e.Kind == game.PickedUp:
		d.pickup(e)
	case e.Kind == game.Exploded:
		d.place(named(e.Item.String()+"_blast", "barrel"), e.Pos)
	case e.Kind == game.Teleported:
		d.teleport(v, e)
	case e.Kind == game.Streak && own:
		d.play("streak")
	case e.Kind == game.Avenged && own:
		d.play("revenge")
	case flagEffects[e.Kind] != "":
		d.flag(e, v.Objective.Flags)
	}
}

// pickup plays a weapon being loaded, or else the effect of the power-up's name for everyone, or else the usual one.
func (d *Director) pickup(e game.Event) {
	switch effect := named(e.Item.String(), ""); {
	case e.Item.IsWeapon():
		d.place("armed", e.Pos)
	case effect != "":
		d.play(effect)
	default:
		d.place("pickup", e.Pos)
	}
}

// teleport plays a jump from whichever of its ends is nearer.
func (d *Director) teleport(v *game.View, e game.Event) {
	at := e.Pos
	if e.Actor >= 0 && e.Actor < len(v.Tanks) {
		if here, there := at.Sub(d.centre), v.Tanks[e.Actor].Pos.Sub(d.centre); there.Dot(there) < here.Dot(here) {
			at = v.Tanks[e.Actor].Pos
		}
	}
	d.place("teleport", at)
}

// named returns the effect with that name if there is a recipe for one, and otherwise usual.
func named(name string, usual Effect) Effect { return cmp.Or(effectsByName()[name], usual) }

// effectsByName lets named return a string other than its caller's, which can then be built without an allocation.
var effectsByName = sync.OnceValue(func() map[string]Effect {
	effects := map[string]Effect{}
	if bank, err := loadBank(); err == nil {
		for name := range bank.Effects {
			effects[name] = Effect(name)
		}
	}
	return effects
})

// due reports whether an effect last started at least so many ticks ago.
func (d *Director) due(e Effect, ticks uint32) bool {
	at, ever := d.heard[e]
	return !ever || d.tick-at >= ticks
}

// play plays an effect that is heard everywhere.
func (d *Director) play(e Effect) { d.place(e, d.centre) }

// place plays an effect from a point of the map. Beyond the screen it fades with distance.
func (d *Director) place(e Effect, at game.Point) {
	offset := at.Sub(d.centre)
	gain := math.Pow(min(nearby/math.Hypot(float64(offset.X), float64(offset.Y)), 1), 2)
	if gain < 0.05 || !d.due(e, repeatTicks) {
		return
	}
	d.heard[e] = d.tick
	d.out.Place(named(d.rules.Mode.String()+"_"+string(e), e), gain, widest*min(max(float64(offset.X)/nearby, -1), 1))
}
