package script

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"tankwar/maps"
	"tankwar/maps/cause"
)

const (
	maxStops = 32
	maxArea  = 64 // cells of a place that a line changes or watches in one tick
)

// Place is a rectangle of cells, counted from 0. It includes Min but not Max. The zero value is no place.
type Place struct{ Min, Max maps.Point }

// Middle returns the cell in the middle, or the nearest to it on the top left.
func (p Place) Middle() maps.Point {
	return maps.Point{X: (p.Min.X + p.Max.X - 1) / 2, Y: (p.Min.Y + p.Max.Y - 1) / 2}
}

// Contains reports whether a cell lies in the place.
func (p Place) Contains(cell maps.Point) bool {
	return cell.X >= p.Min.X && cell.Y >= p.Min.Y && cell.X < p.Max.X && cell.Y < p.Max.Y
}

// Cells yields the place's cells, row by row.
func (p Place) Cells() iter.Seq[maps.Point] {
	return func(yield func(maps.Point) bool) {
		for y := p.Min.Y; y < p.Max.Y; y++ {
			for x := p.Min.X; x < p.Max.X; x++ {
				if !yield(maps.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (p Place) area() int { return (p.Max.X - p.Min.X) * (p.Max.Y - p.Min.Y) }

// placeAt returns a place from the column and row that people write, which count from 1.
func placeAt(column, row, width, height int) Place {
	return Place{maps.Point{X: column - 1, Y: row - 1}, maps.Point{X: column - 1 + width, Y: row - 1 + height}}
}

// between returns the smallest place that holds two cells.
func between(a, b maps.Point) Place {
	return Place{maps.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, maps.Point{X: max(a.X, b.X) + 1, Y: max(a.Y, b.Y) + 1}}
}

// Route is a list of cells, each in one row or column with the one before. A
// patrol's also ends in line with its start. A sentry's holds instead the ways that it faces, as steps of one cell.
type Route []maps.Point

// Routes returns the routes that the stage's lines use.
func (s *Script) Routes() []Route { return s.routes }

// declaredRoute is a route line, whose places may be declared after it.
type declaredRoute struct {
	stops []string
	line  int
}

// newName returns field 1 as a name for a place, a route or a label.
func (f *fields) newName(taken bool) string {
	name := f.word(1)
	if name == "" || f.isNumber(1) || strings.ContainsAny(name, ":，") {
		f.fail(cause.Errorf("script_bad_name", `%.40q cannot be a name: use a word with no ":" in it`, f.text(1)))
	} else if taken {
		f.fail(cause.Errorf("script_name_twice", "the name %.40q is used twice", name))
	}
	return name
}

func (p *parser) namesSite(name string) bool {
	_, isPlace := p.places[name]
	_, isRoute := p.routes[name]
	return isPlace || isRoute
}

// placeLine reads "place, name, column, row, width, height".
func (p *parser) placeLine(f *fields) {
	name := f.newName(p.namesSite(f.word(1)))
	column, row := f.whole(2, columnField, 1, maps.MaxSide), f.whole(3, rowField, 1, maps.MaxSide)
	width, height := 1, 1
	if f.text(4) != "" || f.text(5) != "" {
		width, height = f.whole(4, widthField, 1, maps.MaxSide), f.whole(5, heightField, 1, maps.MaxSide)
	}
	f.checkEnd(6)
	p.places[name] = placeAt(column, row, width, height)
	p.usePlace(p.line, name, p.places[name])
}

// routeLine reads "route, name, place, place...".
func (p *parser) routeLine(f *fields) {
	name, stops := f.newName(p.namesSite(f.word(1))), f.words(2)
	if len(stops) < 2 || len(stops) > maxStops {
		f.fail(cause.Errorf("script_stops", "a route has 2 to %d places, not %d", maxStops, len(stops)))
	}
	p.routes[name] = declaredRoute{stops, p.line}
	p.afterReading(func() error {
		_, err := p.route(name)
		return err
	})
}

// place returns the place of a name, or of "column:row", on behalf of a line of the file.
func (p *parser) place(name string, line int) (Place, error) {
	if place, declared := p.places[name]; declared {
		return place, nil
	}
	left, right, _ := strings.Cut(name, ":")
	column, _ := strconv.Atoi(left) // a failure gives a number that is out of range
	row, _ := strconv.Atoi(right)
	if min(column, row) < 1 || max(column, row) > maps.MaxSide {
		return Place{}, p.errorAt(line, cause.Errorf("script_place", `unknown place %.40q: declare it, as in "place, gate, 12, 3", or give its column and row, as in 12:3`, name))
	}
	place := placeAt(column, row, 1, 1)
	p.usePlace(line, name, place)
	return place, nil
}

// route returns the cells of a declared route.
func (p *parser) route(name string) (route Route, err error) {
	declared := p.routes[name]
	for i, stop := range declared.stops {
		place, err := p.place(stop, declared.line)
		if err != nil {
			return nil, err
		}
		if i > 0 && !inLine(route[i-1], place.Middle()) {
			return nil, p.errorAt(declared.line, cause.Errorf("script_leg", "%.40q and %.40q share no row or column: put a place at the corner between them", declared.stops[i-1], stop))
		}
		route = append(route, place.Middle())
	}
	return route, nil
}

func inLine(a, b maps.Point) bool { return a.X == b.X || a.Y == b.Y }

// circuit returns a route that can be driven round and round: the same one, or else there and back.
func (r Route) circuit() Route {
	if inLine(r[0], r[len(r)-1]) {
		return r
	}
	back := slices.Clone(r[1 : len(r)-1])
	slices.Reverse(back)
	return append(r, back...)
}
