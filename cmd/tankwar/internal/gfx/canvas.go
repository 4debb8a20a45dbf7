// Package gfx is the one layer through which the window draws. Rectangles,
// sprites and text all come from one atlas and are gathered into one list of
// triangles, so a frame takes a few draw calls and allocates nothing.
package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
)

// The atlas holds, from the top: the sprite sheet, the player's tile set, the
// sheet's extra image, a white patch for plain fills, and the glyphs used so far.
const (
	atlasWidth  = sprite.SheetWidth
	atlasHeight = 2000
	patchSide   = 4
	patchTop    = sprite.SheetHeight + sprite.AnnexHeight + sprite.ExtraHeight
	glyphTop    = patchTop + patchSide
)

// Canvas draws on an image between Begin and End. Only the frame's goroutine may use it.
type Canvas struct {
	Now Moment // as the window sets it

	sheet  *sprite.Sheet
	atlas  *ebiten.Image
	annex  *image.RGBA
	glyphs glyphCache
	layer  layer

	protected protection

	target   *ebiten.Image
	clip     image.Rectangle
	source   *ebiten.Image // what the waiting quads are cut from
	vertices []ebiten.Vertex
	indices  []uint32
	stats    Stats
}

// Moment is the time that a frame shows.
type Moment struct {
	Tick int     // counts the window's updates
	Part float64 // of a tick since then; 0 but on a screen that shows more than 60 frames a second
}

// Stats counts the work since Begin.
type Stats struct {
	Batches int // lists of triangles handed to Ebitengine, each one draw call at most
	Quads   int
}

// New loads the art and returns a canvas. A program needs only one.
func New() *Canvas {
	c := &Canvas{sheet: sprite.Load(), atlas: ebiten.NewImage(atlasWidth, atlasHeight)}
	write(c.atlas, c.sheet.Image.Rect, c.sheet.Image.Pix)
	write(c.atlas, c.sheet.Extra.Rect, c.sheet.Extra.Pix)
	patch := make([]byte, 4*patchSide*patchSide)
	for i := range patch {
		patch[i] = 0xff
	}
	write(c.atlas, image.Rect(0, patchTop, patchSide, glyphTop), patch)
	return c
}

func write(dst *ebiten.Image, r image.Rectangle, pix []byte) {
	part := dst.RecyclableSubImage(r)
	part.WritePixels(pix)
	part.Recycle()
}

// Sheet returns the art that the canvas draws from.
func (c *Canvas) Sheet() *sprite.Sheet { return c.sheet }

// Annex makes img, which lies in the sprite.AnnexHeight rows below the sheet,
// drawable as if it were part of the sheet, until the next call with another.
func (c *Canvas) Annex(img *image.RGBA) {
	if img != nil && img != c.annex {
		c.flush()
		c.annex = img
		write(c.atlas, img.Rect, img.Pix)
	}
}

// Begin starts a frame on target.
func (c *Canvas) Begin(target *ebiten.Image) {
	c.target, c.clip, c.stats = target, target.Bounds(), Stats{}
	if fontGrew() {
		c.glyphs = nil // some are stand-ins
	}
}

// End finishes the frame. What was drawn may not reach the target before this.
func (c *Canvas) End() {
	c.flush()
	c.restore()
}

// Bounds returns the rectangle of the target.
func (c *Canvas) Bounds() image.Rectangle { return c.target.Bounds() }

// Stats returns what the frame has cost so far.
func (c *Canvas) Stats() Stats { return c.stats }

// Clip narrows drawing to r and returns the clip that Unclip restores:
//
//	defer c.Unclip(c.Clip(r))
func (c *Canvas) Clip(r image.Rectangle) (before image.Rectangle) {
	before, c.clip = c.clip, c.clip.Intersect(r)
	return before
}

// Unclip undoes a Clip.
func (c *Canvas) Unclip(before image.Rectangle) { c.clip = before }

// tint multiplies a quad's premultiplied colours. Values above 1 brighten.
type tint struct{ r, g, b, a float32 }

func tintOf(c sprite.Color) tint {
	n := c.NRGBA()
	a := float32(n.A) / 255
	k := a / 255
	return tint{float32(n.R) * k, float32(n.G) * k, float32(n.B) * k, a}
}

// quad stretches src over dst. It clips by hand, because a change of
// Ebitengine's own clip would end the batch.
func (c *Canvas) quad(source *ebiten.Image, dst, src image.Rectangle, t tint) {
	seen := dst.Intersect(c.clip)
	if seen.Empty() {
		return
	}
	if source != c.source {
		c.flush()
		c.source = source
	}
	u0, v0, u1, v1 := float32(src.Min.X), float32(src.Min.Y), float32(src.Max.X), float32(src.Max.Y)
	if seen != dst {
		du, dv := (u1-u0)/float32(dst.Dx()), (v1-v0)/float32(dst.Dy())
		u0 += du * float32(seen.Min.X-dst.Min.X)
		v0 += dv * float32(seen.Min.Y-dst.Min.Y)
		u1 -= du * float32(dst.Max.X-seen.Max.X)
		v1 -= dv * float32(dst.Max.Y-seen.Max.Y)
	}
	x0, y0, x1, y1 := float32(seen.Min.X), float32(seen.Min.Y), float32(seen.Max.X), float32(seen.Max.Y)
	c.vertices = append(c.vertices,
		ebiten.Vertex{DstX: x0, DstY: y0, SrcX: u0, SrcY: v0, ColorR: t.r, ColorG: t.g, ColorB: t.b, ColorA: t.a},
		ebiten.Vertex{DstX: x1, DstY: y0, SrcX: u1, SrcY: v0, ColorR: t.r, ColorG: t.g, ColorB: t.b, ColorA: t.a},
		ebiten.Vertex{DstX: x0, DstY: y1, SrcX: u0, SrcY: v1, ColorR: t.r, ColorG: t.g, ColorB: t.b, ColorA: t.a},
		ebiten.Vertex{DstX: x1, DstY: y1, SrcX: u1, SrcY: v1, ColorR: t.r, ColorG: t.g, ColorB: t.b, ColorA: t.a})
}

// flush draws the waiting quads.
func (c *Canvas) flush() {
	c.submit(c.target, c.source, c.vertices, ebiten.BlendSourceOver)
	c.vertices = c.vertices[:0]
}

// submit hands one batch of quads to Ebitengine.
func (c *Canvas) submit(target, source *ebiten.Image, vertices []ebiten.Vertex, blend ebiten.Blend) {
	quads := len(vertices) / 4
	if quads == 0 {
		return
	}
	for n := uint32(len(c.indices) / 6 * 4); len(c.indices) < 6*quads; n += 4 {
		c.indices = append(c.indices, n, n+1, n+2, n+1, n+3, n+2)
	}
	options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha, DisableMipmaps: true, Blend: blend}
	if source == c.layer.image {
		options.Filter = c.layer.filter
	}
	target.DrawTriangles32(vertices, c.indices[:6*quads], source, &options)
	c.stats.Batches++
	c.stats.Quads += quads
}
