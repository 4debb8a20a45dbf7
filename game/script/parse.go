package script

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tankwar/maps/cause"
)

// everyUnit is the word that stands for all enemies in a wait line.
const everyUnit = "all"

type parser struct {
	script Script
	file   string
	line   int
	wanted []string // for each stage line, the unit that it names; units may be defined after their use

	open     *Unit // the definition being read, if any
	openedAt int
	defined  []string // names that this file has defined
}

func newParser() *parser {
	return &parser{script: Script{units: kindUnits()}}
}

// read adds one file's units and stage lines to the script.
func (p *parser) read(file, text string) error {
	p.file, p.line, p.defined = file, 0, nil
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		p.line++
		f, err := split(line)
		if err != nil {
			return p.errorAt(p.line, err)
		}
		if f == nil {
			continue
		}
		f.checkQuotes()
		if err := p.statement(f); err != nil {
			return err
		}
		if err := f.failure(); err != nil {
			return p.errorAt(p.line, err)
		}
		p.warn(p.line, f.warning)
	}
	if p.open != nil {
		return p.errorAt(p.openedAt, cause.Errorf("script_no_end", "unit %q has no \"end\" line", p.open.Name))
	}
	if err := p.resolveUnits(); err != nil {
		return err
	}
	p.checkBanners()
	return p.checkFlow(p.script.stage, false)
}

func (p *parser) errorAt(line int, err error) error {
	return fmt.Errorf("%s:%d: %w", p.file, line, err)
}

func (p *parser) statement(f *fields) error {
	switch action := f.word(0); {
	case p.open != nil && action == "end":
		return p.closeUnit()
	case p.open != nil:
		p.inUnit(f)
	case opensUnit(action):
		p.openUnit(f)
	default:
		p.stageLine(f)
	}
	return nil
}

// stageLine reads "action, object, ticks, x, y".
func (p *parser) stageLine(f *fields) {
	l, unit := Line{source: p.line}, ""
	switch f.word(0) {
	case "add":
		l.Action, unit = Add, f.word(1)
		l.X, l.Y = f.coordinate(3, xField), f.coordinate(4, yField)
	case "print":
		l.Action, l.Banner = Print, p.banner(f)
	case "wait":
		l.Action, unit = Wait, f.word(1)
		if unit != "" {
			l.Action = WaitFor
		}
	case "goto":
		l.Action, l.X = Goto, f.lineNumber(3)
	default:
		f.fail(cause.Errorf("script_action", "unknown action %.40q: a stage line begins with add, print, wait, goto or unit", f.text(0)))
	}
	l.Ticks = f.ticks(2)
	f.checkStageLine(l)
	p.script.stage = append(p.script.stage, l)
	p.wanted = append(p.wanted, unit)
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

func (p *parser) unitIndex(name string) int {
	return slices.IndexFunc(p.script.units, func(u Unit) bool { return u.Name == name })
}

func (p *parser) resolveUnits() error {
	for i, name := range p.wanted {
		l := &p.script.stage[i]
		switch {
		case l.Action == WaitFor && name == everyUnit:
			l.Unit = AllUnits
		case l.Action == WaitFor || l.Action == Add:
			if l.Unit = p.unitIndex(name); l.Unit < 0 {
				return p.errorAt(l.source, cause.Errorf("script_unit", "unknown unit %.40q: define it, or use one of %s", name, p.unitNames()))
			}
		}
	}
	return nil
}

func (p *parser) unitNames() string {
	names := make([]string, len(p.script.units))
	for i, u := range p.script.units {
		names[i] = u.Name
	}
	return strings.Join(names, ", ")
}
