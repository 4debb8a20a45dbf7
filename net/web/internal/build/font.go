package main

import (
	"os"
	"strings"

	"github.com/hajimehoshi/bitmapfont/v4"

	"tankwar/assets/packedfont"
)

// embeddedFiles is a format for go list that prints the files which the game's own packages embed.
const embeddedFiles = `{{if and .Module .Module.Main}}{{range .EmbedFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`

// commonFont has the shapes that a page needs from the start: those in the game's own
// texts and stages in every language, the alphabets of Europe, and punctuation and signs.
func commonFont(root string) (packedfont.Font, error) {
	names, err := goCommand(root, "list", "-deps", "-f", embeddedFiles, gamePackage)
	if err != nil {
		return nil, err
	}
	used := map[rune]bool{}
	for name := range strings.SplitSeq(names, "\n") {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		for _, r := range string(text) {
			used[r] = true
		}
	}
	return packedfont.Pack(bitmapfont.FaceSC, func(r rune) bool {
		return used[r] || r <= '\u052f' || '\u2000' <= r && r <= '\u27bf'
	}), nil
}

func wholeFont() packedfont.Font {
	return packedfont.Pack(bitmapfont.FaceSC, func(rune) bool { return true })
}
