package gfx

import (
	"image"
	"image/draw"
	"slices"
	"strings"
	"unicode"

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
	emojiTop    = 1 // px below the top of the line
	lastInFont  = 0xffff
)

// glyphCache says where on the atlas each character that has been drawn lies.
type glyphCache map[rune]image.Point

// advance returns how far a character that a speller has chosen moves the pen at scale 1.
func advance(r rune) int {
	switch {
	case r < unicode.MaxASCII:
		return 6
	case r > lastInFont || emojiSprite(r) != "":
		return emojiWidth
	case unicode.Is(unicode.Mn, r):
		return 0
	}
	width, _ := face.GlyphAdvance(r)
	return width.Round()
}

// line draws, for each character, the shape that lies so far into its slot. Emoji take the tint art.
func (c *Canvas) line(s string, x, y, scale, shape int, t, art tint) {
	var text speller
	left := x
	for _, r := range s {
		r, ok := text.next(r)
		if !ok {
			continue
		}
		step := advance(r) * scale
		if step > 0 { // a combining mark goes over the character before it
			left = x
		}
		if left > c.clip.Max.X {
			return
		}
		if name := emojiSprite(r); name != "" {
			src := c.sheet.Frame(name, 0)
			c.quad(c.atlas, Rect(left-scale, y+emojiTop*scale, src.Dx()*scale, src.Dy()*scale), src, art)
		} else if r != ' ' {
			at := c.glyph(r)
			c.quad(c.atlas, Rect(left-scale, y-scale, glyphWidth*scale, glyphHeight*scale),
				Rect(at.X+shape, at.Y, glyphWidth, glyphHeight), t)
		}
		x += step
	}
}

// measure returns the length in bytes of the longest start of s that is no wider than room at scale 1, and its width.
func measure(s string, room int) (end, width int) {
	var text speller
	for i, r := range s {
		if r, ok := text.next(r); ok {
			step := advance(r)
			if width+step > room {
				return i, width
			}
			width += step
		}
	}
	return len(s), width
}

// shapeOf returns a character's pixels as they lie in a slot. One that the font lacks is a box with a dot in it.
func (c *Canvas) shapeOf(r rune) *image.Alpha {
	needGlyph(r)
	shape := image.NewAlpha(image.Rect(0, 0, glyphWidth, glyphHeight))
	if box, mask, from, _, ok := face.Glyph(fixed.P(1, 1+baseline), r); ok && r <= lastInFont {
		if i := strings.IndexRune(".:;", r); i >= 0 {
			mask, from = c.sheet.Image, c.sheet.Frame("punctuation", i).Min
		}
		draw.Draw(shape, box, mask, from, draw.Src)
	}
	if slices.Max(shape.Pix) == 0 && !unicode.IsSpace(r) && advance(r) > 0 {
		box := Rect(1, 4, advance(r)-1, 9)
		draw.Draw(shape, box, image.Opaque, image.Point{}, draw.Src)
		draw.Draw(shape, box.Inset(1), image.Transparent, image.Point{}, draw.Src)
		shape.Set(box.Min.X+box.Dx()/2, box.Min.Y+box.Dy()/2, image.Opaque)
	}
	return shape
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
	shape := c.shapeOf(r)
	stamp := func(dx, dy int) {
		draw.DrawMask(slot, shape.Rect.Add(image.Pt(dx, dy)), image.White, image.Point{}, shape, image.Point{}, draw.Over)
	}
	stamp(0, 0)
	for i := range 9 {
		stamp(glyphWidth+i%3-1, i/3-1)
	}
	write(c.atlas, slot.Rect.Add(at), slot.Pix)
	return at
}
