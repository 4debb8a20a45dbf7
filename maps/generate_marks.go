package maps

import "slices"

// placeMarks puts the starts, entries and bases on a painted landscape.
func (c *canvas) placeMarks(purpose Purpose) {
	switch purpose {
	case Coop:
		c.placeEntries()
		c.placeCamp(func(i int) Cell { return FirstStart + Cell(i) })
	case Arena:
		c.placeArenaStarts()
	case Siege:
		c.placeCamp(func(i int) Cell { return FirstStart + Cell(2*i) })
	}
}

// place paints b and, in versus, the other team's counterpart of it.
func (c *canvas) place(b box, cell Cell) {
	c.fill(b, cell)
	if c.versus {
		if cell.IsStart() {
			cell++
		}
		c.fill(box{c.Width - 1 - b.right, c.Height - 1 - b.bottom, c.Width - 1 - b.left, c.Height - 1 - b.top}, cell)
	}
}

func (c *canvas) placeEntries() {
	columns := []int{0, c.Width / 2, c.Width - 1}
	if c.Width > 2*StandardSide {
		columns = append(columns, c.Width/4, c.Width-1-c.Width/4)
	}
	for _, x := range columns {
		c.place(box{x - 1, 0, x + 1, 0}, Ground)
	}
	for _, x := range columns {
		c.put(Entry, Point{x, 0})
	}
}

// placeCamp builds a walled base in the middle of the bottom row, with four starts beside it.
func (c *canvas) placeCamp(start func(i int) Cell) {
	const roomy = 11 // the least side that has room for the full camp
	base := Point{c.Width / 2, c.Height - 1}
	starts := []Point{{-2, 0}, {2, 0}, {-4, 0}, {4, 0}}
	if c.Width < roomy {
		starts[2], starts[3] = Point{-2, -1}, Point{2, -1}
	}
	c.place(box{base.X - 4, base.Y - 1, base.X + 4, base.Y}, Ground)
	c.place(around(base, 2), Ground)
	if c.Height >= roomy { // Steel keeps a foe from boring straight through to the base.
		c.place(box{base.X - 1, base.Y - 3, base.X + 1, base.Y - 3}, Brick)
		c.place(around(Point{base.X, base.Y - 3}, 0), Steel)
	}
	c.place(around(base, 1), Brick)
	c.place(around(base, 0), Base)
	for i, offset := range starts {
		c.place(around(base.plus(offset), 0), start(i))
	}
}

// placeArenaStarts puts a start in each corner and in the middle of each edge,
// with steel between them so that nobody is shot while appearing.
func (c *canvas) placeArenaStarts() {
	right, bottom := c.Width-1, c.Height-1
	starts := []Point{{0, bottom}, {right, bottom}, {c.Width / 2, bottom}, {0, c.Height / 2}}
	if c.bounds().side() >= 9 {
		for _, p := range starts {
			c.place(around(p, 1), Ground)
		}
		c.put(Steel, c.reflections(Point{c.Width / 4, 0})...)
		c.put(Steel, c.reflections(Point{0, c.Height / 4})...)
	}
	for i, p := range starts {
		c.place(around(p, 0), FirstStart+Cell(2*i))
	}
}

// connect joins all the ground to the first start, opening as few cells as it
// can on each way there, and their reflections with them.
func (c *canvas) connect() {
	// The search spreads over all it can reach for free before it takes one more
	// obstacle, so it meets each region by way of the fewest.
	first := c.find(FirstStart)[0]
	from := slices.Repeat([]int{unreached}, len(c.Cells))
	from[c.index(first)] = c.index(first)
	for free := []Point{first}; len(free) > 0; {
		var obstacles []Point
		for ; len(free) > 0; free = free[1:] {
			at := free[0]
			for _, step := range directions() {
				p := at.plus(step)
				if !c.Contains(p) || from[c.index(p)] != unreached || c.At(p) == Base {
					continue
				}
				from[c.index(p)] = c.index(at)
				if !c.At(p).isPassable() {
					obstacles = append(obstacles, p)
					continue
				}
				free = append(free, p)
				for i := c.index(at); !c.Cells[i].isPassable(); i = from[i] {
					c.open(c.point(i))
				}
			}
		}
		free = obstacles
	}
}

// open makes p and its reflections passable, in keeping with what they were.
func (c *canvas) open(p Point) {
	for _, q := range c.reflections(p) {
		c.swap(around(q, 0), Water, Ground)
		c.swap(around(q, 0), Steel, Brick)
		c.swap(around(q, 0), Thicket, Grass)
	}
}
