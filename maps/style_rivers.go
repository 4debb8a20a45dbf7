package maps

// paintRivers runs rivers from side to side, bridges them, and builds hamlets on the land between.
func paintRivers(c *canvas) {
	count := max(1, (c.Height+c.between(0, 8))/13)
	for i := range count {
		row, swing := (2*i+1)*c.Height/(2*count), min(2, c.Height/10)
		if count == 2 { // Keep clear of the camps.
			row += 1 - 2*i
		}
		if c.versus && 2*i+1 == count { // On the mirror line, a bend to the south would dry up.
			row, swing = row-swing/2, swing/2
		}
		c.river(row, swing)
	}
	for _, plot := range c.bounds().plots(4, 4) {
		c.stamp(plot, pick(c, "### #@# ...", "## ##", "### #.. #..", "%%. %%% .%%", "#@#", "##. .@. .##", "%* %%", "###"))
	}
}

// river winds up to swing cells from a row, with reeds on its bends and a guarded bridge every few cells.
func (c *canvas) river(row, swing int) {
	depth := min(2, c.Height/7+1)
	row -= depth / 2
	y, drift := row+c.between(-swing, swing), pick(c, -1, 1)
	var bridges []box
	for x, untilBridge := 0, c.between(0, 2); x < c.Width; untilBridge-- {
		reach := box{x, y, x + c.between(2, 3), y + depth - 1}
		c.fill(reach, Water)
		if untilBridge == 0 {
			bridges = append(bridges, box{x + 1, y, x + 1 + (reach.width()-1)/3, reach.bottom})
			untilBridge = c.between(2, 3)
			reach.right++
			c.fill(reach, Water)
		} else {
			bank := pick(c, y-1, y+depth)
			c.swap(box{x, bank, reach.right, bank}, Ground, Grass)
		}
		if abs(y+drift-row) > swing || c.oneIn(5) {
			drift = -drift
		}
		x, y = reach.right, min(max(y+drift, row-swing), row+swing)
	}
	for _, bridge := range bridges {
		c.fill(box{bridge.left, bridge.top - 1, bridge.right, bridge.bottom + 1}, Ground)
		for _, post := range bridge.inset(-1).corners() {
			c.swap(around(post, 0), Ground, Brick)
		}
	}
}
