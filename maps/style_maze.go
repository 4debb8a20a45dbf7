package maps

// paintMaze cuts the ground into rooms, walls each off, and knocks through
// enough walls that every room can be reached and few are dead ends.
func paintMaze(c *canvas) {
	pitch := 2                                // a room and one wall
	if c.bounds().side() > 30 && c.oneIn(2) { // A smaller map has too few wide corridors to get lost in.
		pitch = 3
	}
	// One room lies across each mirror line, and the walls repeat outwards from it.
	core := c.bounds().core()
	origin := Point{core.left % pitch, core.top % pitch}
	if pitch == 3 && c.Width%2 == 1 { // A room two cells wide cannot, so a wall does.
		origin.X = (core.left + 1) % pitch
	}
	if pitch == 3 && c.Height%2 == 1 {
		origin.Y = (core.top + 1) % pitch
	}
	l := labyrinth{canvas: c, pitch: pitch, origin: origin.plus(Point{-pitch, -pitch})}
	l.rooms = New(c.Width/pitch+2, c.Height/pitch+2)

	c.fill(c.bounds(), Brick)
	for room := range l.rooms.All() {
		floor := l.floor(room)
		c.fill(floor, Ground)
		if pitch == 3 {
			c.put(Steel, Point{floor.right + 1, floor.bottom + 1})
		}
		if c.oneIn(5) { // a wall that cannot be shot through, with the posts at its ends
			c.fill(pick(c,
				box{floor.right + 1, floor.top - 1, floor.right + 1, floor.bottom + 1},
				box{floor.left - 1, floor.bottom + 1, floor.right + 1, floor.bottom + 1}), Steel)
		}
	}
	l.carve()
	for _, plot := range c.bounds().plots(9, 9) {
		if c.oneIn(2) {
			c.swap(plot.core().inset(-c.between(1, 2)), Ground, Grass)
		}
	}
	if c.bounds().side() >= 13 {
		c.fill(core.inset(-2), Ground)
		c.keep(core.inset(-1))
	}
}

// labyrinth is a grid of rooms laid over a canvas.
type labyrinth struct {
	*canvas
	rooms  *Map // Ground until a room has been visited
	origin Point
	pitch  int
}

func (l labyrinth) floor(room Point) box {
	x, y := l.origin.X+room.X*l.pitch, l.origin.Y+room.Y*l.pitch
	return box{x, y, x + l.pitch - 2, y + l.pitch - 2}
}

// wall returns the cells between a room and the one a step away.
func (l labyrinth) wall(room, step Point) box {
	a, b := l.floor(room), l.floor(room.plus(step))
	between := box{min(a.right, b.right) + 1, min(a.bottom, b.bottom) + 1, max(a.left, b.left) - 1, max(a.top, b.top) - 1}
	if step.X == 0 {
		return box{a.left, between.top, a.right, between.bottom}
	}
	return box{between.left, a.top, between.right, a.bottom}
}

// carve walks the rooms depth first. Where the walk is stuck it opens one more
// wall, which turns a dead end into a loop.
func (l labyrinth) carve() {
	advancing := true
	for path := []Point{{1, 1}}; len(path) > 0; {
		room := path[len(path)-1]
		l.rooms.Set(room, Brick)
		all := directions()
		var fresh []Point
		for _, step := range all {
			if next := room.plus(step); l.rooms.Contains(next) && l.rooms.At(next) == Ground {
				fresh = append(fresh, step)
			}
		}
		if len(fresh) == 0 {
			if advancing || l.oneIn(8) {
				l.fill(l.wall(room, pick(l.canvas, all[:]...)), Ground)
			}
			path, advancing = path[:len(path)-1], false
			continue
		}
		step := pick(l.canvas, fresh...)
		l.fill(l.wall(room, step), Ground)
		path, advancing = append(path, room.plus(step)), true
	}
}
