// Package hud draws what a player reads during a battle: the side panel, or on a
// small screen an overlay; the notices, markers and kill feed over the field; the
// scoreboard and the network graph.
package hud

import (
	"cmp"
	"image"
	"strconv"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
)

// Status is what the HUD shows that is not in the scene: the link to the host, and the controls.
type Status struct {
	Latency time.Duration
	ICMP    bool // Latency is from a ping, and not the game's own round trip
	Solo    bool // there is no link, so no latency is shown
	Path    Path

	Billing string   // says at the start which match of a series this is
	Series  string   // says so in short
	UseKeys []string // for each of Scene.Local, the key that uses a weapon
	Keys    Keys     // of the first of them
	Touch   bool     // the player has buttons on the screen, and no keys
}

func (s *Status) useKey(player int) string {
	if player < len(s.UseKeys) {
		return s.UseKeys[player]
	}
	return "-"
}

// HUD shows one match after another.
type HUD struct {
	// Layout may be replaced at any time. The renderer should draw in its Field.
	Layout Layout

	canvas   *gfx.Canvas
	renderer *render.Renderer
	texts    *lang.Catalog
	scene    render.Scene
	match    match
	graph    graph
	taught   map[game.Item]bool // the weapons that have been explained
	lines    []string           // reused for wrapping
	offers   []Offer            // reused by Offers
}

// match is what the HUD remembers of the match that it shows.
type match struct {
	modeKey, levelKey, goalKey, scoringKey string // of the messages that describe it
	mutatorKey, mutatorAboutKey            string

	tick      int
	feed      [feedLines]feedLine // the latest first
	banner    banner
	countdown countdown
	callout   callout
	lesson    weaponLesson
	goal      goalNews
	wave      int       // the last that was called out
	bosses    []bossBar // by slot
	warnUntil int       // the tick until which a player here is warned off their own base
	order     []int     // reused by ranking
}

func newMatch(rules *game.Rules, v *game.View) match {
	mode := rules.Mode.String()
	return match{
		modeKey: "mode." + mode, levelKey: "difficulty." + rules.Difficulty.String(),
		goalKey: "goal." + mode, scoringKey: "scoring." + rules.Mode.Scoring().String(),
		mutatorKey: "mutator." + rules.Mutator.String(), mutatorAboutKey: "mutator_about." + rules.Mutator.String(),
		bosses: make([]bossBar, len(v.Tanks)), order: make([]int, rules.Seats()),
	}
}

// New returns a HUD that draws on c, beside and over what r draws.
func New(c *gfx.Canvas, r *render.Renderer, texts *lang.Catalog) *HUD {
	return &HUD{Layout: usual(), canvas: c, renderer: r, texts: texts, taught: map[game.Item]bool{}}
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
		h.report(event, events)
		h.cheer(event)
	}
	h.noteBanner()
	h.noteCountdown()
	h.noteBosses()
	h.noteWave()
	h.noteGoal()
	h.noteWeapons()
}

// Draw draws the side panel or the overlay, and all that is always shown over the field.
func (h *HUD) Draw(status Status) {
	l := &h.Layout
	h.canvas.Fill(l.Panel, sprite.Night)
	h.canvas.Fill(gfx.Rect(l.Panel.Min.X, l.Panel.Min.Y, 2, l.Panel.Dy()), sprite.Ink)
	h.canvas.Fill(gfx.Rect(l.Panel.Min.X+2, l.Panel.Min.Y, 2, l.Panel.Dy()), sprite.Slate)
	switch {
	case h.scene.View == nil:
		return
	case l.Projected:
		h.drawBoard(status)
	case l.Compact():
		h.drawOverlay(status)
	default:
		h.drawPanel(status)
	}
	defer h.canvas.Unclip(h.canvas.Clip(l.Field))
	below := h.drawNotices(h.drawBossBars(), &status)
	h.drawFeed(max(below, l.Clear.Min.Y+8))
	h.drawMarkers(image.Rect(l.Clear.Min.X, max(below, l.Clear.Min.Y)-24, l.Clear.Max.X, l.Clear.Max.Y))
	h.drawWeapons(h.drawHealthBars(), &status)
	h.drawWatching()
	h.drawCallout(below)
	h.drawBanner()
	h.drawCountdown()
	h.drawOffers(&status)
}

// name returns what to call the player in a seat.
func (h *HUD) name(seat int) string {
	if name := h.scene.Player(seat).Name; name != "" {
		return name
	}
	return h.texts.T("hud.player", "Number", seat+1)
}

// heading returns what to call the match: its mode, or the title of a stage that stands alone, as the lesson does.
func (h *HUD) heading() string {
	if r := h.scene.Rules; r.Mode.HasStages() && r.Stage == 0 && r.Story != nil {
		return cmp.Or(h.texts.Text(r.Story.Title), h.texts.T(h.match.modeKey))
	}
	return h.texts.T(h.match.modeKey)
}

// EnemyKey returns the key of the message that names a kind of enemy in a match.
func EnemyKey(rules *game.Rules, kind game.Kind) string {
	if rules.IsHeavy(kind) {
		return "enemy.heavy"
	}
	return enemyKeys[kind]
}

var enemyKeys = func() map[game.Kind]string {
	keys := map[game.Kind]string{}
	for _, kind := range game.Kinds() {
		keys[kind] = "enemy." + kind.String()
	}
	return keys
}()

// ItemName returns the few words that say what a power-up is.
func ItemName(texts *lang.Catalog, item game.Item) string {
	return texts.T(itemNames[item].key)
}

// ItemIcon returns the name of a power-up's sprite.
func ItemIcon(item game.Item) string { return itemNames[item].icon }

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
	h.icon(teamIcon(team), x, y, scale, teamColor(team))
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
