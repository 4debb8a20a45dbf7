package hud

import (
	"slices"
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

// banner is the text across the field that is showing, or closing.
type banner struct {
	topic   topic
	changed int // the tick at which it began to open or close
	lines   []string
	scale   int
	color   sprite.Color
}

// topic is what a banner tells of. The zero value is nothing.
type topic struct {
	script    int // as View.Banner
	roundOver bool
}

func (h *HUD) noteBanner() {
	b, v := &h.match.banner, h.scene.View
	now := topic{v.Banner, v.Objective.Phase == game.RoundOver}
	if now == b.topic || now.script > len(h.scene.Rules.Banners) {
		return
	}
	if now == (topic{}) || b.topic == (topic{}) {
		b.changed = h.match.tick
	}
	var text string
	switch b.topic = now; {
	case now.roundOver:
		text, b.color = h.roundResult()
	case now.script > 0:
		text, b.color = Translate(h.texts, h.scene.Rules.Banners[now.script-1]), sprite.White
	default:
		return
	}
	for b.scale = 4; b.scale > 2 && gfx.Width(text, b.scale) > bannerWidth; {
		b.scale--
	}
	b.lines = gfx.Wrap(b.lines[:0], text, bannerWidth, b.scale)
}

// roundResult says who took the round that is over.
func (h *HUD) roundResult() (string, sprite.Color) {
	rules, winner := h.scene.Rules, h.scene.View.Objective.Winner
	seat := slices.Index(rules.Teams, winner)
	if seat < 0 {
		return h.texts.T("hud.round_drawn"), sprite.White
	}
	name := h.name(seat)
	if rules.Mode.HasTeams() {
		name = h.texts.T("team." + sprite.PlayerColorName(h.scene.Paint(seat)))
	}
	return h.texts.T("hud.round_won", "Name", name), h.ink(seat)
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
	if b.topic == (topic{}) {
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
			gfx.Style{Color: b.color, Scale: b.scale, Align: gfx.Centre, Edge: gfx.Shadow, Bold: true})
	}
}
