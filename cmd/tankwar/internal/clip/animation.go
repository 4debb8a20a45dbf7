package clip

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"
	"time"
)

const (
	frameDelay = 5   // hundredths of a second
	mostColors = 255 // in a frame; one more index means "as before"
)

// What goes round the frames of a GIF.
const (
	gifHeadSize = 13
	gifLoop     = "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	gifTrailer  = 0x3b
)

// animation is a GIF that grows by a frame at a time, so that no more than two are ever in memory.
// A frame holds only the pixels that have changed, in a palette of its own.
type animation struct {
	file   []byte      // without its trailer
	shown  *image.RGBA // the last frame
	rested time.Time
}

// add appends a frame, which the caller must then leave alone. All must have the same bounds.
func (a *animation) add(frame *image.RGBA) error {
	// The library writes only whole files, so the frame is cut out of a file of its own.
	var single bytes.Buffer
	err := gif.EncodeAll(restingWriter{&single, a}, &gif.GIF{
		Image: []*image.Paletted{a.changes(frame)}, Delay: []int{frameDelay}, Disposal: []byte{gif.DisposalNone},
		Config: image.Config{Width: frame.Rect.Dx(), Height: frame.Rect.Dy()},
	})
	if err != nil {
		return err
	}
	if head := single.Next(gifHeadSize); a.file == nil {
		a.file = slices.Concat(head, []byte(gifLoop))
	}
	a.file, a.shown = append(a.file, single.Next(single.Len()-1)...), frame
	return nil
}

// bytes returns the file.
func (a *animation) bytes() []byte { return append(a.file, gifTrailer) }

// rgb is a colour, with red in its lowest byte.
type rgb uint32

func pixel(img *image.RGBA, i int) rgb {
	return rgb(binary.LittleEndian.Uint32(img.Pix[4*i:]) & 0xffffff)
}

func (c rgb) color() color.RGBA { return color.RGBA{uint8(c), uint8(c >> 8), uint8(c >> 16), 0xff} }

// coarse returns c at five bits a channel. Colours that are alike there share a place in a palette.
func (c rgb) coarse() int { return int(c>>3&0x1f | c>>6&0x3e0 | c>>9&0x7c00) }

// changes returns the pixels in which frame differs from the last, in their commonest colours.
func (a *animation) changes(frame *image.RGBA) *image.Paletted {
	eachChange := func(do func(i int, c rgb)) {
		for y, width := 0, frame.Rect.Dx(); y < frame.Rect.Dy(); y++ {
			for i := y * width; i < (y+1)*width; i++ {
				if c := pixel(frame, i); a.shown == nil || c != pixel(a.shown, i) {
					do(i, c)
				}
			}
			a.rest()
		}
	}
	var counts [1 << 15]int32
	samples := map[int]rgb{} // the first of each coarse colour
	eachChange(func(_ int, c rgb) {
		if counts[c.coarse()]++; counts[c.coarse()] == 1 {
			samples[c.coarse()] = c
		}
	})
	var index [len(counts)]uint8
	var palette color.Palette
	for _, k := range slices.SortedFunc(maps.Keys(samples), func(j, k int) int { return cmp.Or(int(counts[k]-counts[j]), j-k) }) {
		if c := samples[k].color(); len(palette) < mostColors {
			palette = append(palette, c)
			index[k] = uint8(len(palette))
		} else {
			index[k] = uint8(1 + palette.Index(c))
			a.rest()
		}
	}
	changed := image.NewPaletted(frame.Rect, slices.Insert(palette, 0, color.Color(color.Transparent)))
	eachChange(func(i int, c rgb) { changed.Pix[i] = index[c.coarse()] })
	return changed
}

// rest lets the game have a frame now and then: a browser runs one goroutine at a time, until it blocks.
func (a *animation) rest() {
	const longestRun = 4 * time.Millisecond
	if time.Since(a.rested) > longestRun {
		time.Sleep(time.Millisecond)
		a.rested = time.Now()
	}
}

type restingWriter struct {
	file *bytes.Buffer
	of   *animation
}

func (w restingWriter) Write(p []byte) (int, error) {
	w.of.rest()
	return w.file.Write(p)
}
