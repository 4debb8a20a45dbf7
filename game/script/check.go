package script

import (
	"fmt"
	"slices"
	"strings"

	"tankwar/maps"
	"tankwar/maps/cause"
)

// use is something that a line names, and that only a match can tell good from bad: a place, or else an item.
type use struct {
	line  int
	name  string
	place Place
}

func (p *parser) usePlace(line int, name string, place Place) {
	p.script.uses = append(p.script.uses, use{line, name, place})
}

func (p *parser) useItem(name string) { p.usePlace(p.line, name, Place{}) }

// Check reports the first line that does not suit a match on a map, with the
// power-ups of these names. Its errors have the form of those of Parse.
func (s *Script) Check(m *maps.Map, items []string) error {
	fault := func(line int, err error) error { return fmt.Errorf("%s:%d: %w", s.file, line, err) }
	for _, u := range s.uses {
		if u.place == (Place{}) && !slices.Contains(items, u.name) {
			return fault(u.line, cause.Errorf("script_item", "unknown power-up %.40q: use one of %s", u.name, strings.Join(items, ", ")))
		}
		if u.place.Max.X > m.Width || u.place.Max.Y > m.Height {
			return fault(u.line, cause.Errorf("script_off_map", "place %.40q does not fit on the map, which has %d columns and %d rows", u.name, m.Width, m.Height))
		}
	}
	opened := s.Opened(m)
	for _, l := range s.stage {
		if err := s.checkLine(&l, opened); err != nil {
			return fault(l.source, err)
		}
	}
	return nil
}

// checkLine refuses a line that would break a map's rules, or that could never be done on it.
func (s *Script) checkLine(l *Line, opened *maps.Map) error {
	first := func(place Place, is func(maps.Cell) bool) (maps.Point, bool) {
		for cell := range place.Cells() {
			if is(opened.At(cell)) {
				return cell, true
			}
		}
		return maps.Point{}, false
	}
	switch {
	case l.Action == Set:
		if cell, found := first(l.Place, isFixed); found {
			return cause.Errorf("script_fixed", "set cannot change a base or a teleporter, and there is one in column %d, row %d", cell.X+1, cell.Y+1)
		}
	case l.Action == Begin && l.Place != Place{}:
		if _, found := first(l.Place, func(c maps.Cell) bool { return !barsTanks(c) }); !found {
			return cause.Errorf("script_barred_goal", "no tank can drive into this goal's place: clear it on the map, or with a set line")
		}
	case l.Route > 0 && l.Role != Sentry:
		route := s.routes[l.Route-1]
		for i := 1; i < len(route) || i == len(route) && l.Role == Patrol; i++ {
			if cell, found := first(between(route[i-1], route[i%len(route)]), barsTanks); found {
				return cause.Errorf("script_barred_route", "this unit's route is barred in column %d, row %d: clear that on the map, or with a set line", cell.X+1, cell.Y+1)
			}
		}
	}
	return nil
}

// barsTanks reports whether a tank with the basic gun can never stand in a kind of cell.
func barsTanks(c maps.Cell) bool {
	return c.StopsTanks() && !c.Object().Gives() || c.Object().Teleports
}

// Opened returns a map with every way open that the script may open, for finding
// what can be reached. It does not change m, and the script may be nil.
func (s *Script) Opened(m *maps.Map) *maps.Map {
	if s == nil {
		return m
	}
	m = m.Clone()
	for _, l := range s.stage {
		if l.Action != Set || barsTanks(l.Cell) {
			continue
		}
		for cell := range l.Place.Cells() {
			if m.Contains(cell) && m.At(cell).StopsTanks() && !isFixed(m.At(cell)) {
				m.Set(cell, maps.Ground)
			}
		}
	}
	return m
}

// isFixed reports whether the rules count on a kind of cell staying where the map has it.
func isFixed(c maps.Cell) bool { return c == maps.Base || c.Object().Teleports }
