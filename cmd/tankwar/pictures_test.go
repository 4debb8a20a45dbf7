//go:build !js

package main

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/maps"
)

var picturesDir = flag.String("pictures", "", "the `folder` in which TestPictures saves the documentation's pictures")

const filmFrame = 70 * time.Millisecond

// TestPictures is a tool: it plays the game with scripted keys, and saves the documentation's pictures.
func TestPictures(t *testing.T) {
	if *picturesDir == "" {
		t.Skip("needs -pictures FOLDER")
	}
	c := camera{t: t, dir: *picturesDir}
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "progress.toml"), []byte("knows_controls = true\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	launch := func(args ...string) *playtest.Window {
		return program.Window(t, playtest.Launch{Args: args, Home: home, Settings: func(s *settings.Settings) {
			s.Name, s.Display.Shake = "Ada", false // a shake changes every pixel, which an animation pays for
		}})
	}
	const up, down, left, right = ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight

	w := launch()
	time.Sleep(4 * time.Second)
	c.take(w, "title")
	w.Quit()

	// An entry is walled in, on both sides by the mirror, and a pond is half drawn.
	w = launch("edit", "outpost")
	w.WaitText("editor.playable")
	w.Press(ebiten.KeyM, ebiten.KeyDigit3)
	w.Press(slices.Concat(slices.Repeat([]ebiten.Key{up, left}, 10), []ebiten.Key{right, ebiten.KeySpace, left, down, ebiten.KeySpace})...)
	w.Press(slices.Concat(slices.Repeat([]ebiten.Key{down}, 10), slices.Repeat([]ebiten.Key{right}, 6))...)
	w.Press(ebiten.KeyDigit5, ebiten.KeyR)
	w.Hold(ebiten.KeySpace)
	w.Press(right, right, down, down)
	c.take(w, "editor")
	w.Kill()
	c.save(styleSheet(t), "styles")

	w = launch("host", "--listen", "127.0.0.1:0", "--mode", "bases")
	guest := program.Window(t, playtest.Launch{Args: []string{"join", address(w.Player), "--name", "小林"}})
	w.WaitText("小林")
	for range 4 {
		w.Choose("lobby.add_bot")
	}
	say(guest.Player, "Best of three?")
	say(w.Player, "You're on. Guard your gate.")
	guest.Choose("lobby.ready")
	w.Focus("lobby.start")
	c.take(w, "lobby")
	guest.Quit()
	w.Quit()

	w = launch("solo", "--mode", "campaign", "--stage", "2", "--bots", "1", "--difficulty", "hard", "--seed", "3")
	c.save(brightest(play(w, 11*time.Second, 12*time.Second, up, up, left, up, right, right, up, left)), "battle")
	w.Quit()

	// A map that just fills the view keeps the camera still, and the animation small.
	arena, err := maps.Generate(maps.Recipe{Seed: 5, Width: 19, Height: 15, Style: maps.Rivers, Purpose: maps.Arena})
	if err == nil {
		err = maps.WriteFile(filepath.Join(home, "arena.txt"), arena, maps.Text)
	}
	if err != nil {
		t.Fatal(err)
	}
	w = launch("solo", "--mode", "deathmatch", "--map", filepath.Join(home, "arena.txt"), "--bots", "7", "--seed", "2")
	saveFilm(t, filepath.Join(*picturesDir, "play.gif"), play(w, 7*time.Second, 9*time.Second, up, right, down, left, down, right, up, left, up, right))
}

// styleSheet returns a generated map in each style, three to a row: co-op maps, and then versus maps.
func styleSheet(t *testing.T) image.Image {
	t.Helper()
	const cell, gap, columns = 20, 8, 3
	const pitch = maps.StandardSide*cell + gap
	styles, painter := maps.Styles(), terrain.NewPainter(sprite.Load(), nil)
	sheet := image.NewRGBA(image.Rect(0, 0, columns*pitch, (len(styles)+columns-1)/columns*pitch))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(sprite.Ink), image.Point{}, draw.Src)
	for i, style := range styles {
		recipe := maps.Recipe{Seed: 1, Style: style}
		if i >= columns {
			recipe.Purpose = maps.Arena
		}
		m, err := maps.Generate(recipe)
		if err != nil {
			t.Fatal(err)
		}
		picture := painter.Paint(m, cell)
		draw.Draw(sheet, picture.Bounds().Add(image.Pt(i%columns*pitch+gap/2, i/columns*pitch+gap/2)), picture, image.Point{}, draw.Src)
	}
	return sheet
}

// brightest returns the frame that has the most fire in it.
func brightest(film []*image.RGBA) (best *image.RGBA) {
	most := -1
	for _, frame := range film {
		fire := 0
		for p := range slices.Chunk(frame.Pix, 4) {
			if p[0] > 0xe0 && p[2] < 0x80 {
				fire++
			}
		}
		if fire > most {
			best, most = frame, fire
		}
	}
	return best
}

// play waits so long into a battle, then fires and steers by each key in turn, and returns the frames of that.
func play(w *playtest.Window, wait, length time.Duration, keys ...ebiten.Key) (film []*image.RGBA) {
	w.WaitPage("battle")
	time.Sleep(wait)
	w.Hold(ebiten.KeySpace)
	frames := time.NewTicker(filmFrame)
	defer frames.Stop()
	for _, key := range keys {
		w.Hold(key)
		for range max(8, int(length/filmFrame)/len(keys)) {
			<-frames.C
			film = append(film, w.Picture())
		}
		w.Release(key)
	}
	return film
}

// differ reports whether two colours are more than so far apart in some channel.
func differ(a, b color.RGBA, by uint8) bool {
	gap := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B)) > by
}

// commonColours returns a palette whose first colour is transparent, and whose others are the film's commonest.
func commonColours(film []*image.RGBA) color.Palette {
	counts := map[color.RGBA]int{}
	var colours []color.RGBA
	for i := 0; i < len(film); i += 8 {
		for p := range slices.Chunk(film[i].Pix, 4) {
			c := color.RGBA{p[0], p[1], p[2], p[3]}
			if counts[c]++; counts[c] == 1 {
				colours = append(colours, c)
			}
		}
	}
	palette := color.Palette{color.RGBA{}}
	slices.SortFunc(colours, func(a, b color.RGBA) int { return counts[b] - counts[a] })
	for _, c := range colours {
		// The many shades of a fading tread mark should not crowd out a rare colour.
		if n := palette.Convert(c).(color.RGBA); len(palette) < 256 && (n.A == 0 || differ(c, n, 6)) {
			palette = append(palette, c)
		}
	}
	return palette
}

// saveFilm writes a GIF in which each frame holds only the pixels that have visibly changed.
func saveFilm(t *testing.T, path string, film []*image.RGBA) {
	t.Helper()
	palette, size := commonColours(film), film[0].Rect
	out := gif.GIF{Config: image.Config{ColorModel: palette, Width: size.Dx(), Height: size.Dy()}}
	indexes, shown := map[color.RGBA]uint8{}, make([]uint8, size.Dx()*size.Dy())
	for _, picture := range film {
		frame := image.NewPaletted(size, palette)
		for i := range frame.Pix {
			c := picture.RGBAAt(i%size.Dx(), i/size.Dx())
			index, known := indexes[c]
			if !known {
				index = uint8(1 + palette[1:].Index(c))
				indexes[c] = index
			}
			if shown[i] == 0 || differ(palette[index].(color.RGBA), palette[shown[i]].(color.RGBA), 10) {
				frame.Pix[i], shown[i] = index, index
			}
		}
		out.Image, out.Delay = append(out.Image, frame), append(out.Delay, int(filmFrame/(10*time.Millisecond)))
		out.Disposal = append(out.Disposal, gif.DisposalNone)
	}
	f, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	if err := gif.EncodeAll(f, &out); err != nil {
		t.Fatal(err)
	}
}
