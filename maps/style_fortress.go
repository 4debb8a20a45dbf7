package maps

// paintFortress builds one fort for about every standard map's worth of ground.
func paintFortress(c *canvas) {
	for _, plot := range c.bounds().plots(StandardSide, StandardSide) {
		// A fort is nearly square; what is left of a long plot is open country.
		x, y := max(0, plot.width()-plot.side()-4)/2, max(0, plot.height()-plot.side()-4)/2
		site := box{plot.left + x, plot.top + y, plot.right - x, plot.bottom - y}
		c.scatter(plot)
		c.fill(site, Ground)
		c.fort(site)
	}
}

// fort builds rings of defences from the outside in, with a lane between each two.
func (c *canvas) fort(plot box) {
	b := plot.inset(min(c.between(2, 3), plot.side()/7+1))
	outer := b
	if b.side() >= 15 && !c.oneIn(3) {
		c.ring(b, Water)
		c.gates(b, c.between(0, 1), Ground)
		b = b.inset(2)
	}
	for ; b.side() >= 7; b = b.inset(c.between(2, 3)) {
		c.rampart(b, b == outer)
	}
	c.keep(b)
	for _, corner := range outer.corners() {
		c.swap(around(corner, 2), Ground, Grass)
	}
	c.swap(outer, Grass, Ground)
	c.swap(b.inset(-1), Ground, pick(c, Grass, Ground))
}

// rampart builds a brick wall with towers at its corners and steel beside its gates.
func (c *canvas) rampart(b box, outermost bool) {
	c.ring(b, Brick)
	if b.side() >= 11 {
		c.gates(b, 1, Steel)
		for _, corner := range b.corners() {
			if outermost {
				c.fill(around(corner, 1), Brick)
			}
		}
	}
	c.putCorners(b, Steel)
	c.gates(b, 0, Ground)
	// Two gates stay shut at times, so that the way in winds.
	if core := b.core(); c.oneIn(2) {
		shut := pick(c, box{b.left, core.top, b.right, core.bottom}, box{core.left, b.top, core.right, b.bottom})
		c.putCorners(shut, Brick)
	}
}

// gates paints the middle of each side of b, and reach cells to either side of it.
func (c *canvas) gates(b box, reach int, cell Cell) {
	middle := b.core().inset(-reach)
	c.fill(box{middle.left, b.top, middle.right, b.top}, cell)
	c.fill(box{middle.left, b.bottom, middle.right, b.bottom}, cell)
	c.fill(box{b.left, middle.top, b.left, middle.bottom}, cell)
	c.fill(box{b.right, middle.top, b.right, middle.bottom}, cell)
}

// keep fills the heart of a fort.
func (c *canvas) keep(b box) {
	switch c.between(0, 2) {
	case 0: // a tower
		c.fill(b, Brick)
		c.putCorners(b, Ground)
		c.fill(b.core(), Steel)
	case 1: // a well in a garden
		c.fill(b, Grass)
		c.putCorners(b, Brick)
		c.fill(b.core(), Water)
	default: // a hall
		c.ring(b, Brick)
		c.fill(b.inset(1), Grass)
		c.gates(b, 0, Ground)
		c.fill(b.core(), Steel)
	}
}
