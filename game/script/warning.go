package script

import (
	"fmt"
	"slices"

	"tankwar/maps/cause"
)

// Warning is something in a file that loads, but may not mean what its author meant.
type Warning struct {
	File  string
	Line  int // from 1, as an editor shows it; 0 for the whole file
	Cause error
}

// String returns the warning as "FILE:LINE: warning: CAUSE".
func (w Warning) String() string {
	if w.Line == 0 {
		return fmt.Sprintf("%s: warning: %v", w.File, w.Cause)
	}
	return fmt.Sprintf("%s:%d: warning: %v", w.File, w.Line, w.Cause)
}

// Warnings returns one for each ambiguous line, in the order of the file.
func (s *Script) Warnings() []Warning { return s.warnings }

// warn notes a cause, unless it is nil or the line has a warning: one slip often has several effects.
func (p *parser) warn(line int, why error) {
	at, found := slices.BinarySearchFunc(p.script.warnings, line, func(w Warning, line int) int { return w.Line - line })
	if why != nil && !found {
		p.script.warnings = slices.Insert(p.script.warnings, at, Warning{p.file, line, why})
	}
}

// checkBanners warns of each banner that is cleared or replaced before a tick has passed.
func (p *parser) checkBanners() {
	shown := 0 // the source line of a banner that has had no tick yet
	unseen := cause.Errorf("script_unseen", `this banner is gone before it can be seen: give it some ticks, as in "print, Stage 1, 120"`)
	for _, l := range p.script.stage {
		if l.Action == Print && shown > 0 {
			p.warn(shown, unseen)
		}
		if l.Action == Print && l.Banner > 0 {
			shown = l.source
		}
		if l.Ticks > 0 || l.Action == Goto || l.Action == If || l.Action == Print && l.Banner == 0 {
			shown = 0
		}
	}
	if shown > 0 {
		p.warn(shown, unseen)
	}
}
