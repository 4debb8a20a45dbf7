package script

import (
	"slices"
	"strings"
	"unicode"

	"tankwar/maps"
	"tankwar/maps/cause"
)

// compass names the ways that a sentry may face, each a step of one cell.
var (
	compass      = []string{"north", "east", "south", "west"}
	compassSteps = []maps.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}
)

// declaration reads a line that the stage does not run, and reports false for any other.
func (p *parser) declaration(f *fields) bool {
	switch word := f.word(0); {
	case slices.Contains(headerWords, word):
		p.headerLine(f)
	case word == "place":
		p.placeLine(f)
	case word == "route":
		p.routeLine(f)
	case word == "label":
		p.labelLine(f)
	default:
		return false
	}
	return true
}

// stageLine reads a line outside the definitions of units.
func (p *parser) stageLine(f *fields) {
	if p.declaration(f) {
		return
	}
	l := Line{source: p.line}
	switch word := f.word(0); word {
	case "print", "wait", "goto":
		p.timedLine(f, &l)
	case "until":
		l.Action = Until
		p.condition(f, 1, &l)
	case "if":
		l.Action = If
		p.wantLabel(f.word(1))
		p.condition(f, 2, &l)
	case "when", "repeat":
		p.openBlock(f, &l)
	case "end":
		p.closeBlock(f, &l)
	case "goal":
		p.goalLine(f, &l)
	default:
		if role := slices.Index(roleWords, word); role >= 0 {
			p.addLine(f, Role(role), &l)
		} else {
			p.actionLine(f, &l)
		}
	}
	p.script.stage = append(p.script.stage, l)
}

// timedLine reads "action, object, ticks, x".
func (p *parser) timedLine(f *fields, l *Line) {
	switch object := f.word(1); {
	case f.word(0) == "print":
		l.Action, l.Banner = Print, p.banner(f)
	case f.word(0) == "goto":
		l.Action, l.X = Goto, f.lineNumber(3)
	case object == "":
		l.Action = Wait
	default:
		l.Action = WaitFor
		p.wantUnit(object)
	}
	l.Ticks = f.ticks(2)
	if l.Action == Goto && p.labelled && f.word(1) != "" && !f.isNumber(1) {
		p.wantLabel(f.word(1))
		f.checkEnd(3)
	} else {
		f.checkStageLine(*l)
	}
}

// addLine reads "role, unit, ticks, where". For an add line, that may be x and y.
func (p *parser) addLine(f *fields, role Role, l *Line) {
	l.Action, l.Role = Add, role
	p.wantUnit(f.word(1))
	if role != Plain && !role.Guards() {
		p.outsideBlocks(f)
	}
	if role == Plain && (f.text(3) == "" || f.isNumber(3)) {
		l.X, l.Y, l.Ticks = f.coordinate(3, xField), f.coordinate(4, yField), f.ticks(2)
		f.checkStageLine(*l)
		return
	}
	l.Ticks = f.ticks(2)
	if role != Sentry {
		p.wantSite(f, 3)
		f.checkEnd(4)
		return
	}
	p.wantPlace(f, 3)
	p.wantFacings(f, 4)
}

// actionLine reads a line that acts at once.
func (p *parser) actionLine(f *fields, l *Line) {
	end := 1
	switch f.word(0) {
	case "task":
		l.Action, l.Text, end = Task, p.text(f), len(f.values)
	case "say":
		l.Action, l.Text, end = Say, p.text(f), len(f.values)
	case "lose":
		l.Action, l.Text, end = Lose, p.text(f), len(f.values)
	case "win":
		l.Action = Win
	case "harder":
		l.Action = Harder
	case "alarm":
		l.Action = Alarm
	case "drop":
		l.Action, l.Item, end = Drop, f.word(1), 3
		p.useItem(l.Item)
		p.wantPlace(f, 2)
	case "set":
		l.Action, l.Cell, end = Set, f.cell(2), 3
		p.wantPlace(f, 1)
	case "respawn":
		l.Action, end = Respawn, 2
		p.wantPlace(f, 1)
	case "checkpoint":
		l.Action, p.script.header.Checkpoint, end = Checkpoint, true, 2
		if f.text(1) != "" { // with no place, the players come back at their starts
			p.wantPlace(f, 1)
		}
		p.once(f, "checkpoint")
		p.outsideBlocks(f)
	default:
		f.fail(cause.Errorf("script_action", "unknown action %.40q: a line begins with a word such as add, print, wait, goto, goal, when or unit", f.text(0)))
	}
	f.checkEnd(end)
}

// cell returns the object that field i names, of those that a stage may lay.
func (f *fields) cell(i int) maps.Cell {
	cells := slices.DeleteFunc(maps.Objects(), isFixed)
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.Name()
	}
	return cells[choose(f, i, cellField, names)]
}

func (p *parser) banner(f *fields) int {
	text := strings.Join(strings.Fields(f.text(1)), " ")
	switch i := slices.Index(p.script.banners, text); {
	case text == "":
		return 0
	case i >= 0:
		return i + 1
	case len(text) > MaxBannerBytes:
		f.fail(cause.Errorf("script_banner_length", "a banner may be %d bytes at most", MaxBannerBytes))
	case strings.ContainsFunc(text, unicode.IsControl):
		f.fail(cause.Errorf("script_banner_control", "a banner cannot hold control characters"))
	case strings.ContainsRune(text, unicode.ReplacementChar):
		f.fail(cause.Errorf("script_banner_encoding", "the banner is not Unicode text: save the script as UTF-8"))
	case len(p.script.banners) == MaxBanners:
		f.fail(cause.Errorf("script_banners", "a script may have %d different banners at most", MaxBanners))
	}
	p.script.banners = append(p.script.banners, text)
	return len(p.script.banners)
}
