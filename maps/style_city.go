package maps

// paintCity lays out a grid of streets and builds on the blocks between them.
func paintCity(c *canvas) {
	columns, rows := c.blocks(c.Width), c.blocks(c.Height)
	for _, y := range rows {
		for _, x := range columns {
			c.cityBlock(box{x.first, y.first, x.last, y.last})
		}
	}
}

type span struct{ first, last int }

// blocks returns where the blocks lie along one side: the middle one across the
// mirror line, and the rest in pairs outwards from it.
func (c *canvas) blocks(length int) []span {
	first := max(1, (length-1)/2-c.between(1, 2))
	spans := []span{{first, length - 1 - first}}
	for last := first - 2; last >= 1; {
		if last > 6 && c.oneIn(4) { // an avenue
			last--
		}
		first = last - c.between(1, 3)
		switch {
		case first > 3:
		case last > 5: // Leave room for one more block, two cells wide.
			first = 4
		default:
			first = 1
		}
		spans = append(spans, span{first, last}, span{length - 1 - last, length - 1 - first})
		last = first - 2
	}
	return spans
}

func (c *canvas) cityBlock(b box) {
	switch kind := c.between(0, 9); {
	case kind == 0: // a park
		c.fill(b, Grass)
		if b.side() >= 3 {
			c.fill(b.core(), Thicket)
		}
	case kind == 1: // a pool
		c.fill(b, Grass)
		c.fill(b.inset(min(1, (b.side()-1)/2)), Water)
	case kind == 2 && b.side() >= 3: // a square with a monument
		c.putCorners(b, Brick)
		c.fill(b.core(), Steel)
	case kind <= 6 && b.side() >= 3: // houses round a yard
		c.ring(b, Brick)
		c.fill(b.inset(1), Grass)
		c.put(Ground, Point{b.core().left, pick(c, b.top, b.bottom)})
	case kind <= 7 && b.side() >= 3: // a works with a steel heart
		c.fill(b, Brick)
		c.fill(b.inset(1).core(), Steel)
	default: // a terrace with one strong corner
		corners := b.corners()
		c.fill(b, Brick)
		c.put(Steel, pick(c, corners[:]...))
	}
}
