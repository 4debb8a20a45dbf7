package gfx

import (
	"github.com/hajimehoshi/ebiten/v2"
)

// protection holds the pixels that End puts back on top of the frame.
type protection struct {
	pixels *ebiten.Image   // clear wherever nothing is protected
	quads  []ebiten.Vertex // round those pixels, each with the same source and destination
}

// Protect keeps a part of the picture as it is now until End, whatever is drawn
// over it later. That part is what shapes would cover with sprites and fills;
// they are not shown. A second call in a frame replaces the first.
func (c *Canvas) Protect(shapes func()) {
	c.flush()
	p := &c.protected
	if bounds := c.target.Bounds(); p.pixels == nil || p.pixels.Bounds() != bounds {
		p.pixels = ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	}
	shapes()
	p.quads = append(p.quads[:0], c.vertices...)
	c.vertices = c.vertices[:0]
	if len(p.quads) == 0 {
		return
	}
	p.pixels.Clear()
	c.submit(p.pixels, c.atlas, p.quads, ebiten.BlendSourceOver)
	for i, v := range p.quads {
		p.quads[i] = ebiten.Vertex{DstX: v.DstX, DstY: v.DstY, SrcX: v.DstX, SrcY: v.DstY, ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1}
	}
	c.submit(p.pixels, c.target, p.quads, ebiten.BlendSourceIn)
}

// restore puts the protected pixels back.
func (c *Canvas) restore() {
	p := &c.protected
	c.submit(c.target, p.pixels, p.quads, ebiten.BlendSourceOver)
	p.quads = p.quads[:0]
}
