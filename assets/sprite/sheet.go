// Package sprite holds the game's palette and pixel art. The art is drawn as
// text grids in the folder art, which docs/art.md explains. Load turns, paints
// and lights them, and packs the result for one atlas.
package sprite

import (
	"cmp"
	"embed"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"maps"
	"slices"
)

// The size of a Sheet's image.
const (
	SheetWidth  = 1024
	SheetHeight = 640
)

// AnnexHeight is the number of rows below a Sheet that are kept for a tile set,
// so that one atlas can hold both.
const AnnexHeight = 320

// ExtraHeight is the height of a Sheet's second image, which lies below the annex.
const ExtraHeight = 480

// missing is the sprite that stands in for a name that the art does not have.
const missing = "missing"

//go:embed art
var art embed.FS

// Frames says where the frames of one sprite lie on a Sheet's images.
type Frames []image.Rectangle

// At returns a frame. The number wraps round, so a clock or a hash can choose it.
func (f Frames) At(n int) image.Rectangle { return f[uint(n)%uint(len(f))] }

// Facing returns the frames of a sprite that turns, so many quarter turns
// clockwise from the way it was drawn. A sprite of one frame does not turn.
func (f Frames) Facing(quarters int) Frames {
	if len(f) == 1 {
		return f
	}
	each := len(f) / 4
	return f[quarters&3*each:][:each]
}

// Sheet is all the art. The bounds of its two images are their places on one atlas.
type Sheet struct {
	Image   *image.RGBA
	Extra   *image.RGBA // the sprites of the folder art/extra
	sprites map[string]Frames
}

// Load returns the built-in art. It panics, naming the file and line, if an
// edit has left a mistake in it.
func Load() *Sheet {
	sheet, err := load(art)
	if err != nil {
		panic(err)
	}
	return sheet
}

// Frames returns a sprite's frames, or a pink square if there is no such sprite.
func (s *Sheet) Frames(name string) Frames {
	if frames, ok := s.sprites[name]; ok {
		return frames
	}
	return s.sprites[missing]
}

// Frame returns one frame of a sprite. The number wraps round.
func (s *Sheet) Frame(name string, n int) image.Rectangle { return s.Frames(name).At(n) }

// Has reports whether the art has a sprite of that name.
func (s *Sheet) Has(name string) bool { return s.sprites[name] != nil }

// Painted returns the first PlayerColors of InEveryPaint.
func (s *Sheet) Painted(name string) (byColor [PlayerColors]Frames) {
	return [PlayerColors]Frames(s.InEveryPaint(name))
}

// InEveryPaint returns a sprite that is drawn with paint, in each of the players' colours.
func (s *Sheet) InEveryPaint(name string) []Frames {
	byColor := make([]Frames, Paints)
	for i := range byColor {
		byColor[i] = s.Frames(name + "." + PlayerColorName(i))
	}
	return byColor
}

func load(files fs.FS) (*Sheet, error) {
	const extraTop = SheetHeight + AnnexHeight
	s := &Sheet{
		Image:   image.NewRGBA(image.Rect(0, 0, SheetWidth, SheetHeight)),
		Extra:   image.NewRGBA(image.Rect(0, extraTop, SheetWidth, extraTop+ExtraHeight)),
		sprites: map[string]Frames{},
	}
	first, err := s.fill(s.Image, files, "art/*.txt", nil)
	if err == nil {
		_, err = s.fill(s.Extra, files, "art/extra/*.txt", first)
	}
	return s, err
}

// fill packs the files that match a pattern on page, and returns their drawings. They may build on earlier ones.
func (s *Sheet) fill(page *image.RGBA, files fs.FS, pattern string, earlier []*drawing) (all []*drawing, err error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	images := map[string][]*image.NRGBA{}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		drawings, err := parse(name, string(text), earlier)
		if err != nil {
			return nil, err
		}
		for _, d := range drawings {
			for name, frames := range d.bake() {
				if images[name] != nil || s.Has(name) {
					return nil, fmt.Errorf("%s: there is already a sprite called %q", d.where, name)
				}
				images[name] = frames
			}
		}
		all = append(all, drawings...)
	}
	return all, s.pack(page, images)
}

// pack lays the frames out on shelves, tallest first, a clear pixel apart.
func (s *Sheet) pack(page *image.RGBA, images map[string][]*image.NRGBA) error {
	names := slices.SortedFunc(maps.Keys(images), func(a, b string) int {
		return cmp.Or(images[b][0].Rect.Dy()-images[a][0].Rect.Dy(), cmp.Compare(a, b))
	})
	at, nextShelf := page.Rect.Min, page.Rect.Min.Y
	for _, name := range names {
		for _, frame := range images[name] {
			if at.X+frame.Rect.Dx() > SheetWidth {
				at = image.Pt(0, nextShelf)
			}
			place := frame.Rect.Add(at)
			if !place.In(page.Rect) {
				return fmt.Errorf("the sheet has no room for %q: move some art into or out of art/extra", name)
			}
			draw.Draw(page, place, frame, image.Point{}, draw.Src)
			s.sprites[name] = append(s.sprites[name], place)
			at.X, nextShelf = place.Max.X+1, max(nextShelf, place.Max.Y+1)
		}
	}
	return nil
}
