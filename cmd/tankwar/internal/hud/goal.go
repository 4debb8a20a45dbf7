package hud

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/game"
	"tankwar/game/script"
)

const (
	newsTicks    = 4 * game.TicksPerSecond // for which a new task is written large
	blockedTicks = game.TicksPerSecond     // for which a convoy stands before that is worth saying
)

// goalLooks holds the icon of each kind of goal, and the keys of its words and of its figure's name.
var goalLooks = map[script.Goal]struct {
	icon, key, tallyKey string
	color               sprite.Color
}{
	script.NoGoal:  {"ui.right", "", "", sprite.Yellow},
	script.Defend:  {"ui.tank", "task.goal_defend", "", sprite.White},
	script.Destroy: {"ui.target", "task.goal_destroy", "tally.destroy", render.TargetColor},
	script.Hunt:    {"ui.target", "task.goal_hunt", "tally.hunt", render.TargetColor},
	script.Escort:  {"ui.convoy", "task.goal_escort", "tally.escort", render.ConvoyColor},
	script.Hold:    {"ui.shield", "task.goal_hold", "tally.hold", render.PlaceColor},
	script.Reach:   {"ui.flag", "task.goal_reach", "tally.reach", render.PlaceColor},
	script.Sneak:   {"ui.eye", "task.goal_sneak", "tally.sneak", render.PlaceColor},
}

// Keys are the names of a player's controls, for the texts of a stage. One that is
// empty is a stick, or a button on the screen.
type Keys struct{ Move, Fire, Use string }

// goalNews is what the HUD remembers of a stage's goal.
type goalNews struct {
	state   game.GoalState
	since   int // the tick at which its task was new
	rolling int // the last tick at which no vehicle was blocked

	worded      game.GoalState // what the texts below were made from, with these keys
	keys        Keys
	task, radio string
}

func (h *HUD) noteGoal() {
	news, v := &h.match.goal, h.scene.View
	was, now := news.state, v.Objective.Goal
	if was.Open() && (!now.Open() || now.Number != was.Number) && v.Result == game.Running {
		h.callOut(h.texts.T("callout.goal_done"), sprite.Green)
	}
	if now.Number != was.Number || now.Task != was.Task {
		news.since = h.match.tick
	}
	if !v.Objective.Any(game.Obstructed) {
		news.rolling = h.match.tick
	}
	news.state = now
}

// drawGoalNotices stacks the stage's task, what holds it up, and the radio from y down. It returns the y below them.
func (h *HUD) drawGoalNotices(y int, keys Keys) int {
	news, g := &h.match.goal, &h.scene.View.Objective.Goal
	if *g != news.worded || keys != news.keys {
		news.worded, news.keys = *g, keys
		news.task, news.radio = h.goalWords(g, keys), h.stageText(g.Radio, keys)
	}
	looks := goalLooks[g.Kind]
	if !g.Open() {
		looks = goalLooks[script.NoGoal]
	}
	task := notice{icon: looks.icon, tint: looks.color, text: news.task, color: sprite.White, scale: h.Layout.scale}
	if h.match.tick < news.since+newsTicks || g.Task != 0 && h.enemiesHere() == 0 { // with no fight on, it is all that there is to see
		task.color, task.scale = sprite.Yellow, h.Layout.glance()
	}
	y = h.drawNotice(h.drawNotice(y, task), h.hindrance(g))
	return h.drawNotice(y, notice{icon: "ui.radio", tint: sprite.Green, text: news.radio, color: sprite.White, scale: h.Layout.glance(), edge: sprite.Slate})
}

// goalWords returns what the players are to do, and how far they have come.
func (h *HUD) goalWords(g *game.GoalState, keys Keys) string {
	words, key := h.stageText(g.Task, keys), goalLooks[g.Kind].key
	switch {
	case !g.Open() && words == "" && g.Place != (script.Place{}):
		return h.texts.T("task.goal_reach")
	case !g.Open() || key == "":
		return words
	case g.Kind == script.Defend && len(h.scene.Rules.Bases) == 0:
		key = "task.goal_clear"
	case g.Kind == script.Hold && g.Place != (script.Place{}):
		key = "task.goal_hold_place"
	}
	switch words = cmp.Or(words, h.texts.T(key, "Count", g.Needed)); {
	case g.Kind == script.Hold:
		left := max(g.Needed-g.Progress, 0)
		return fmt.Sprintf("%s  %d:%02d", words, left/60, left%60)
	case g.Needed > 1:
		return fmt.Sprintf("%s  %d/%d", words, g.Progress, g.Needed)
	}
	return words
}

// stageText returns one of the stage's texts, numbered as in game.GoalState, with the player's keys in it.
func (h *HUD) stageText(number int, keys Keys) string {
	if number < 1 || number > len(h.scene.Rules.Texts) {
		return ""
	}
	return strings.NewReplacer(
		"{move}", cmp.Or(keys.Move, h.texts.T("task.the_stick")),
		"{fire}", cmp.Or(keys.Fire, h.texts.T("task.the_fire_button")),
		"{use}", cmp.Or(keys.Use, h.texts.T("task.the_weapon_button")),
	).Replace(h.texts.Text(h.scene.Rules.Texts[number-1]))
}

// hindrance says what keeps the goal from getting on, if anything.
func (h *HUD) hindrance(g *game.GoalState) notice {
	n, v := notice{icon: "ui.warn", tint: sprite.Orange, color: sprite.White, scale: h.Layout.scale, edge: sprite.Orange}, h.scene.View
	holding := slices.ContainsFunc(v.Tanks[:len(v.Seats)], func(t game.Tank) bool { return t.Life == game.Alive && g.Place.Contains(t.Cell()) })
	switch {
	case g.Alarm > 0 && g.Open() && g.Kind == script.Sneak:
		n.text, n.tint, n.edge, n.scale = h.texts.T("task.alarm"), sprite.Red, sprite.Red, h.Layout.glance()
	case v.Objective.Any(game.Bolting):
		n.text = h.texts.T("task.quarry_bolts")
	case v.Objective.Any(game.Unescorted):
		n.text = h.texts.T("task.convoy_waits")
	case h.match.tick > h.match.goal.rolling+blockedTicks:
		n.text = h.texts.T("task.convoy_blocked")
	case g.Open() && g.Kind == script.Hold && g.Place != (script.Place{}) && !holding:
		n.text = h.texts.T("task.hold_paused")
	}
	return n
}

// pointOutGoal shows a seat the way to the goal's place and to its nearest unit, or with neither to the nearest enemy.
func (h *HUD) pointOutGoal(seat int, free image.Rectangle) {
	g, sheet := &h.scene.View.Objective.Goal, h.canvas.Sheet()
	if !h.scene.Rules.Goals || !h.scene.View.InPlay() {
		return
	}
	role := script.Plain
	if g.Open() {
		role = g.Kind.Cast()
	}
	zone, icon, color, placed := h.scene.GoalPlace()
	if placed && role == script.Plain {
		h.renderer.PointOut(seat, centreOf(zone), sheet.Frame(icon, 0), color, free)
	} else if at, found := h.nearestUnit(seat, role); found {
		looks := goalLooks[script.Defend]
		if role != script.Plain {
			looks = goalLooks[g.Kind]
		}
		h.renderer.PointOut(seat, at, sheet.Frame(looks.icon, 0), looks.color, free)
	}
}

// nearestUnit returns where the unit in a role is that is nearest to a seat, one
// that waits or bolts before any other. For script.Plain that is any enemy in
// sight, unless it is a boss, which has a marker of its own.
func (h *HUD) nearestUnit(seat int, role script.Role) (at game.Point, found bool) {
	v, rules, least := h.scene.View, h.scene.Rules, math.MaxInt
	for slot := len(v.Seats); slot < len(v.Objective.Marks); slot++ {
		tank, mark := &v.Tanks[slot], v.Objective.Marks[slot]
		wanted := mark.Role == role
		if role == script.Plain {
			wanted = rules.TeamOf(slot) == game.EnemyTeam && !v.Conceals(h.scene.Terrain, slot) && !tank.Flying && !rules.IsPart(tank)
		}
		way := tank.Pos.Sub(v.Tanks[seat].Pos)
		distance := way.Dot(way)
		if mark.State == game.Unescorted || mark.State == game.Bolting {
			distance -= math.MaxInt32 / 2
		}
		if wanted && tank.Life == game.Alive && distance < least {
			at, found, least = tank.Pos, !rules.IsBoss(tank), distance
		}
	}
	return at, found
}

// FeatText says what a stage's feat asks for. It is empty if there is none, or it is one of a later release.
func FeatText(texts *lang.Catalog, feat script.Feat) string {
	key := "stage_feat." + string(feat.Kind)
	if feat.Kind == script.Kills && feat.With == script.Barrel {
		key = "stage_feat.barrel_kills"
	}
	return texts.Or("", key, "Count", feat.Count, "Item", texts.Or(feat.With, "power_up."+feat.With))
}

// FailureText says why a stage's goal was lost, or is empty if none was.
func FailureText(texts *lang.Catalog, rules *game.Rules, g game.GoalState) string {
	switch {
	case g.Failure == game.ConvoyLost:
		return texts.T("results.convoy_lost")
	case g.Failure == game.GotAway:
		return texts.T("results.got_away")
	case g.Failure == game.Ordered && g.Radio > 0 && g.Radio <= len(rules.Texts):
		return texts.Text(rules.Texts[g.Radio-1])
	case g.Failure == game.Ordered:
		return texts.T("results.mission_failed")
	}
	return ""
}
