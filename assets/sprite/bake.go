package sprite

import "image"

// bake returns the sprites that a drawing makes, by name: one, or if it uses
// paint, one for each player colour.
func (d *drawing) bake() map[string][]*image.NRGBA {
	grids := d.finished()
	if !grids[0].uses(paint) {
		return map[string][]*image.NRGBA{d.name: colored(grids, Ramp{})}
	}
	sprites := map[string][]*image.NRGBA{}
	for i := range Paints {
		sprites[d.name+"."+PlayerColorName(i)] = colored(grids, PlayerRamp(i))
	}
	return sprites
}

// finished returns every frame of the first facing, then those of the next.
func (d *drawing) finished() []grid {
	var frames []grid
	for _, g := range d.frames {
		if d.under != nil {
			g = g.over(d.under.frames[0])
		}
		if d.mirror {
			g = g.mirrored()
		}
		if !g.uses(tread) {
			frames = append(frames, g)
			continue
		}
		for by := range treadFrames {
			frames = append(frames, g.rolled(by))
		}
	}
	if d.turn {
		for i := range 3 * len(frames) {
			frames = append(frames, frames[i].turned())
		}
	}
	for i := range frames {
		if frames[i] = frames[i].lit(); d.outline {
			frames[i] = frames[i].outlined()
		}
	}
	return frames
}

func colored(grids []grid, paintRamp Ramp) []*image.NRGBA {
	images := make([]*image.NRGBA, len(grids))
	for i, g := range grids {
		images[i] = image.NewNRGBA(image.Rectangle{Max: g.size()})
		for y, row := range g {
			for x, d := range row {
				if d.material == paint {
					d.ramp = paintRamp
				}
				images[i].SetNRGBA(x, y, d.ramp[d.shade].NRGBA())
			}
		}
	}
	return images
}
