package gfx

import (
	"cmp"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"tankwar/assets/sprite"
)

// LineHeight is the height of a line of text at scale 1. A Latin letter is
// 6 px wide at that scale, and a Chinese character 12.
const LineHeight = 16

// Align says which part of a text lies at the x that it is drawn at.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Edge is what sets a text off from its background.
type Edge uint8

// The edges. Both are drawn in sprite.Ink.
const (
	Bare Edge = iota
	Shadow
	Outline
)

// Style is how a text looks. The zero value is white, at scale 1, from the left.
type Style struct {
	Color sprite.Color
	Scale int
	Align Align
	Edge  Edge
	Bold  bool // thickens the strokes; the width stays the same
}

// Text draws one line with its top at y, and returns its width.
func (c *Canvas) Text(s string, x, y int, style Style) int {
	scale := max(style.Scale, 1)
	width := Width(s, scale)
	x -= width * int(style.Align) / 2
	style.Color = cmp.Or(style.Color, sprite.White)
	ink := tintOf(sprite.Ink.Alpha(style.Color.NRGBA().A))
	pass := func(dx, dy, shape int, t, art tint) {
		c.line(s, x+dx, y+dy, scale, shape, t, art)
		if style.Bold {
			c.line(s, x+dx+max(scale/3, 1), y+dy, scale, shape, t, tint{})
		}
	}
	switch style.Edge {
	case Shadow:
		pass(scale, scale, 0, ink, ink)
	case Outline:
		pass(0, 0, glyphWidth, ink, ink)
	}
	pass(0, 0, 0, tintOf(style.Color), tintOf(Plain.Alpha(style.Color.NRGBA().A)))
	return width
}

// Number draws n as Text would.
func (c *Canvas) Number(n, x, y int, style Style) int {
	var digits [20]byte
	return c.Text(string(strconv.AppendInt(digits[:0], int64(n), 10)), x, y, style)
}

// FigureHeight is the height of Figures at scale 1.
const FigureHeight = 11

// Figures draws digits, colons and signs in the art's own heavy, outlined
// shapes, and returns their width. Of the style it takes Color, Scale and Align.
func (c *Canvas) Figures(s string, x, y int, style Style) int {
	const step = 7
	scale, shapes := max(style.Scale, 1), c.sheet.Frames("figures")
	width := (step*len(s) + 1) * scale
	x -= width * int(style.Align) / 2
	for i := range len(s) {
		if n := strings.IndexByte("0123456789:-+", s[i]); n >= 0 {
			c.Frame(shapes[n], x+i*step*scale, y, scale, cmp.Or(style.Color, Plain))
		}
	}
	return width
}

// Score draws n as Figures would.
func (c *Canvas) Score(n, x, y int, style Style) int {
	var digits [20]byte
	return c.Figures(string(strconv.AppendInt(digits[:0], int64(n), 10)), x, y, style)
}

// Width returns the width of one line of text.
func Width(s string, scale int) int {
	_, width := measure(s, math.MaxInt)
	return width * max(scale, 1)
}

// Fit returns the longest start of s that is no wider than width.
func Fit(s string, width, scale int) string {
	end, _ := measure(s, width/max(scale, 1))
	return s[:end]
}

// Shorten returns s if it fits in width, and otherwise its start and an ellipsis.
func Shorten(s string, width, scale int) string {
	if Width(s, scale) <= width {
		return s
	}
	return Fit(s, width-Width("…", scale), scale) + "…"
}

// Wrap appends to lines the lines that s takes at that width. It breaks at
// newlines, at spaces and beside wide characters, and inside a word only if the
// word is longer than a line.
func Wrap(lines []string, s string, width, scale int) []string {
	for rest := range strings.SplitSeq(s, "\n") {
		for {
			end := lineEnd(rest, len(Fit(rest, width, scale)))
			lines = append(lines, strings.TrimRight(rest[:end], " "))
			if rest = strings.TrimLeft(rest[end:], " "); rest == "" {
				break
			}
		}
	}
	return lines
}

// lineEnd returns the last place, up to fits bytes into s, where a line may end.
func lineEnd(s string, fits int) int {
	const neverFirst = "，。、！？：；）》」”"
	if fits == len(s) {
		return fits
	}
	for end := fits; end > 0; {
		before, size := utf8.DecodeLastRuneInString(s[:end])
		after, _ := utf8.DecodeRuneInString(s[end:])
		wide := advance(before) > 6 || advance(after) > 6
		if before == ' ' || after == ' ' || wide && !strings.ContainsRune(neverFirst, after) {
			return end
		}
		end -= size
	}
	_, first := utf8.DecodeRuneInString(s)
	return max(fits, first)
}
