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

const bannerTicks = 10 // to open or to close

// banner is the text across the field that is showing, or closing.
type banner struct {
	topic   topic
	changed int // the tick at which it began to open or close
	text    string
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
	switch b.topic = now; {
	case now.roundOver:
		b.text, b.color = h.roundResult()
	case now.script > 0:
		b.text, b.color = Translate(h.texts, h.scene.Rules.Banners[now.script-1]), sprite.White
	}
}

// wrapBanner returns the banner's lines, valid until the next text is wrapped, at the largest scale that suits the field.
func (h *HUD) wrapBanner() (lines []string, scale int) {
	text, width := h.match.banner.text, h.Layout.Over.Dx()*12/13
	for scale = 4; scale > 2 && gfx.Width(text, scale) > width; {
		scale--
	}
	h.lines = gfx.Wrap(h.lines[:0], text, width, scale)
	return h.lines, scale
}

// roundResult says who took the round that is over.
func (h *HUD) roundResult() (string, sprite.Color) {
	rules, winner := h.scene.Rules, h.scene.View.Objective.Winner
	if h.hasWaves() {
		return h.texts.T("hud.wave_beaten", "Number", h.scene.View.Objective.Round), sprite.Yellow
	}
	seat := slices.Index(rules.Teams, winner)
	if seat < 0 {
		return h.texts.T("hud.round_drawn"), sprite.White
	}
	name := h.name(seat)
	if rules.Mode.HasTeams() {
		name = h.teamName(winner)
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
	if open <= 0 || b.text == "" {
		return
	}
	lines, scale := h.wrapBanner()
	field, over := h.Layout.Field, h.Layout.Over
	y := over.Min.Y + over.Dy()*17/60 // of its middle
	c, lineHeight := h.canvas, gfx.LineHeight*scale
	height := (len(lines)*lineHeight + 24) * open / bannerTicks
	band := gfx.Rect(field.Min.X, y-height/2, field.Dx(), height)
	c.Fill(band, sprite.Ink.Alpha(0xc8))
	defer c.Unclip(c.Clip(band))
	for x := h.match.tick/2%32 - 32; x < field.Dx(); x += 32 { // hazard tape
		c.Fill(gfx.Rect(field.Min.X+x, band.Min.Y, 16, 4), sprite.Yellow)
		c.Fill(gfx.Rect(field.Max.X-16-x, band.Max.Y-4, 16, 4), sprite.Yellow)
	}
	for i, line := range lines {
		c.Text(line, middle(over).X, y-len(lines)*lineHeight/2+i*lineHeight,
			gfx.Style{Color: b.color, Scale: scale, Align: gfx.Centre, Edge: gfx.Shadow, Bold: true})
	}
}
