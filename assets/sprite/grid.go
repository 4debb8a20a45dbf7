package sprite

import (
	"image"
	"slices"
)

// material is what a dot is made of.
type material uint8

const (
	empty material = iota
	solid          // a shade of its own ramp
	paint          // a shade of the player's colour
	tread          // links that roll from frame to frame
)

// dot is one character of a grid.
type dot struct {
	material material
	ramp     Ramp
	shade    int
	height   int // 0 for a dot that keeps its shade whatever the light
}

// dotNamed returns the dot that a key line calls name.
func dotNamed(name string) (dot, bool) {
	flat := func(c Color) (dot, bool) { return dot{material: solid, ramp: Ramp{c, c, c, c}}, true }
	switch name {
	case "ink":
		return flat(Ink)
	case "white":
		return flat(White)
	case "shadow":
		return flat(Shadow)
	case "shine":
		return flat(White.Alpha(0x50))
	case "tread":
		return dot{material: tread, ramp: Hue("gun")}, true
	case "":
		return dot{}, false
	}
	hue, shade := name[:len(name)-1], int(name[len(name)-1]-'0')
	if shade > Light {
		return dot{}, false
	}
	if ramp := Hue(hue); ramp != (Ramp{}) {
		return dot{material: solid, ramp: ramp, shade: shade}, true
	}
	return dot{material: paint, shade: shade}, hue == "paint"
}

// grid is a rectangle of dots, by row.
type grid [][]dot

// newGrid returns the grid whose dots come from at.
func newGrid(size image.Point, at func(x, y int) dot) grid {
	g := make(grid, size.Y)
	dots := make([]dot, size.X*size.Y)
	for y := range g {
		g[y] = dots[y*size.X:][:size.X]
		for x := range g[y] {
			g[y][x] = at(x, y)
		}
	}
	return g
}

func (g grid) size() image.Point { return image.Pt(len(g[0]), len(g)) }

// at returns a dot. All round the grid is empty.
func (g grid) at(x, y int) dot {
	if y < 0 || y >= len(g) || x < 0 || x >= len(g[y]) {
		return dot{}
	}
	return g[y][x]
}

func (g grid) uses(m material) bool {
	return slices.ContainsFunc(g, func(row []dot) bool {
		return slices.ContainsFunc(row, func(d dot) bool { return d.material == m })
	})
}

func (g grid) over(under grid) grid {
	return newGrid(g.size(), func(x, y int) dot {
		if g[y][x].material == empty {
			return under[y][x]
		}
		return g[y][x]
	})
}

// swapped returns g with some colours in place of others. Heights stay.
func (g grid) swapped(swaps map[dot]dot) grid {
	return newGrid(g.size(), func(x, y int) dot {
		flat := g[y][x]
		flat.height = 0
		if other, ok := swaps[flat]; ok {
			other.height = g[y][x].height
			return other
		}
		return g[y][x]
	})
}

func (g grid) mirrored() grid {
	width := 2 * len(g[0])
	return newGrid(image.Pt(width, len(g)), func(x, y int) dot { return g[y][min(x, width-1-x)] })
}

// turned returns g after a quarter turn clockwise.
func (g grid) turned() grid {
	return newGrid(image.Pt(len(g), len(g[0])), func(x, y int) dot { return g[len(g)-1-x][y] })
}

// treadFrames is the length of a tread's pattern, and so of its animation.
const treadFrames = 3

// rolled returns g with its treads moved on by so many dots.
func (g grid) rolled(by int) grid {
	return newGrid(g.size(), func(x, y int) dot {
		d := g[y][x]
		if d.material == tread {
			d.shade = [treadFrames]int{Light, Base, Shade}[(y+by)%treadFrames]
		}
		return d
	})
}

func (g grid) outlined() grid {
	ink, _ := dotNamed("ink")
	return newGrid(g.size().Add(image.Pt(2, 2)), func(x, y int) dot {
		filled := func(dx, dy int) bool { return g.at(x-1+dx, y-1+dy).material != empty }
		if !filled(0, 0) && (filled(-1, 0) || filled(1, 0) || filled(0, -1) || filled(0, 1)) {
			return ink
		}
		return g.at(x-1, y-1)
	})
}

// lit returns g under a light from the top left: a raised dot is a shade lighter
// on an edge that faces the light, and darker on one that faces away or in the
// lee of something taller. Lighting after turning keeps all facings right.
func (g grid) lit() grid {
	return newGrid(g.size(), func(x, y int) dot {
		d := g[y][x]
		if d.height == 0 {
			return d
		}
		north, west := g.at(x, y-1).height, g.at(x-1, y).height
		toward := min(north, west) < d.height
		away := min(g.at(x, y+1).height, g.at(x+1, y).height) < d.height
		switch rise := max(north, west) - d.height; {
		case rise > 1:
			d.shade -= 2
		case rise > 0, away && !toward:
			d.shade--
		case toward && !away:
			d.shade++
		}
		d.shade = min(max(d.shade, Dark), Light)
		return d
	})
}
