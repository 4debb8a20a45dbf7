package gfx_test

import (
	"image"
	"image/draw"
	"testing"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

func TestASpriteIsDrawnPixelForPixelAndClipped(t *testing.T) {
	c := display.Canvas(t)
	src, clip := c.Sheet().Frame("brick", 0), image.Rect(14, 21, 51, 60)
	got := display.Shot(t, func() {
		defer c.Unclip(c.Clip(clip))
		c.Frame(c.Sheet().Frame("brick", 0), 10, 10, 3, gfx.Plain)
	})
	want := image.NewRGBA(got.Rect)
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		for x := clip.Min.X; x < clip.Max.X; x++ {
			want.Set(x, y, c.Sheet().Image.At(src.Min.X+(x-10)/3, src.Min.Y+(y-10)/3))
		}
	}
	if box := gfxtest.Changed(got, want); !box.Empty() {
		t.Errorf("the picture is wrong in %v", box)
	}
}

func TestTextLiesWhereItIsMeasured(t *testing.T) {
	const text = "Wg 坦克 Ж"
	c, width := display.Canvas(t), gfx.Width(text, 2)
	for align, left := range map[gfx.Align]int{gfx.Left: 300, gfx.Centre: 300 - width/2, gfx.Right: 300 - width} {
		shot := display.Shot(t, func() { c.Text(text, 300, 50, gfx.Style{Scale: 2, Align: align}) })
		ink := gfxtest.Changed(shot, image.NewRGBA(shot.Rect))
		if !ink.In(gfx.Rect(left, 50, width, 2*gfx.LineHeight)) || ink.Dx() < width-6 {
			t.Errorf("alignment %d: the text covers %v, and should be %d wide from %d", align, ink, width, left)
		}
	}
}

func TestTextSurvivesAFullGlyphCache(t *testing.T) {
	c := display.Canvas(t)
	greet := func() { c.Text("你好", 0, 0, gfx.Style{Edge: gfx.Outline}) }
	want := display.Shot(t, greet)
	got := display.Shot(t, func() {
		greet()
		for r := range rune(3000) {
			c.Text(string('一'+r), -100, 0, gfx.Style{})
		}
	})
	for _, shot := range []*image.RGBA{got, display.Shot(t, greet)} {
		if box := gfxtest.Changed(shot, want); !box.Empty() {
			t.Errorf("the text changed in %v", box)
		}
	}
}

func TestShapesSpritesAndTextShareOneBatch(t *testing.T) {
	c := display.Canvas(t)
	display.Shot(t, func() {
		for i := range 20 {
			before := c.Clip(gfx.Rect(0, 30*i, 200, 30))
			c.Panel(gfx.Rect(0, 30*i, 200, 30), sprite.Night)
			c.Frame(c.Sheet().Frame("ui.star", 0), 4, 30*i, 2, gfx.Plain)
			c.Number(i, 30, 30*i, gfx.Style{Edge: gfx.Shadow})
			c.Unclip(before)
		}
	})
	if got := c.Stats().Batches; got != 1 {
		t.Errorf("%d batches", got)
	}
}

func TestWriteChangesOnlyAPartOfAPicture(t *testing.T) {
	c, img := display.Canvas(t), image.NewRGBA(image.Rect(0, 0, 8, 8))
	shot := display.Shot(t, func() {
		p := gfx.NewPicture(img)
		draw.Draw(img, img.Rect, image.NewUniform(sprite.Red), image.Point{}, draw.Src)
		p.Write(img, image.Rect(2, 3, 5, 7))
		c.Picture(p, gfx.Rect(0, 0, 16, 16))
	})
	if box := gfxtest.Changed(shot, image.NewRGBA(shot.Rect)); box != image.Rect(4, 6, 10, 14) {
		t.Errorf("the red part is %v", box)
	}
}
