package maps

// paintGlacier spreads round sheets of ice, melts the largest in the middle, and
// sets rocks and huts on the land that is left.
func paintGlacier(c *canvas) {
	// Ice and land alternate, so that there is always somewhere near to stop.
	land := c.between(0, 1)
	for i, plot := range c.bounds().plots(7, 7) {
		if i%2 == land && c.bounds().side() >= 14 {
			continue
		}
		sheet := plot.inset(pick(c, 0, 0, -1))
		c.oval(sheet, Ice)
		switch heart := sheet.core(); {
		case sheet.side() >= 7 && c.oneIn(2):
			c.oval(heart.inset(-1), Water)
		case sheet.side() >= 7:
			c.fill(heart.inset(-1), Brick)
			c.putCorners(heart.inset(-1), Ice)
			fallthrough
		default:
			c.fill(heart, Steel)
		}
	}
	for _, plot := range c.bounds().plots(3, 3) {
		c.stamp(plot, pick(c, "@# ##", "## #.", "#@#", "*% %%", "###", "@#", "##", "%% %%", "%%%"))
	}
}

// oval fills the ellipse that fits in b.
func (c *canvas) oval(b box, cell Cell) {
	w, h := b.width(), b.height()
	for p := range b.points() {
		// Twice the offset from the centre, which keeps it whole.
		x, y := 2*p.X-b.left-b.right, 2*p.Y-b.top-b.bottom
		if x*x*h*h+y*y*w*w <= w*w*h*h {
			c.put(cell, p)
		}
	}
}
