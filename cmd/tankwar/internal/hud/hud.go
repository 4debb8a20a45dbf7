// Package hud draws what a player reads during a battle: the side panel, the
// bars, banners and kill feed over the field, the scoreboard and the network graph.
package hud

import (
	"image"
	"strconv"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

// The layout of the battle screen, in px.
const (
	screenWidth  = 960
	screenHeight = 600
	fieldWidth   = 760
	hintsHeight  = 52
)

// The parts of the battle screen. They are never changed.
var (
	Field = image.Rect(0, 0, fieldWidth, screenHeight)
	Panel = image.Rect(fieldWidth, 0, screenWidth, screenHeight)
	// Latency is the line above the hints, which is free when there is no link.
	Latency = image.Rect(left, statusTop-2, right, statusTop+18)
	// Hints is the foot of the panel, which is left free for the screen's keys.
	Hints = image.Rect(fieldWidth, screenHeight-hintsHeight, screenWidth, screenHeight)
)

// Status is the state of the link to the host.
type Status struct {
	Latency   time.Duration
	ICMP      bool   // Latency is from a ping, and not the game's own round trip
	Solo      bool   // there is no link, so no latency is shown
	Transport string // "kcp", "tcp" or "web"
}

// HUD shows one match after another.
type HUD struct {
	canvas   *gfx.Canvas
	renderer *render.Renderer
	texts    *lang.Catalog
	scene    render.Scene
	match    match
	graph    graph
}

// match is what the HUD remembers of the match that it shows.
type match struct {
	modeKey, levelKey, goalKey, scoringKey string // of the messages that describe it

	tick      int
	feed      [feedLines]feedLine // the latest first
	banner    banner
	countdown countdown
	bosses    []bossBar // by slot
	warnUntil int       // the tick until which a player here is warned off their own base
	order     []int     // reused by ranking
}

func newMatch(rules *game.Rules, v *game.View) match {
	mode := rules.Mode.String()
	return match{
		modeKey: "mode." + mode, levelKey: "difficulty." + rules.Difficulty.String(),
		goalKey: "goal." + mode, scoringKey: "scoring." + rules.Mode.Scoring().String(),
		bosses: make([]bossBar, len(v.Tanks)), order: make([]int, rules.Seats()),
	}
}

// New returns a HUD that draws on c, beside and over what r draws.
func New(c *gfx.Canvas, r *render.Renderer, texts *lang.Catalog) *HUD {
	return &HUD{canvas: c, renderer: r, texts: texts}
}

// Update shows the HUD the latest moment and the events since the last call.
// Call it once a frame. What s points to must stay as it is until Draw.
func (h *HUD) Update(s *render.Scene, events []game.Event) {
	tick := int(s.View.Tick)
	if s.Rules != h.scene.Rules || tick < h.match.tick-game.TicksPerSecond/4 {
		h.match = newMatch(s.Rules, s.View)
	}
	h.scene, h.match.tick = *s, tick
	for _, event := range events {
		h.report(event)
	}
	h.noteBanner()
	h.noteCountdown()
	h.noteBosses()
}

// Draw draws the side panel, and all that is always shown over the field.
func (h *HUD) Draw(status Status) {
	h.canvas.Fill(Panel, sprite.Night)
	h.canvas.Fill(gfx.Rect(Panel.Min.X, 0, 2, screenHeight), sprite.Ink)
	h.canvas.Fill(gfx.Rect(Panel.Min.X+2, 0, 2, screenHeight), sprite.Slate)
	if h.scene.View == nil {
		return
	}
	h.drawPanel(status)
	defer h.canvas.Unclip(h.canvas.Clip(Field))
	top := h.drawBossBars()
	h.drawHealthBars()
	h.drawFeed(top)
	h.drawWatching()
	h.drawBanner()
	h.drawCountdown()
	h.drawWarning()
}

// name returns what to call the player in a seat.
func (h *HUD) name(seat int) string {
	if name := h.scene.Player(seat).Name; name != "" {
		return name
	}
	return h.texts.T("hud.player", "Number", seat+1)
}

// enemyKey returns the key of the message that names a kind of enemy.
func enemyKey(kind game.Kind) string { return "enemy." + kind.String() }

// ItemName returns the few words that say what a power-up is.
func ItemName(texts *lang.Catalog, item game.Item) string {
	return texts.T("power_up." + item.String())
}

// color returns the colour of a seat's tank.
func (h *HUD) color(seat int) sprite.Color { return sprite.PlayerColor(h.scene.Paint(seat)) }

// ink returns the colour in which to write the name of the tank in a slot.
func (h *HUD) ink(slot int) sprite.Color {
	if !h.scene.IsSeat(slot) {
		return sprite.Silver
	}
	return sprite.PlayerRamp(h.scene.Paint(slot))[sprite.Light]
}

// icon draws a sprite in a colour.
func (h *HUD) icon(name string, x, y, scale int, color sprite.Color) {
	h.canvas.Frame(h.canvas.Sheet().Frame(name, 0), x, y, scale, color)
}

// teamMark draws the shape that tells a team apart without its colour.
func (h *HUD) teamMark(team game.Team, x, y, scale int) {
	h.icon([2]string{"ui.team0", "ui.team1"}[team&1], x, y, scale, sprite.TeamColor(int(team)))
}

// well draws a sunken box.
func (h *HUD) well(r image.Rectangle) {
	h.canvas.Plate(r.Add(image.Pt(0, 1)), sprite.Slate)
	h.canvas.Plate(r, sprite.Ink)
}

// gauge draws so many hit points out of the most: in cells if they are few, and otherwise as one bar.
func (h *HUD) gauge(r image.Rectangle, hp, most int, color sprite.Color) {
	const gap = 2
	fill := func(part image.Rectangle, color sprite.Color) {
		h.canvas.Fill(part, color)
		h.canvas.Fill(gfx.Rect(part.Min.X, part.Min.Y, part.Dx(), 2), sprite.White.Alpha(0x50))
	}
	if step := (r.Dx() + gap) / max(most, 1); step >= 2*gap {
		for i := range most {
			cell := gfx.Rect(r.Min.X+i*step, r.Min.Y, step-gap, r.Dy())
			if i < hp {
				fill(cell, color)
			} else {
				h.canvas.Fill(cell, sprite.Slate)
			}
		}
		return
	}
	h.canvas.Fill(r, sprite.Slate)
	fill(gfx.Rect(r.Min.X, r.Min.Y, (r.Dx()*hp+most-1)/most, r.Dy()), color)
}

// measure draws a number and its unit.
func (h *HUD) measure(n int, unit string, x, y int, style gfx.Style) int {
	var text [32]byte
	return h.canvas.Text(string(append(strconv.AppendInt(text[:0], int64(n), 10), unit...)), x, y, style)
}

// clock draws a time as minutes and seconds.
func (h *HUD) clock(seconds, x, y int, style gfx.Style) {
	var text [24]byte
	minutes := strconv.AppendInt(text[:0], int64(seconds/60), 10)
	h.canvas.Figures(string(append(minutes, ':', byte('0'+seconds%60/10), byte('0'+seconds%10))), x, y, style)
}

// milliseconds returns d rounded up, so that a link never seems to take no time.
func milliseconds(d time.Duration) int { return int((d + time.Millisecond - 1) / time.Millisecond) }

func latencyColor(d time.Duration) sprite.Color {
	switch {
	case d < 60*time.Millisecond:
		return sprite.Green
	case d < 150*time.Millisecond:
		return sprite.Yellow
	}
	return sprite.Red
}

// small and large return the two sizes of text that the HUD uses.
func small(color sprite.Color, align gfx.Align) gfx.Style {
	return gfx.Style{Color: color, Align: align}
}

func large(color sprite.Color, align gfx.Align) gfx.Style {
	return gfx.Style{Color: color, Align: align, Scale: 2, Bold: true}
}

func outlined(s gfx.Style) gfx.Style {
	s.Edge = gfx.Outline
	return s
}
