package maps

import "slices"

// The cells of a lively map for each belt and each cluster of barrels, not counting their reflections.
const (
	cellsPerBelt    = 500
	cellsPerBarrels = 250
)

// enliven adds teleporters, belts and barrels to a finished map, wherever it has
// room for them away from the starts, entries and bases. None of them cuts a route.
func (c *canvas) enliven() {
	var marks []Point
	for p, cell := range c.All() {
		if cell.IsStart() || cell == Entry || cell == Base {
			marks = append(marks, c.reflections(p)...)
		}
	}
	fromMarks := c.distances(func(Cell) bool { return true }, marks...)
	var places []Point // in the part that the rest mirrors
	for p := range c.All() {
		if fromMarks[c.index(p)] > elbowRoom+1 && p.X <= c.Width/2 && (!c.versus || p.Y <= c.Height/2) {
			places = append(places, p)
		}
	}
	c.rng.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	allowed := make([]bool, len(c.Cells))
	for _, p := range places {
		allowed[c.index(p)] = true
	}
	isAllowed := func(p Point) bool { return c.Contains(p) && allowed[c.index(p)] }

	// tryEach offers each place in turn, until so many have been taken.
	tryEach := func(wanted int, take func(Point, func(Point) bool) bool) {
		for i := 0; i < len(places) && wanted > 0; i++ {
			if take(places[i], isAllowed) {
				wanted--
			}
		}
	}
	tryEach(1+len(c.Cells)/cellsPerBelt, c.layBelt)
	tryEach(1+len(c.Cells)/cellsPerBarrels, c.stackBarrels)
	tryEach(1, c.linkTeleporters)
}

// putMirrored paints p and its reflections.
func (c *canvas) putMirrored(cell Cell, p Point) {
	for _, q := range c.reflections(p) {
		c.Set(q, cell.Mirrored(q.X != p.X, q.Y != p.Y))
	}
}

// layBelt runs a belt from p toward the middle, over plain ground and onto more of it.
func (c *canvas) layBelt(p Point, allowed func(Point) bool) bool {
	const shortest, longest = 3, 6
	belt := pick(c, BeltEast, BeltSouth)
	step := belt.Object().Carries
	var run []Point
	for ; len(run) < longest && allowed(p) && allowed(p.plus(step)) && c.At(p) == Ground && c.At(p.plus(step)) == Ground; p = p.plus(step) {
		run = append(run, p)
	}
	if len(run) > 0 && slices.Contains(c.reflections(run[len(run)-1]), p) { // It would meet its reflection head on.
		run = run[:len(run)-1]
	}
	if len(run) < shortest || slices.ContainsFunc(run, c.fedByBelt) {
		return false
	}
	for _, q := range run {
		c.putMirrored(belt, q)
	}
	return true
}

// stackBarrels puts a barrel in a wall that tanks pass, or in the open, and maybe a second for it to set off.
func (c *canvas) stackBarrels(p Point, allowed func(Point) bool) bool {
	suits := func(p Point) bool {
		return allowed(p) && !c.fedByBelt(p) &&
			(c.At(p) == Brick && c.hasNeighbour(p, func(q Point) bool { return c.At(q).isOpen() }) || c.isAside(p))
	}
	if !suits(p) || c.inBlast(p) {
		return false
	}
	c.putMirrored(Barrel, p)
	if next := p.plus(pick(c, Point{2, 0}, Point{0, 2}, Point{1, 1})); suits(next) {
		c.putMirrored(Barrel, next)
	}
	return true
}

// linkTeleporters joins p to the far side of the map.
func (c *canvas) linkTeleporters(p Point, _ func(Point) bool) bool {
	far := flip{leftRight: true, topBottom: c.versus}.point(c.Map, p)
	nearBase := slices.ContainsFunc(c.Bases(), func(base Point) bool { return min(base.steps(p), base.steps(far)) < c.clearance() })
	if !c.isAside(p) || p.steps(far) < c.bounds().side()/2 || nearBase || c.inBlast(p) || c.fedByBelt(p) {
		return false
	}
	c.put(Teleporter, p, far)
	return true
}

// isAside reports whether p is plain ground that no route needs: the open cells round it are all joined without it.
func (c *canvas) isAside(p Point) bool {
	ring := [...]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
	isOpen := func(q Point) bool { return c.Contains(q) && c.At(q).isOpen() }
	stretches := 0
	for i, step := range ring {
		if isOpen(p.plus(step)) && !isOpen(p.plus(ring[(i+1)%len(ring)])) {
			stretches++
		}
	}
	return c.At(p) == Ground && stretches <= 1 && c.hasNeighbour(p, isOpen)
}
