package script

import (
	"fmt"
	"slices"
	"strings"

	"tankwar/maps/cause"
)

// everyUnit is the word that stands for all enemies in a wait line.
const everyUnit = "all"

type parser struct {
	script Script
	file   string
	line   int
	stageReader

	open     *definition // the definition being read, if any
	openedAt int
	defined  []string // names that this file has defined
}

// read adds one file's units and stage lines to the script.
func (p *parser) read(file, text string) error {
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	p.file, p.script.file, p.line, p.defined, p.stageReader = file, file, 0, nil, newStageReader(text)
	for line := range strings.Lines(text) {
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
	if err := p.linkUnits(); err != nil {
		return err
	}
	return p.finishStage()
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

func (p *parser) unitIndex(name string) int {
	return slices.IndexFunc(p.script.units, func(u Unit) bool { return u.Name == name })
}
