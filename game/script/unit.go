package script

import (
	"cmp"
	"slices"
	"strings"

	"tankwar/game/internal/enemy"
	"tankwar/maps/cause"
)

// Body is how a unit gets about.
type Body uint8

// The bodies, in the order of the words that begin their definitions.
const (
	Flying   Body = iota // over the terrain
	Grounded             // among the tanks
	Riding               // on the unit that attaches it
)

var bodyWords = []string{"unit", "tank", "part"}

// Unit is something that a stage can bring in.
type Unit struct {
	Name string
	Look string // the name of a game.Kind, or of another sprite for units

	// A unit repeats its Lines until its next phase begins. The kinds of ground
	// tank are units with no Lines and no HP, whose figures the rules set.
	Lines              []Line
	Radius, HP, Points int

	Body     Body
	Title    Text    // what players call it, if not its Name
	Boss     bool    // its definition says so
	Drive    string  // the kind as which the computer drives and arms it, if it does
	Speed    int     // quarter pixels a tick, if it is driven at another speed than that kind's
	OrbSpeed int     // quarter pixels a tick, if not the usual
	Phases   []Phase // those after the first
}

// bossHP is how many hit points make any unit a boss.
const bossHP = 50

// IsBoss reports whether the unit is one by its definition, its hit points or its kind. A part never is.
func (u *Unit) IsBoss() bool {
	kind := cmp.Or(u.Drive, u.Look)
	return u.Body != Riding && (u.Boss || u.HP >= bossHP || slices.ContainsFunc(enemy.All, func(k enemy.Spec) bool { return k.Name == kind && k.Boss }))
}

// Phase is one more loop of a unit's lines.
type Phase struct {
	Percent int // of the unit's hit points at which it begins; 0 for when its parts are gone
	Lines   []Line
}

// Driven reports whether the computer drives the unit as one of its ground tanks.
func (u *Unit) Driven() bool { return u.Drive != "" }

// PhaseLines returns the lines of a phase, counted from 0.
func (u *Unit) PhaseLines(phase int) []Line {
	if phase == 0 {
		return u.Lines
	}
	return u.Phases[phase-1].Lines
}

// AllLines returns the lines of every phase.
func (u *Unit) AllLines() []Line {
	all := slices.Clone(u.Lines)
	for _, phase := range u.Phases {
		all = append(all, phase.Lines...)
	}
	return all
}

const (
	// MaxTitleBytes is the longest name that players see for a unit.
	MaxTitleBytes = 48

	// MaxDriveSpeed is the fastest that a unit is driven, in quarter pixels a tick.
	MaxDriveSpeed = 16

	drivenRadius     = 19 // px: every tank that is driven has the same
	maxOrbSpeed      = 4  // px a tick
	firstGroundTanks = 4
)

var (
	groundTanks = kindNames(true)
	looks       = slices.Concat(kindNames(false), groundTanks, enemy.Looks)

	// reserved are the names that no unit may take. The ground tanks that the
	// language began with are among them, and later ones are not, since a script
	// from before their time may use the name for a unit of its own.
	reserved = append([]string{"", everyUnit}, groundTanks[:firstGroundTanks]...)

	kindField  = cause.Errorf("script_kind", "kind of tank")
	speedField = cause.Errorf("script_speed", "the speed")
)

// kindNames lists the ground tanks, or the kinds that are only looks.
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
		units = append(units, Unit{Name: name, Look: name, Body: Grounded, Drive: name})
	}
	return units
}

// definition is a unit that is being read.
type definition struct {
	Unit
	loops    []int // by phase: the line that follows its last
	attaches bool  // some line so far gives it a part
}

// lines returns those of the phase that is being read.
func (d *definition) lines() *[]Line {
	if len(d.Phases) == 0 {
		return &d.Lines
	}
	return &d.Phases[len(d.Phases)-1].Lines
}

// opensUnit reports whether a line's first word begins a definition.
func opensUnit(word string) bool { return slices.Contains(bodyWords, word) }

// openUnit reads "unit, name, look, radius, hit points, points", or the same for a tank or a part.
func (p *parser) openUnit(f *fields) {
	u := Unit{Name: f.word(1), Look: f.word(2), Body: Body(slices.Index(bodyWords, f.word(0)))}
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
	p.open, p.openedAt = &definition{Unit: u, loops: []int{0}}, p.line
	p.defined = append(p.defined, u.Name)
}

// inUnit reads one line of the open definition.
func (p *parser) inUnit(f *fields) {
	switch d := p.open; f.word(0) {
	case "title":
		if d.Title = f.translated(); max(len(d.Title.English), len(d.Title.Chinese)) > MaxTitleBytes {
			f.fail(cause.Errorf("script_title_length", "a unit's title may be %d bytes at most", MaxTitleBytes))
		}
	case "boss":
		d.Boss = true
	case "drive":
		d.readDrive(f)
	case "orbs":
		d.OrbSpeed = int(f.decimal(1, speedField, 1, maxOrbSpeed) * 4)
		f.checkSpare(2)
	case "loop":
		d.loops[len(d.Phases)] = len(*d.lines())
	case "phase":
		d.readPhase(f)
	default:
		*d.lines() = append(*d.lines(), p.unitLine(f))
	}
}

// readDrive reads "drive, kind, px a tick".
func (d *definition) readDrive(f *fields) {
	if d.Body != Grounded || d.Radius != drivenRadius {
		f.fail(cause.Errorf("script_drive", `the computer drives only a "tank" of radius %d`, drivenRadius))
	}
	d.Drive = groundTanks[choose(f, 1, kindField, groundTanks)]
	if speed := f.decimal(2, speedField, 0, MaxDriveSpeed/4); speed > 0 {
		d.Speed = max(int(speed*4), 1)
	}
	f.checkSpare(3)
}

// readPhase reads "phase, percent".
func (d *definition) readPhase(f *fields) {
	percent := f.whole(1, percentField, 0, 99)
	if percent == 0 && !d.attaches {
		f.fail(cause.Errorf("script_phase", `this phase would begin when the unit's parts are gone, and it has none: give a percentage of its hit points, as in "phase, 50"`))
	}
	d.Phases, d.loops = append(d.Phases, Phase{Percent: percent}), append(d.loops, 0)
}

// closeUnit ends a definition, which replaces a built-in unit of the same name.
func (p *parser) closeUnit() error {
	d := p.open
	p.open = nil
	if d.Body == Flying && len(d.Lines) == 0 {
		return p.errorAt(p.openedAt, cause.Errorf("script_no_lines", "unit %q has no lines: give it one such as \"move, 100, 0, 1\"", d.Name))
	}
	d.Lines = looped(d.Lines, d.loops[0])
	for i := range d.Phases {
		d.Phases[i].Lines = looped(d.Phases[i].Lines, d.loops[i+1])
	}
	for phase := range d.loops {
		if err := p.checkFlow(d.PhaseLines(phase), true); err != nil {
			return err
		}
	}
	for _, l := range d.AllLines() {
		if err := d.checkAble(l); err != nil {
			return p.errorAt(l.source, err)
		}
	}
	if i := p.unitIndex(d.Name); i >= 0 {
		p.script.units[i] = d.Unit
	} else {
		p.script.units = append(p.script.units, d.Unit)
	}
	return nil
}

// looped returns lines that go on at line from after their last. If that is their end, they stay there.
func looped(lines []Line, from int) []Line {
	if from == 0 {
		return lines
	}
	back := Line{Action: Goto, X: from, source: lines[len(lines)-1].source}
	if from == len(lines) {
		back.Ticks = 1
	}
	return append(lines, back)
}

// linkUnits finds the units that other units' lines name. They may be defined after their use.
func (p *parser) linkUnits() error {
	for _, name := range p.defined {
		u := &p.script.units[p.unitIndex(name)]
		for phase := range len(u.Phases) + 1 {
			for i := range u.PhaseLines(phase) {
				if l := &u.PhaseLines(phase)[i]; l.BringsIn() {
					if err := p.link(l); err != nil {
						return p.errorAt(l.source, err)
					}
				}
			}
		}
	}
	return nil
}

func (p *parser) link(l *Line) error {
	if l.Unit = p.unitIndex(l.unitName); l.Unit < 0 {
		return cause.Errorf("script_unit", "unknown unit %.40q: define it, or use one of %s", l.unitName, p.unitNames())
	}
	if l.Action != Spawn && p.script.units[l.Unit].Body != Riding {
		return cause.Errorf("script_no_part", `%.40q cannot ride on a unit: begin its definition with "part"`, l.unitName)
	}
	return nil
}

// Cast returns the indices of the units that the stage can bring in, and that those can in turn.
func (s *Script) Cast() (cast []int) {
	met := make([]bool, len(s.units))
	meet := func(lines []Line) {
		for _, l := range lines {
			if l.BringsIn() && !met[l.Unit] {
				met[l.Unit], cast = true, append(cast, l.Unit)
			}
		}
	}
	meet(s.stage)
	for i := 0; i < len(cast); i++ { //nolint:intrange // the cast grows meanwhile
		meet(s.units[cast[i]].AllLines())
	}
	return cast
}
