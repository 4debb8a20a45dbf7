package clip

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"testing"
)

func TestAnAnimationPlaysItsFramesAndLoops(t *testing.T) {
	bounds := image.Rect(0, 0, 64, 48)
	paint := func(at func(x, y uint8) color.RGBA) *image.RGBA {
		img := image.NewRGBA(bounds)
		for i := range bounds.Dx() * bounds.Dy() {
			x, y := i%bounds.Dx(), i/bounds.Dx()
			img.SetRGBA(x, y, at(uint8(x), uint8(y)))
		}
		return img
	}
	stripes := func(x, _ uint8) color.RGBA { return color.RGBA{x / 8 * 31, 7, 0, 0xff} }
	frames := []struct {
		*image.RGBA
		slack int // in each channel
	}{
		{paint(stripes), 0},
		{paint(stripes), 0}, // nothing changes
		{paint(func(x, y uint8) color.RGBA { return stripes(max(x, y), 0) }), 0},
		{paint(func(x, y uint8) color.RGBA { return color.RGBA{x * 2, y * 3, 90, 0xff} }), 24}, // more colours than a palette has
	}
	var a animation
	for _, frame := range frames {
		if err := a.add(frame.RGBA); err != nil {
			t.Fatal(err)
		}
	}
	got, err := gif.DecodeAll(bytes.NewReader(a.bytes()))
	if err != nil || len(got.Image) != len(frames) || got.LoopCount != 0 {
		t.Fatalf("%+v (%v)", got, err)
	}
	shown := image.NewRGBA(bounds)
	for n, want := range frames {
		draw.Draw(shown, bounds, got.Image[n], image.Point{}, draw.Over)
		for i := range shown.Pix {
			if off := int(shown.Pix[i]) - int(want.Pix[i]); max(off, -off) > want.slack {
				t.Fatalf("byte %d of frame %d is off by %d", i, n, off)
			}
		}
	}
}

func TestAGIFReplacesNoOther(t *testing.T) {
	dir, paths := t.TempDir(), map[string]string{}
	for _, content := range []string{"first", "second", "third"} {
		path, err := deliver(dir, "same", []byte(content))
		if err != nil {
			t.Fatal(err)
		}
		paths[content] = path
	}
	for content, path := range paths {
		if got, err := os.ReadFile(path); string(got) != content {
			t.Errorf("%s holds %q (%v), want %q", path, got, err, content)
		}
	}
}
