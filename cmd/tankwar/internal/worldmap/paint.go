package worldmap

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/maps"
)

const (
	cliffHeight = 4 // art pixels
	roadRadius  = 2

	// Levels of cover, which is from 0 to 255.
	shallowsLevel = 24
	shoreLevel    = 128
	beachLevel    = 150
)

// The colours of the sea.
var (
	deepSea  = sprite.Hue("blue")[sprite.Dark]
	shallows = sprite.Hue("blue")[sprite.Shade]
	foam     = sprite.Hue("blue")[sprite.Light]
)

// soil is the colours of a biome's land.
type soil struct{ ground, meadow, cliff, road sprite.Ramp }

var soils = [...]soil{
	maps.DesertBiome: {sprite.Hue("sand"), sprite.Hue("moss"), sprite.Hue("brick"), sprite.Hue("wood")},
	maps.SnowBiome:   {sprite.Hue("snow"), iceRamp, sprite.Hue("steel"), sprite.Hue("gun")},
	maps.JungleBiome: {sprite.Hue("loam"), sprite.Hue("moss"), sprite.Hue("wood"), sprite.Hue("wood")},
	maps.CityBiome:   {sprite.Hue("slab"), sprite.Hue("moss"), sprite.Hue("gun"), sprite.Hue("black")},
}

var iceRamp = sprite.Ramp{sprite.Blue, foam, foam, sprite.Hue("cyan")[sprite.Light]}

// scatter says which sprite stands on a kind of tile, and how many.
var scatter = map[byte]struct {
	sprite string
	count  int
}{
	trees: {"world_tree", 4}, peaks: {"world_peak", 1}, houses: {"world_house", 2}, ship: {"world_ship", 1},
}

// painter makes the picture of a land.
type painter struct {
	*Land

	sheet  *sprite.Sheet
	image  *image.RGBA
	biomes []maps.Biome // by column

	dry, green *image.Gray // how much of the country round each pixel is land, and meadow
}

// paint returns a picture of the land in art pixels, with its road and scenery.
func (l *Land) paint(sheet *sprite.Sheet) *image.RGBA {
	bounds := image.Rectangle{Max: l.size()}
	p := painter{Land: l, sheet: sheet, image: image.NewRGBA(bounds)}
	for x := range bounds.Dx() {
		p.biomes = append(p.biomes, l.biomeAt(x))
	}
	p.survey()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			p.set(x, y, p.colourAt(x, y))
		}
	}
	p.paintRoad()
	p.plant()
	return p.image
}

// blend returns a value between those at the corners of the square of a grid that holds (x, y).
func blend(x, y, span int, corner func(x, y int) int) int {
	const margin = 4 // squares, to keep the division away from negative numbers
	x, y = x+margin*span, y+margin*span
	east, south := x%span, y%span
	x, y = x/span-margin, y/span-margin
	row := func(y int) int { return corner(x, y)*(span-east) + corner(x+1, y)*east }
	return (row(y)*(span-south) + row(y+1)*south) / (span * span)
}

// noise returns a number from 0 to 255 that changes gently over span pixels.
func noise(x, y, span int) int {
	return blend(x, y, span, func(x, y int) int { return terrain.Scatter(x, y+span) & 0xff })
}

// survey finds the land and the meadows, with ragged edges.
func (p *painter) survey() {
	const ragged = 24 // noise for each pixel that an edge strays
	cover := func(x, y int, is func(tile byte) bool) color.Gray {
		return color.Gray{Y: uint8(blend(x-tileSide/2, y-tileSide/2, tileSide, func(x, y int) int {
			if is(p.tile(x, y)) {
				return 0xff
			}
			return 0
		}))}
	}
	p.dry, p.green = image.NewGray(p.image.Rect), image.NewGray(p.image.Rect)
	for y := range p.image.Rect.Dy() {
		for x := range p.image.Rect.Dx() {
			strayX, strayY := x+(noise(x, y, 7)-128)/ragged, y+(noise(x, y, 9)-128)/ragged
			if p.dry.SetGray(x, y, cover(strayX, strayY, isDry)); p.isLand(x, y) {
				p.green.SetGray(x, y, cover(strayX, strayY, func(tile byte) bool { return tile == meadow }))
			}
		}
	}
}

func isDry(tile byte) bool { return tile != sea && tile != ship }

func (p *painter) isLand(x, y int) bool { return p.dry.GrayAt(x, y).Y >= shoreLevel }

// biomeOf is biomeAt with a winding, speckled border between biomes.
func (p *painter) biomeOf(x, y int) maps.Biome {
	x += (noise(x, y, 16)-128)/8 + terrain.Scatter(x, y)%5 - 2
	return p.biomes[min(max(x, 0), len(p.biomes)-1)]
}

func (p *painter) colourAt(x, y int) sprite.Color {
	if !p.isLand(x, y) {
		return p.waterAt(x, y)
	}
	s := &soils[p.biomeOf(x, y)]
	ramp := s.ground
	if p.green.GrayAt(x, y).Y >= shoreLevel {
		ramp = s.meadow
	}
	switch patch := noise(x, 2*y, 22) + (x+y)%2*12; {
	case !p.isLand(x, y+1) || !p.isLand(x+1, y):
		return ramp[sprite.Dark]
	case p.dry.GrayAt(x, y).Y < beachLevel || patch > 190:
		return ramp[sprite.Light]
	case patch < 80 || terrain.Scatter(x/2, y)%61 == 0:
		return ramp[sprite.Shade]
	}
	return ramp[sprite.Base]
}

// waterAt returns the colour of the sea, or of the cliff that stands in it south of any land.
func (p *painter) waterAt(x, y int) sprite.Color {
	for depth := 1; depth <= cliffHeight; depth++ {
		if !p.isLand(x, y-depth) {
			continue
		}
		s := &soils[p.biomeOf(x, y)]
		if depth == cliffHeight || terrain.Scatter(x, 0)%4 == 0 {
			return s.cliff[sprite.Dark]
		}
		return s.cliff[sprite.Shade]
	}
	switch {
	case p.isLand(x, y-cliffHeight-1) || p.isLand(x, y+1) || p.isLand(x-1, y) || p.isLand(x+1, y):
		return foam
	case int(max(p.dry.GrayAt(x, y).Y, p.dry.GrayAt(x, y-cliffHeight).Y))+(x+y)%2*16 > shallowsLevel:
		return shallows
	}
	return sprite.Clear
}

func (p *painter) set(x, y int, c sprite.Color) { p.image.SetRGBA(x, y, color.RGBA(c.NRGBA())) }

// paintRoad paints the road's edge and then its middle. Over water it is a bridge of planks.
func (p *painter) paintRoad() {
	planks := sprite.Hue("wood")
	for _, radius := range [...]int{roadRadius + 1, roadRadius} {
		p.alongRoad(radius, func(x, y int) {
			ramp, shade := soils[p.biomeOf(x, y)].road, sprite.Light
			if !p.isLand(x, y) {
				ramp, shade = planks, sprite.Shade+min(x%3, 1)
			}
			if radius > roadRadius {
				shade = max(shade-2, sprite.Dark)
			}
			p.set(x, y, ramp[shade])
		})
	}
}

// alongRoad visits every pixel within radius of the road, some more than once.
func (p *painter) alongRoad(radius int, visit func(x, y int)) {
	const between = 6 // discs from one of the road's points to the next
	for i := range (len(p.road) - 1) * between {
		from, to := p.road[i/between], p.road[i/between+1]
		at := from.Add(to.Sub(from).Mul(i % between).Div(between))
		for y := -radius; y <= radius; y++ {
			for x := -radius; x <= radius; x++ {
				if x*x+y*y <= radius*radius+1 {
					visit(at.X+x, at.Y+y)
				}
			}
		}
	}
}

// plant stands the scenery on its tiles, from the north, wherever it hides no road.
func (p *painter) plant() {
	for y, row := range p.rows {
		for x, tile := range []byte(row) {
			kind := scatter[tile]
			for n := range kind.count {
				luck := terrain.Scatter(x*4+n, y)
				foot := image.Pt(x*tileSide+tileSide/2, y*tileSide+tileSide*3/4)
				if kind.count > 1 { // each in a quarter of the tile
					quarter := n * 3 / (kind.count - 1)
					foot = foot.Add(image.Pt(quarter%2*tileSide/2-tileSide/4, quarter/2*tileSide/2-tileSide/4))
				}
				foot = foot.Add(image.Pt(luck%5-2, luck>>4%5-2))
				src := terrain.Native(p.sheet, p.biomeOf(foot.X, foot.Y), kind.sprite).At(luck >> 8)
				place := src.Sub(src.Min).Add(foot.Sub(image.Pt(src.Dx()/2, src.Dy())))
				onRoad := slices.ContainsFunc(p.road, func(at image.Point) bool { return at.In(place.Inset(-roadRadius)) })
				if !onRoad && p.isLand(foot.X, foot.Y) != (tile == ship) {
					draw.Draw(p.image, place, p.sheet.Extra, src.Min, draw.Over)
				}
			}
		}
	}
}
