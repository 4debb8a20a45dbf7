// Pack writes the game's font to standard output as a packedfont.Font, for the web client's build.
// It keeps the shapes that a page needs from the start: those of the text on standard
// input, the alphabets of Europe, and punctuation and signs.
package main

import (
	"flag"
	"io"
	"log"
	"os"

	"github.com/hajimehoshi/bitmapfont/v4"

	"tankwar/cmd/tankwar/internal/packedfont"
)

func main() {
	whole := flag.Bool("whole", false, "keep every shape")
	flag.Parse()
	text, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	used := map[rune]bool{}
	for _, r := range string(text) {
		used[r] = true
	}
	keep := func(r rune) bool { return *whole || used[r] || r <= '\u052f' || '\u2000' <= r && r <= '\u27bf' }
	if _, err := os.Stdout.Write(packedfont.Pack(bitmapfont.FaceSC, keep)); err != nil {
		log.Fatal(err)
	}
}
