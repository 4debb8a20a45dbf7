package hud

import (
	"image"
	"strings"
	"unicode"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/game"
)

const (
	bannerMiddle = 170 // px from the top
	bannerTicks  = 10  // to open or to close
	bannerWidth  = fieldWidth - 60
)

// banner is the script's text that is showing, or closing.
type banner struct {
	number  int // as View.Banner
	changed int // the tick at which number did
	lines   []string
	scale   int
}

func (h *HUD) noteBanner() {
	b, number := &h.match.banner, h.scene.View.Banner
	if number == b.number || number > len(h.scene.Rules.Banners) {
		return
	}
	if number == 0 || b.number == 0 {
		b.changed = h.match.tick
	}
	if b.number = number; number == 0 {
		return
	}
	text := Translate(h.texts, h.scene.Rules.Banners[number-1])
	for b.scale = 4; b.scale > 2 && gfx.Width(text, b.scale) > bannerWidth; {
		b.scale--
	}
	b.lines = gfx.Wrap(b.lines[:0], text, bannerWidth, b.scale)
}

// Translate returns a banner or the name of a stage in the player's language if there is a
// message for it, and otherwise as its author wrote it.
func Translate(texts *lang.Catalog, text string) string {
	key := bannerKey(text)
	if found := texts.T(key); found != key && bannerKey(found) != key {
		return found
	}
	return text
}

// bannerKey returns the key of a banner's message: its words in lower case, joined by underscores.
func bannerKey(text string) string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return "banner." + strings.Join(words, "_")
}

func (h *HUD) drawBanner() {
	b := &h.match.banner
	open := min(h.match.tick-b.changed, bannerTicks)
	if b.number == 0 {
		open = bannerTicks - open
	}
	if open <= 0 || len(b.lines) == 0 {
		return
	}
	c, lineHeight := h.canvas, gfx.LineHeight*b.scale
	height := (len(b.lines)*lineHeight + 24) * open / bannerTicks
	band := gfx.Rect(0, bannerMiddle-height/2, fieldWidth, height)
	c.Fill(band, sprite.Ink.Alpha(0xc8))
	defer c.Unclip(c.Clip(band))
	for x := h.match.tick/2%32 - 32; x < fieldWidth; x += 32 { // hazard tape
		c.Fill(gfx.Rect(x, band.Min.Y, 16, 4), sprite.Yellow)
		c.Fill(gfx.Rect(fieldWidth-16-x, band.Max.Y-4, 16, 4), sprite.Yellow)
	}
	for i, line := range b.lines {
		c.Text(line, fieldWidth/2, bannerMiddle-len(b.lines)*lineHeight/2+i*lineHeight,
			gfx.Style{Scale: b.scale, Align: gfx.Centre, Edge: gfx.Shadow, Bold: true})
	}
}

// drawCountdown counts the seconds to the start, each number landing with a bump.
func (h *HUD) drawCountdown() {
	const goTicks, middle = 36, screenHeight/2 - 20
	tick := h.match.tick
	if tick >= game.CountdownTicks+goTicks || h.scene.View.Banner != 0 {
		return
	}
	age := tick % game.TicksPerSecond
	style := gfx.Style{Color: sprite.Yellow, Scale: 7 + max(3-age/2, 0), Align: gfx.Centre, Edge: gfx.Outline, Bold: true}
	if tick < game.CountdownTicks {
		badge := gfx.Rect(fieldWidth/2, middle, 0, 0).Inset(-8 * style.Scale)
		h.canvas.Plate(badge.Add(image.Pt(6, 6)), sprite.Shadow)
		h.canvas.Panel(badge, sprite.Night)
		seconds := (game.CountdownTicks - tick + game.TicksPerSecond - 1) / game.TicksPerSecond
		h.canvas.Score(seconds, fieldWidth/2, middle-gfx.FigureHeight*style.Scale/2, style)
		return
	}
	h.canvas.Text(h.texts.T("hud.go"), fieldWidth/2, middle-gfx.LineHeight*style.Scale/2, style)
}
