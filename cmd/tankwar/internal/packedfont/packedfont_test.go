package packedfont_test

import (
	"image"
	"image/draw"
	"slices"
	"testing"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"

	"tankwar/cmd/tankwar/internal/packedfont"
)

func drawn(box image.Rectangle, mask image.Image, from image.Point, _ fixed.Int26_6, ok bool) []byte {
	paper := image.NewAlpha(image.Rect(0, 0, 20, 20))
	if ok {
		draw.Draw(paper, box, mask, from, draw.Src)
	}
	return paper.Pix
}

func TestEveryWidthAndEveryKeptShapeIsAsInTheFace(t *testing.T) {
	keep := func(r rune) bool { return r < 0x400 || r%17 == 0 }
	face, dot := bitmapfont.FaceSC, fixed.P(2, 14)
	packed := packedfont.Pack(face, keep)
	for r := range rune(0x10010) {
		want, inFace := face.GlyphAdvance(r)
		if got, ok := packed.GlyphAdvance(r); got != want || ok != inFace {
			t.Fatalf("%U is %v wide (%v), not %v (%v)", r, got, ok, want, inFace)
		}
		if packed.LeftOut(r) != (inFace && !keep(r)) {
			t.Fatalf("%U left out: %v", r, packed.LeftOut(r))
		}
		if keep(r) && !slices.Equal(drawn(packed.Glyph(dot, r)), drawn(face.Glyph(dot, r))) {
			t.Fatalf("%U has another shape", r)
		}
	}
}
