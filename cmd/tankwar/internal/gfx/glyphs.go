package gfx

import (
	"image"
	"image/draw"
	"strings"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// A glyph's slot on the atlas holds its shape and, beside that, the shape
// grown by a pixel each way, which is its outline.
const (
	glyphWidth  = 12 + 2
	glyphHeight = LineHeight + 2
	slotsAcross = atlasWidth / (2 * glyphWidth)
	glyphSlots  = slotsAcross * ((atlasHeight - glyphTop) / glyphHeight)
	baseline    = 12
)

// glyphCache says where on the atlas each character that has been drawn lies.
type glyphCache map[rune]image.Point

// drawable returns r, or a stand-in if the font cannot have it.
func drawable(r rune) rune {
	switch {
	case r > 0xffff:
		return unicode.ReplacementChar
	case r < ' ':
		return ' '
	}
	return r
}

// advance returns how far a character moves the pen at scale 1.
func advance(r rune) int {
	if r < unicode.MaxASCII {
		return 6
	}
	if unicode.Is(unicode.Mn, r) {
		return 0
	}
	width, _ := bitmapfont.FaceSC.GlyphAdvance(drawable(r))
	return width.Round()
}

// glyph returns the top left corner of a character's slot, filling one if need be.
func (c *Canvas) glyph(r rune) image.Point {
	if at, ok := c.glyphs[r]; ok {
		return at
	}
	if c.glyphs == nil || len(c.glyphs) == glyphSlots {
		c.flush() // waiting quads still point at the old slots
		c.glyphs = glyphCache{}
	}
	n := len(c.glyphs)
	at := image.Pt(n%slotsAcross*2*glyphWidth, glyphTop+n/slotsAcross*glyphHeight)
	c.glyphs[r] = at

	slot := image.NewRGBA(image.Rect(0, 0, 2*glyphWidth, glyphHeight))
	box, mask, from, _, _ := bitmapfont.FaceSC.Glyph(fixed.P(1, 1+baseline), drawable(r))
	if i := strings.IndexRune(".:;", r); i >= 0 {
		mask, from = c.sheet.Image, c.sheet.Frame("punctuation", i).Min
	}
	shape := image.NewAlpha(box)
	draw.Draw(shape, box, mask, from, draw.Src)
	stamp := func(dx, dy int) {
		draw.DrawMask(slot, box.Add(image.Pt(dx, dy)), image.White, image.Point{}, shape, box.Min, draw.Over)
	}
	stamp(0, 0)
	for i := range 9 {
		stamp(glyphWidth+i%3-1, i/3-1)
	}
	write(c.atlas, slot.Rect.Add(at), slot.Pix)
	return at
}
