package script

import (
	"slices"
	"strings"

	"tankwar/game/internal/enemy"
	"tankwar/maps/cause"
)

// Unit is something that a stage can bring in.
type Unit struct {
	Name string
	Look string // the name of a game.Kind

	// A unit with no Lines is a ground tank, which the computer drives and whose
	// figures the rules set. Any other flies, and repeats its lines for ever.
	Lines              []Line
	Radius, HP, Points int
}

// Driven reports whether the computer drives the unit as one of its ground tanks.
func (u *Unit) Driven() bool { return u.Lines == nil }

var (
	volleys = []string{"shot1", "shot3", "shot5", "shot12", "shot24", "shot12c", "shotaim"} // from Shot1 on

	groundTanks = kindNames(true)
	looks       = append(kindNames(false), groundTanks...)

	// reserved are the names that no unit may take. The ground tanks that the
	// language began with are among them, and later ones are not, since a script
	// from before their time may use the name for a unit of its own.
	reserved = append([]string{"", everyUnit}, groundTanks[:firstGroundTanks]...)
)

const firstGroundTanks = 4

// kindNames lists the ground tanks, or the looks that only aircraft have.
func kindNames(drives bool) (names []string) {
	for _, kind := range enemy.All {
		if kind.Drives() == drives {
			names = append(names, kind.Name)
		}
	}
	return names
}

// kindUnits returns a unit for each kind of ground tank.
func kindUnits() (units []Unit) {
	for _, name := range groundTanks {
		units = append(units, Unit{Name: name, Look: name})
	}
	return units
}

// opensUnit reports whether a line's first word begins a definition.
func opensUnit(word string) bool { return word == "unit" }

// inUnit reads one line of the open definition.
func (p *parser) inUnit(f *fields) { p.open.Lines = append(p.open.Lines, p.unitLine(f)) }

// openUnit reads "unit, name, look, radius, hit points, points".
func (p *parser) openUnit(f *fields) {
	u := &Unit{Name: f.word(1), Look: f.word(2)}
	switch {
	case slices.Contains(reserved, u.Name):
		f.fail(cause.Errorf("script_name", "a unit cannot be called %q: choose another name", u.Name))
	case slices.Contains(p.defined, u.Name):
		f.fail(cause.Errorf("script_twice", "unit %.40q is defined twice", u.Name))
	case !slices.Contains(looks, u.Look):
		f.fail(cause.Errorf("script_look", "unknown look %.40q: use one of %s", f.text(2), strings.Join(looks, ", ")))
	}
	u.Radius = f.whole(3, radiusField, minRadius, MaxRadius)
	u.HP = f.whole(4, hpField, 1, MaxHP)
	u.Points = f.whole(5, pointsField, 0, maxPoints)
	f.checkSpare(6)
	p.open, p.openedAt = u, p.line
	p.defined = append(p.defined, u.Name)
}

// unitLine reads "action, ticks, dx, dy".
func (p *parser) unitLine(f *fields) Line {
	l := Line{source: p.line}
	switch action := f.word(0); {
	case action == "move":
		l.Action, l.X, l.Y = Move, f.speed(2, dxField), f.speed(3, dyField)
	case action == "wait":
		l.Action = Wait
	case action == "goto":
		l.Action, l.X = Goto, f.lineNumber(2)
	case slices.Contains(volleys, action):
		l.Action = Shot1 + Action(slices.Index(volleys, action))
	default:
		f.fail(cause.Errorf("script_unit_action", "unknown action %.40q in unit %.40q: use move, wait, goto, %s or end",
			f.text(0), p.open.Name, strings.Join(volleys, ", ")))
	}
	l.Ticks = f.ticks(1)
	f.checkUnitLine(l)
	return l
}

// closeUnit ends a definition, which replaces a built-in unit of the same name.
func (p *parser) closeUnit() error {
	u := *p.open
	p.open = nil
	if len(u.Lines) == 0 {
		return p.errorAt(p.openedAt, cause.Errorf("script_no_lines", "unit %q has no lines: give it one such as \"move, 100, 0, 1\"", u.Name))
	}
	if i := p.unitIndex(u.Name); i >= 0 {
		p.script.units[i] = u
	} else {
		p.script.units = append(p.script.units, u)
	}
	return p.checkFlow(u.Lines, true)
}
