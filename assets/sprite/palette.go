package sprite

import "image/color"

// Color is 0xRRGGBBAA with straight alpha, so that colours can be constants.
type Color uint32

// The colours that text and panels use. All are in the palette.
const (
	Clear Color = 0

	Ink    Color = 0x16131fff // outlines, and the darkest background
	Night  Color = 0x232339ff // panels
	Slate  Color = 0x383c57ff // buttons and rules
	Iron   Color = 0x58617eff // borders, and disabled text
	Steel  Color = 0x8591aaff // hints
	Silver Color = 0xbcc6d6ff // plain text
	White  Color = 0xf8f6eeff

	Yellow Color = 0xffd23cff
	Green  Color = 0x56bd48ff
	Blue   Color = 0x4494ecff
	Red    Color = 0xe5483eff
	Purple Color = 0xa566ecff
	Cyan   Color = 0x48dfcbff
	Orange Color = 0xee8432ff
	Pink   Color = 0xf474b8ff

	Sand   Color = 0xb39468ff // open ground
	Shadow Color = 0x20143860 // what a drop shadow lays over the ground
)

// RGBA implements color.Color.
func (c Color) RGBA() (r, g, b, a uint32) { return c.NRGBA().RGBA() }

// NRGBA returns the colour's channels.
func (c Color) NRGBA() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 24), G: uint8(c >> 16), B: uint8(c >> 8), A: uint8(c)}
}

// Alpha returns c with another opacity.
func (c Color) Alpha(a uint8) Color { return c&^0xff | Color(a) }

// Ramp is one hue in four shades, which Dark, Shade, Base and Light index.
type Ramp [4]Color

// The shades of a Ramp.
const (
	Dark = iota
	Shade
	Base
	Light
)

// Paints is the number of colours that players choose from.
const Paints = 16

// PlayerColors is the number of those that Sheet.Painted returns: the first eight.
const PlayerColors = 8

// hues are the players' colours in order, then the other ramps of the palette.
var hues = [...]struct {
	name string
	ramp Ramp
}{
	{"yellow", Ramp{0x8f5420ff, 0xd99c22ff, Yellow, 0xfff5a8ff}},
	{"green", Ramp{0x17433bff, 0x2a7c40ff, Green, 0xaee765ff}},
	{"blue", Ramp{0x20316fff, 0x2c5fb8ff, Blue, 0x98d5ffff}},
	{"red", Ramp{0x5e1f34ff, 0xa52f3cff, Red, 0xff9272ff}},
	{"purple", Ramp{0x3a2260ff, 0x6c3aacff, Purple, 0xd7adffff}},
	{"cyan", Ramp{0x17596cff, 0x209ca3ff, Cyan, 0xcdf9f4ff}},
	{"orange", Ramp{0x6e3330ff, 0xb2542fff, Orange, 0xffb964ff}},
	{"pink", Ramp{0x70215aff, 0xba3e8cff, Pink, 0xffc4deff}},
	{"lime", Ramp{0x4a6a1cff, 0x86b420ff, 0xbcf034ff, 0xecffa0ff}},
	{"indigo", Ramp{0x1e1a58ff, 0x3830a4ff, 0x5c58e8ff, 0xa0a4ffff}},
	{"wine", Ramp{0x44122eff, 0x7c1a48ff, 0xb42c64ff, 0xec78a0ff}},
	{"teal", Ramp{0x0e343cff, 0x126064ff, 0x1c9490ff, 0x68d0bcff}},
	{"magenta", Ramp{0x541468ff, 0x9c1cacff, 0xe434e4ff, 0xff9cfcff}},
	{"brown", Ramp{0x3c241cff, 0x6c4020ff, 0xa06828ff, 0xd8a460ff}},
	{"lilac", Ramp{0x5c4890ff, 0x9478d4ff, 0xc8a8ffff, 0xe8d4ffff}},
	{"peach", Ramp{0x98503cff, 0xe08c68ff, 0xffb890ff, 0xffdcbcff}},
	{"black", Ramp{Ink, Night, Slate, Iron}},
	{"gun", Ramp{Night, Slate, Iron, Steel}},
	{"steel", Ramp{Slate, Iron, Steel, Silver}},
	{"white", Ramp{Iron, Steel, Silver, White}},
	{"sand", Ramp{0x97795aff, 0xa88961ff, Sand, 0xbfa272ff}},
	{"moss", Ramp{0x6b7648ff, 0x83894fff, 0x949656ff, 0xaaa862ff}},
	{"brick", Ramp{0x6e3330ff, 0x9c4a34ff, 0xb55e3aff, 0xd27f4cff}},
	{"wood", Ramp{0x4b3432ff, 0x775843ff, 0x97795aff, 0xe3cf9fff}},
	{"snow", Ramp{0x9fb5ccff, 0xc3d7e3ff, 0xd4e2ebff, 0xe9f1f6ff}},
	{"loam", Ramp{0x484830ff, 0x5b5c3aff, 0x676a42ff, 0x797e4cff}},
	{"slab", Ramp{0x5e5b62ff, 0x747174ff, 0x827f7fff, 0x928e8cff}},
}

// PlayerRamp returns the shades of a player's colour. The index wraps round.
func PlayerRamp(index int) Ramp { return hues[uint(index)%Paints].ramp }

// PlayerColor returns a player's colour. The first eight are yellow, green, blue,
// red, purple, cyan, orange and pink. The index wraps round at Paints.
func PlayerColor(index int) Color { return PlayerRamp(index)[Base] }

// PlayerColorName returns the English name of a player's colour, in lower case.
func PlayerColorName(index int) string { return hues[uint(index)%Paints].name }

// TeamPaint returns the index of the player colour that stands for team 0 (blue) or 1 (red).
func TeamPaint(team int) int { return 2 + team&1 }

// TeamColor returns the colour of team 0 or 1.
func TeamColor(team int) Color { return PlayerColor(TeamPaint(team)) }

// Hue returns the ramp that the art files call name, or one that is all Clear.
func Hue(name string) Ramp {
	for _, h := range hues {
		if h.name == name {
			return h.ramp
		}
	}
	return Ramp{}
}
