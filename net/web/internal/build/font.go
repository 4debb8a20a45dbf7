package main

import (
	"io/fs"

	"github.com/hajimehoshi/bitmapfont/v4"

	"tankwar/assets/lang"
	"tankwar/internal/packedfont"
)

// commonFont has the shapes that a page needs from the start: those in the game's own
// texts in every language, the alphabets of Europe, and punctuation and signs.
func commonFont() packedfont.Font {
	used := map[rune]bool{}
	names, _ := fs.Glob(lang.Files, "*/*.toml") // embedded files cannot fail
	for _, name := range names {
		text, _ := lang.Files.ReadFile(name)
		for _, r := range string(text) {
			used[r] = true
		}
	}
	return packedfont.Pack(bitmapfont.FaceSC, func(r rune) bool {
		return used[r] || r <= '\u052f' || '\u2000' <= r && r <= '\u27bf'
	})
}

func wholeFont() packedfont.Font {
	return packedfont.Pack(bitmapfont.FaceSC, func(rune) bool { return true })
}
