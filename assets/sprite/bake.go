package sprite

import "image"

// bake returns the sprites that a drawing makes, by name. One that uses paint is
// made in each player colour.
func (d *drawing) bake() map[string][]*image.NRGBA {
	sprites := map[string][]*image.NRGBA{}
	for name, grids := range d.named() {
		if !grids[0].uses(paint) {
			sprites[name] = colored(grids, Ramp{})
			continue
		}
		for i := range Paints {
			sprites[name+"."+PlayerColorName(i)] = colored(grids, PlayerRamp(i))
		}
	}
	return sprites
}

// named returns the finished frames under the drawing's name, or with compass under one for each facing.
func (d *drawing) named() map[string][]grid {
	frames := d.finished()
	if !d.compass {
		return map[string][]grid{d.name: frames}
	}
	named, each := map[string][]grid{}, len(frames)/4
	for i, way := range [...]string{"north", "east", "south", "west"} {
		named[d.name+"_"+way] = frames[i*each:][:each]
	}
	return named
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
