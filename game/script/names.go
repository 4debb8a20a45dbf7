package script

import (
	"cmp"
	"slices"
	"strings"

	"tankwar/maps"
	"tankwar/maps/cause"
)

// stageReader is what the parser knows of a stage while it reads one. A line may name
// what is declared after it, so names are looked up once the file has been read.
type stageReader struct {
	places  map[string]Place
	routes  map[string]declaredRoute
	labels  map[string]int // the stage line that follows each
	lookups []func() error

	// labelled says that the file has a label. In one that has none, a word after
	// goto is a field that is ignored, as it was before there were labels.
	labelled bool

	block     int      // 1 + the stage line that began the open block, or 0
	blocks    int      // so far
	seen      []string // the words that may begin only one line
	textBytes int
}

func newStageReader(text string) stageReader {
	r := stageReader{places: map[string]Place{}, routes: map[string]declaredRoute{}, labels: map[string]int{}}
	for line := range strings.Lines(text) {
		f, _ := split(line) // reading the line reports its error
		r.labelled = r.labelled || f != nil && f.word(0) == "label"
	}
	return r
}

func (p *parser) afterReading(lookup func() error) { p.lookups = append(p.lookups, lookup) }

// complete has the stage line that is being read finished once the file has been.
func (p *parser) complete(finish func(l *Line) error) {
	at := len(p.script.stage)
	p.afterReading(func() error { return finish(&p.script.stage[at]) })
}

// finishStage looks up the names, and checks the stage as a whole.
func (p *parser) finishStage() error {
	if p.block > 0 {
		return p.errorAt(p.script.stage[p.block-1].source, cause.Errorf("script_open_block", `this block has no "end" line`))
	}
	for _, lookup := range p.lookups {
		if err := lookup(); err != nil {
			return err
		}
	}
	p.noteBoss()
	p.checkBanners()
	return cmp.Or(p.castGoals(), p.checkJumps(), p.checkFlow(p.script.stage, false))
}

func (p *parser) wantUnit(name string) {
	p.complete(func(l *Line) error {
		if name == everyUnit && l.Action != Add {
			l.Unit = AllUnits
		} else if l.Unit = p.unitIndex(name); l.Unit < 0 {
			return p.errorAt(l.source, cause.Errorf("script_unit", "unknown unit %.40q: define it, or use one of %s", name, p.unitNames()))
		}
		return nil
	})
}

func (p *parser) unitNames() string {
	var names []string
	for _, u := range p.script.units {
		if u.Body != Riding || slices.Contains(p.defined, u.Name) {
			names = append(names, u.Name)
		}
	}
	return strings.Join(names, ", ")
}

// reference returns field i as the name of a place or a route.
func (f *fields) reference(i int) string {
	if strings.Contains(f.text(i), "，") {
		f.fail(cause.Errorf("script_bad_name", `%.40q cannot be a name: use a word with no ":" in it`, f.text(i)))
	}
	return f.word(i)
}

func (p *parser) wantPlace(f *fields, i int) {
	name := f.reference(i)
	p.complete(func(l *Line) (err error) {
		if l.Place, err = p.place(name, l.source); err != nil {
			return err
		}
		if (l.Action == Set || l.Condition == Broken) && l.Place.area() > maxArea {
			return p.errorAt(l.source, cause.Errorf("script_area", "this line takes a place of %d cells at most, and %.40q has %d", maxArea, name, l.Place.area()))
		}
		return nil
	})
}

// wantSite looks up where a unit comes in: the start of a route if its role takes one, or else a place.
func (p *parser) wantSite(f *fields, i int) {
	name := f.reference(i)
	p.complete(func(l *Line) (err error) {
		_, isRoute := p.routes[name]
		if l.Role == Plain || l.Role == Target || l.Role == Quarry && !isRoute {
			l.Place, err = p.place(name, l.source)
			return err
		}
		if !isRoute {
			return p.errorAt(l.source, cause.Errorf("script_route", `unknown route %.40q: declare it, as in "route, road, 2:3, 12:3"`, name))
		}
		route, err := p.route(name)
		if err != nil {
			return err
		}
		if l.Place = between(route[0], route[0]); l.Role == Patrol {
			route = route.circuit()
		}
		return p.setRoute(l, route)
	})
}

// wantFacings makes a sentry's route of the directions from field i on. With none, it turns all the way round.
func (p *parser) wantFacings(f *fields, i int) {
	var steps []maps.Point
	for ; i < len(f.values); i++ {
		if f.text(i) != "" {
			steps = append(steps, compassSteps[choose(f, i, facingField, compass)])
		}
	}
	if steps == nil {
		steps = compassSteps
	}
	p.complete(func(l *Line) error { return p.setRoute(l, steps) })
}

func (p *parser) setRoute(l *Line, route Route) error {
	if unit := &p.script.units[l.Unit]; !unit.Driven() {
		return p.errorAt(l.source, cause.Errorf("script_not_driven", "unit %.40q follows its own lines, so it cannot keep to a route or a post: use a tank that the computer drives", unit.Name))
	}
	p.script.routes = append(p.script.routes, route)
	l.Route = len(p.script.routes)
	return nil
}
