package editor

import (
	"strings"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/game"
	"tankwar/maps"
)

// review is what the editor has to say of a map. That of the largest takes
// longer than a frame may, so it is made in the background.
type review struct {
	problems maps.Problems
	modes    []game.Mode // that the chooser will offer the map for
	implied  []mark      // what a match would add, since the map does not mark it
}

type mark struct {
	at    maps.Point
	label string
}

type reviewKey struct {
	draft    *draft.Draft
	revision int
}

func (s *screen) startReview() {
	if key := (reviewKey{s.draft, s.draft.Revision()}); s.review.due(key) {
		m := s.draft.Map().Clone()
		s.review.want(s.App, key, func() (review, error) { return reviewOf(m), nil })
	}
}

func reviewOf(m *maps.Map) review {
	r := review{problems: m.Check()}
	// A map without room has a problem that says so, and no marks.
	place := m.SpreadStarts
	if m.Suits(maps.Coop) {
		place = m.Starts
		entries, _ := m.Entries()
		for _, p := range entries {
			if m.At(p) != maps.Entry {
				r.implied = append(r.implied, mark{p, "X"})
			}
		}
	}
	starts, _ := place(2)
	for i, p := range starts {
		if !m.At(p).IsStart() {
			r.implied = append(r.implied, mark{p, "12"[i : i+1]})
		}
	}
	for _, mode := range game.Modes() {
		if mode.DefaultMap() != "" && m.Suits(mode.Purpose()) {
			r.modes = append(r.modes, mode)
		}
	}
	return r
}

func (s *screen) faultName(f maps.Fault) string {
	return s.Lang.T("editor.fault." + strings.ReplaceAll(f.String(), "-", "_"))
}

func (s *screen) remedy(f maps.Fault) string {
	return s.Lang.T("editor.remedy." + strings.ReplaceAll(f.String(), "-", "_"))
}

func (s *screen) describe(p maps.Problem) string {
	return s.faultName(p.Fault) + "\n" + s.remedy(p.Fault)
}
