package gfx

import (
	"testing"

	"tankwar/assets/sprite"
)

func TestEachListedEmojiHasOneSpriteThatFitsTheLine(t *testing.T) {
	sheet := sprite.Load()
	for name, characters := range emojiArt {
		for _, r := range characters {
			if got := emojiSprite(r); got != "emoji."+name || !sheet.Has(got) || sheet.Frame(got, 0).Dx() != emojiWidth+1 {
				t.Errorf("%c is listed under %s, and gets the sprite %q", r, name, got)
			}
		}
	}
}
