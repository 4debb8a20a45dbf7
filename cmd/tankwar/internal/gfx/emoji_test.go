package gfx_test

import (
	"image"
	"slices"
	"testing"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
)

func written(t *testing.T, text string, color sprite.Color) *image.RGBA {
	c := display.Canvas(t)
	return display.Shot(t, func() { c.Text(text, 4, 4, gfx.Style{Color: color}) })
}

func TestEveryCharacterLeavesAMark(t *testing.T) {
	c := display.Canvas(t)
	all := []rune("👍🐯😂❤⭐🦩🫠⌛☕𠮷𝓐ᚠꙮ\u0e01\ua000")
	shot := display.Shot(t, func() {
		for i, r := range all {
			c.Text(string(r), 20*i+4, 0, gfx.Style{})
		}
	})
	blank := image.NewRGBA(shot.Rect)
	for i, r := range all {
		if gfxtest.Changed(shot.SubImage(gfx.Rect(0, 0, 20*i+20, 20)).(*image.RGBA), blank).Max.X <= 20*i {
			t.Errorf("%c is blank", r)
		}
	}
}

func TestAnEmojiKeepsItsColoursInAnyText(t *testing.T) {
	if shot := written(t, "👍", sprite.Blue); gfxtest.Count(shot, gfx.Rect(0, 0, 30, 30), sprite.Yellow) == 0 {
		t.Error("the thumb is not yellow")
	}
}

func TestASequenceIsDrawnAsItsFirstEmoji(t *testing.T) {
	for sequence, want := range map[string]string{
		"❤\ufe0f!": "❤!", "👍🏽👍": "👍👍", "👨\u200d👩\u200d👧 a": "👨 a", "🤦🏻\u200d♂\ufe0f": "🤦", "🤷♀\ufe0f": "🤷",
		"1\ufe0f\u20e3": "1", "🇨🇳": "CN", "🏴\U000e0067\U000e007f": "🏴", "👍\u200da": "👍a",
	} {
		if gfx.Width(sequence, 1) != gfx.Width(want, 1) || gfx.Fit(sequence, gfx.Width(want, 1), 1) != sequence {
			t.Errorf("%+q is %d wide, or is cut", sequence, gfx.Width(sequence, 1))
		}
		if !slices.Equal(written(t, sequence, sprite.White).Pix, written(t, want, sprite.White).Pix) {
			t.Errorf("%+q does not look like %q", sequence, want)
		}
	}
}
