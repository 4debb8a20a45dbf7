package maps

func paintField(c *canvas) { c.scatter(c.bounds()) }

// scatter sets bunkers, copses and ponds, one to a plot, on the open ground in b.
func (c *canvas) scatter(b box) {
	works := []string{"#@# ... ...", "### #@# ###", "@## #.. #..", "#.# .@. #.#", "##@##", "#### #..#", "@# ##"}
	nature := []string{".%%. %%%% %%%% .%%.", "%%. %*% .%%", ".~~ ~~~ ~~%", "%%%% ****", ".%% %~~ %~~", "%%% %%%"}
	for i, plot := range b.plots(5, 5) {
		// Works and nature alternate like the squares of a chessboard, so that no part lacks cover.
		patterns := works
		if i%2 == 0 {
			patterns = nature
		}
		c.stamp(plot, pick(c, patterns...))
	}
}
