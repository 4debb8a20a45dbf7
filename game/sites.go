package game

import (
	"cmp"
	"slices"

	"tankwar/maps"
	"tankwar/maps/cause"
)

// sites are the places on the map that matter to the rules. They never change.
type sites struct {
	starts  []Point // in a mode with teams, the even ones are team 0's and the odd ones team 1's
	home    []Point // by seat: where it first appears
	entries []Point
	stands  [2]maps.Point // by team: where its flag stands
	hills   []maps.Point  // the middles of the hill's places
	reached []bool        // by cell: a player can drive or shoot a way there
	drops   []maps.Point  // versus: where a power-up may appear
}

// survey finds the sites, and whose each base is.
func (w *World) survey() error {
	m := w.setup.Map
	opened := w.setup.Script.Opened(m)
	if problems := opened.Check(); !problems.Playable() {
		return problems[0].Err()
	}
	find, count := m.Starts, w.rules.Seats()
	if w.mode.versus {
		find, count = m.SpreadStarts, maps.MaxStarts
		if w.rules.Seats() > count {
			count = MaxPlayers
		}
	}
	starts, err := find(count)
	if err != nil {
		return err
	}
	w.sites.starts = centres(starts)
	var seated [2]int
	for seat, team := range w.rules.Teams {
		start := seat
		if w.mode.teams {
			start = (seated[team]*2 + int(team)) % len(starts)
			seated[team]++
		}
		w.sites.home = append(w.sites.home, w.sites.starts[start])
	}
	if open := w.explore(NewTerrain(opened), starts); w.mode.versus {
		w.sites.drops = open
	} else {
		entries, err := m.Entries()
		if err != nil {
			return err
		}
		w.sites.entries = centres(entries)
	}
	return cmp.Or(w.assignBases(), w.surveyObjective())
}

// surveyObjective finds the places of the flags, or else of the zones, in a mode that has them.
func (w *World) surveyObjective() (err error) {
	if w.rules.FlagSlots > 0 {
		w.sites.stands, err = w.setup.Map.FlagStands()
	} else if w.rules.ZoneSlots > 0 && w.mode.versus {
		w.sites.hills, err = w.setup.Map.HillSites()
	}
	return err
}

func centres(cells []maps.Point) []Point {
	points := make([]Point, len(cells))
	for i, c := range cells {
		points[i] = Centre(c)
	}
	return points
}

// assignBases gives each base to the team that starts nearest. In a versus mode
// that is not about bases, a base is nobody's and its fall means nothing.
func (w *World) assignBases() error {
	if w.mode.versus && w.mode.purpose != maps.Siege {
		return nil
	}
	var owned [2]int
	for _, cell := range w.setup.Map.Bases() {
		team := Team(0)
		if w.mode.teams {
			nearest := slices.MinFunc(w.sites.starts, func(a, b Point) int {
				return distanceSquared(a, Centre(cell)) - distanceSquared(b, Centre(cell))
			})
			team = Team(slices.Index(w.sites.starts, nearest) % 2)
		}
		owned[team]++
		w.rules.Bases = append(w.rules.Bases, BaseSite{cell.X, cell.Y, team})
	}
	if len(w.rules.Bases) > MaxBases {
		return cause.Errorf("play_many_bases", "it has %d bases, and a match may have %d at most", len(w.rules.Bases), MaxBases)
	}
	if w.mode.teams && (owned[0] == 0 || owned[1] == 0) {
		return cause.Errorf("play_no_base", "each team needs a base nearer to its starts than to the other's (odd starts against even)")
	}
	return nil
}

func distanceSquared(p, q Point) int {
	d := p.Sub(q)
	return d.Dot(d)
}

// explore marks the cells that can be reached from the starts over t, and lists those that hold no brick.
func (w *World) explore(t *Terrain, starts []maps.Point) []maps.Point {
	seen, queue := make([]bool, len(w.terrain.tiles)), slices.Grow(slices.Clone(starts), len(w.terrain.tiles))
	w.sites.reached = seen
	for _, start := range starts {
		seen[w.terrain.index(start)] = true
	}
	for i := 0; i < len(queue); i++ {
		for _, step := range steps {
			next := t.Exit(maps.Point{X: queue[i].X + step.X, Y: queue[i].Y + step.Y})
			if c := t.At(next).Cell; (c.Object().Gives() || !c.StopsTanks()) && !seen[w.terrain.index(next)] {
				seen[w.terrain.index(next)] = true
				queue = append(queue, next)
			}
		}
	}
	return slices.DeleteFunc(queue, func(cell maps.Point) bool { return !w.isOpen(cell) })
}

// freeSpotNear returns the middle of a cell near p where the tank in a slot fits.
func (w *World) freeSpotNear(slot int, p Point) Point {
	home := Point{min(max(p.X, 0), w.rules.Width*CellSize-1), min(max(p.Y, 0), w.rules.Height*CellSize-1)}.Cell()
	return Centre(w.nearestCell(home, func(cell maps.Point) bool { return w.view.fits(w.terrain, slot, Centre(cell)) }))
}

// nearestCell returns the cell nearest to home that players can reach and that
// suits, looking in growing rings. If there is none, it returns home.
func (w *World) nearestCell(home maps.Point, suits func(maps.Point) bool) maps.Point {
	for ring := range w.rules.Width + w.rules.Height {
		for dx := max(-ring, -home.X); dx <= min(ring, w.rules.Width-1-home.X); dx++ {
			for _, dy := range [...]int{abs(dx) - ring, ring - abs(dx)} {
				cell := maps.Point{X: home.X + dx, Y: home.Y + dy}
				if w.terrain.Contains(cell) && w.sites.reached[w.terrain.index(cell)] && suits(cell) {
					return cell
				}
			}
		}
	}
	return home
}

// isOpen reports whether a tank can stay in a cell.
func (w *World) isOpen(cell maps.Point) bool {
	o := w.terrain.At(cell).Cell.Object()
	return !o.StopsTanks && !o.Teleports
}
