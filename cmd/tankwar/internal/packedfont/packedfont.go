// Package packedfont is the form in which a web page fetches the game's font. The
// web client's build writes it, and the client of that same build reads it.
package packedfont

import (
	"encoding/binary"
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

const (
	characters = 0x10000 // Unicode's basic plane, which is all that the font covers
	height     = 16
	ascent     = 12
	shapeBytes = 2 * height
	leftOut    = 0x80 // a flag in a character's width
)

// Font is a byte for each character's width, and then each one's shape as 16 rows of
// 16 bits. A shape that is left out is all zeros, which gzip shrinks to nearly nothing.
type Font []byte

// Pack returns the widths of all of a face's characters, and the shapes of those to keep.
func Pack(face font.Face, keep func(rune) bool) Font {
	f := make(Font, characters*(1+shapeBytes))
	for r := range rune(characters) {
		width, _ := face.GlyphAdvance(r)
		f[r] = byte(width.Round())
		if !keep(r) {
			f[r] |= leftOut
			continue
		}
		box, mask, from, _, _ := face.Glyph(fixed.P(0, ascent), r)
		shape := image.NewAlpha(box)
		draw.Draw(shape, box, mask, from, draw.Src)
		for y := range height {
			var row uint16
			for x := range box.Dx() {
				row |= uint16(shape.AlphaAt(x, y).A>>7) << x
			}
			binary.LittleEndian.PutUint16(f.row(r, y), row)
		}
	}
	return f
}

func (f Font) row(r rune, y int) []byte { return f[characters+int(r)*shapeBytes+2*y:] }

// LeftOut reports whether the whole font has more to say of a character than its width.
func (f Font) LeftOut(r rune) bool { return uint32(r) < characters && f[r]&leftOut != 0 }

// GlyphAdvance is as in font.Face.
func (f Font) GlyphAdvance(r rune) (advance fixed.Int26_6, ok bool) {
	if uint32(r) >= characters {
		return 0, false
	}
	return fixed.I(int(f[r] &^ leftOut)), true
}

// Glyph is as in font.Face. A shape that was left out is blank.
func (f Font) Glyph(dot fixed.Point26_6, r rune) (box image.Rectangle, mask image.Image, from image.Point, advance fixed.Int26_6, ok bool) {
	if advance, ok = f.GlyphAdvance(r); !ok {
		return box, nil, from, 0, false
	}
	shape := image.NewAlpha(image.Rect(0, 0, advance.Round(), height))
	for y := range height {
		row := binary.LittleEndian.Uint16(f.row(r, y))
		for x := range shape.Rect.Dx() {
			shape.Pix[shape.PixOffset(x, y)] = 0xff * byte(row>>x&1)
		}
	}
	return shape.Rect.Add(image.Pt(dot.X.Floor(), dot.Y.Floor()-ascent)), shape, from, advance, true
}
