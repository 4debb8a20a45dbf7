package script

import (
	"slices"
	"strings"

	"tankwar/maps/cause"
)

// More actions of units. An offset is in px, for a unit that faces south.
const (
	MoveTo  Action = 64 + iota // arrive, after Ticks, at the offset X, Y from where it came in
	Chase                      // go after the nearest player at X subpixels a tick
	Rush                       // mark a lane toward the nearest player, ram along it, and stand dazed for Ticks
	Face                       // the game.Direction X, or FacePlayer
	ShotFan                    // three shots at the nearest player
	Spiral                     // a turning spray of shots, for all of its Ticks
	Shell                      // straight ahead, as are the next two
	Rocket
	Laser
	Lob    // at the offset X, Y from the nearest player
	Mine   // lay one
	Armour // wear the game.Plating X
	Cloak
	Show
	Attach // the part Unit, at the offset X, Y
	Trail  // the part Unit, behind the last that trails
	Spawn  // Unit, at the offset X, Y
)

// FacePlayer is the X of a line that turns a unit toward the nearest player.
const FacePlayer = 4

const maxOffset = 2000 // px

var (
	firstWords = []string{"wait", "goto", "move", "shot1", "shot3", "shot5", "shot12", "shot24", "shot12c", "shotaim"} // from Wait on
	laterWords = []string{                                                                                             // from MoveTo on
		"moveto", "chase", "rush", "face", "shotfan", "spiral", "shell", "rocket", "laser", "lob", "mine",
		"armour", "cloak", "show", "attach", "trail", "spawn",
	}

	faceWords   = []string{"north", "east", "south", "west", "player"}
	armourWords = []string{"none", "front", "sides", "all"}

	armourField = cause.Errorf("script_armour", "armour")
)

// BringsIn reports whether the line puts its Unit on the map.
func (l *Line) BringsIn() bool {
	return l.Action == Add || l.Action == Attach || l.Action == Trail || l.Action == Spawn
}

// unitAction returns the action that the line's first word names.
func (p *parser) unitAction(f *fields) Action {
	if i := slices.Index(firstWords, f.word(0)); i >= 0 {
		return Wait + Action(i)
	}
	if i := slices.Index(laterWords, f.word(0)); i >= 0 {
		return MoveTo + Action(i)
	}
	others := slices.Concat(firstWords[Shot1-Wait:], laterWords, []string{"title", "boss", "drive", "orbs", "loop", "phase"})
	f.fail(cause.Errorf("script_unit_action", "unknown action %.40q in unit %.40q: use move, wait, goto, %s or end",
		f.text(0), p.open.Name, strings.Join(others, ", ")))
	return Wait
}

// unitLine reads "action, ticks" and whatever more the action takes.
func (p *parser) unitLine(f *fields) Line {
	l := Line{Action: p.unitAction(f), source: p.line}
	switch l.Action {
	case Move:
		l.X, l.Y = f.speed(2, dxField), f.speed(3, dyField)
	case Goto:
		l.X = f.lineNumber(2)
	case MoveTo, Lob:
		l.X, l.Y = f.offset(2)
	case Chase:
		l.X = int(f.decimal(2, speedField, 0, maxSpeed) * Subpixels)
	case Face:
		l.X = choose(f, 2, facingField, faceWords)
	case Armour:
		l.X = choose(f, 2, armourField, armourWords)
	case Attach, Spawn:
		l.unitName = f.word(2)
		l.X, l.Y = f.offset(3)
	case Trail:
		l.unitName = f.word(2)
	}
	l.Ticks = f.ticks(1)
	p.open.attaches = p.open.attaches || l.Action == Attach || l.Action == Trail
	f.checkUnitLine(l)
	return l
}

// offset reads fields i and i+1.
func (f *fields) offset(i int) (dx, dy int) {
	return f.whole(i, dxField, -maxOffset, maxOffset), f.whole(i+1, dyField, -maxOffset, maxOffset)
}

// checkUnitLine looks for the slips that leave a unit's line valid, once it has been read as l.
func (f *fields) checkUnitLine(l Line) {
	f.checkComment(1)
	switch l.Action {
	case Move:
		f.checkSpare(4)
		f.checkMove(l)
	case Goto:
		const form = "goto, ticks, line"
		f.checkGoto(2, form)
		f.checkUnused(3, 3, form)
	case MoveTo, Lob:
		f.checkSpare(4)
	case Chase, Face, Armour, Trail:
		f.checkSpare(3)
	case Attach, Spawn:
		f.checkSpare(5)
	default:
		f.checkUnused(2, 3, f.word(0)+", ticks")
	}
}

// checkAble refuses a line that the unit's body cannot follow.
func (u *Unit) checkAble(l Line) error {
	moves := l.Action == Move || l.Action == MoveTo || l.Action == Chase || l.Action == Rush
	carries := l.Action == Attach || l.Action == Trail
	switch {
	case u.Body == Riding && (moves || carries):
		return cause.Errorf("script_part_line", "a part rides on its unit, so it cannot move or have parts")
	case u.Driven() && (moves || carries || l.Action == Face):
		return cause.Errorf("script_driven_line", `the computer drives this tank, so its lines cannot steer it or give it parts: leave out this line or "drive"`)
	case u.Body == Flying && l.Action == Rush:
		return cause.Errorf("script_flying_line", `only a "tank" can rush`)
	case (l.Action == MoveTo || l.Action == Chase || l.Action == Spiral) && l.Ticks == 0:
		return cause.Errorf("script_needs_ticks", "this action lasts for its ticks, so give it some")
	}
	return nil
}
