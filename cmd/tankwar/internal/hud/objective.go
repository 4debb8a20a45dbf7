package hud

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
)

// errand is what a seat should do next for the objective.
type errand struct {
	key    string // of the message that says so; empty for nothing
	urgent bool
	icon   string
	color  sprite.Color // of the icon
	place  game.Point   // where it is to be done
}

// errandOf reads a seat's errand from the flags or the zone to hold.
func (h *HUD) errandOf(seat int) errand {
	o := &h.scene.View.Objective
	if zone, ok := o.Zone(game.HoldZone); ok {
		return h.zoneErrand(seat, zone)
	}
	team := h.scene.Rules.TeamOf(seat)
	own := slices.IndexFunc(o.Flags, func(f game.Flag) bool { return f.Team == team })
	other := slices.IndexFunc(o.Flags, func(f game.Flag) bool { return f.Team != team })
	if own < 0 || other < 0 {
		return errand{}
	}
	ours, theirs := o.Flags[own], o.Flags[other]
	at := func(flag game.Flag, key string, urgent bool) errand {
		return errand{key, urgent, "ui.flag", teamColor(flag.Team), flag.Pos}
	}
	switch carrying := theirs.State == game.FlagCarried && theirs.Carrier == seat; {
	case carrying && ours.State == game.FlagAtHome:
		return errand{"task.bring_home", true, teamIcon(team), teamColor(team), ours.Pos}
	case carrying:
		return at(ours, "task.need_own", true)
	case ours.State == game.FlagCarried:
		return at(ours, "task.stop_thief", true)
	case ours.State == game.FlagLying:
		return at(ours, "task.return_flag", true)
	case theirs.State == game.FlagCarried:
		return at(theirs, "task.escort", false)
	}
	return at(theirs, "task.take_flag", false)
}

func (h *HUD) zoneErrand(seat int, zone game.Zone) errand {
	tank := &h.scene.View.Tanks[seat]
	e := errand{key: "task.take_hill", icon: "ui.crown", color: teamColor(zone.Team), place: centreOf(zone)}
	next, moving := h.scene.View.Objective.Zone(game.NextHoldZone)
	switch inside := tank.Life == game.Alive && zone.Contains(tank.Cell()); {
	case moving && !inside:
		e.key, e.icon, e.color, e.place = "task.next_hill", "ui.clock", sprite.Yellow, centreOf(next)
	case zone.Team == h.scene.Rules.TeamOf(seat):
		e.key = "task.hold_hill"
	case inside:
		e.key, e.urgent = "task.contested", true
	case zone.Team != game.NoTeam:
		e.key, e.urgent = "task.retake_hill", true
	}
	return e
}

func centreOf(z game.Zone) game.Point {
	return game.Point{X: (z.Min.X + z.Max.X) * game.CellSize / 2, Y: (z.Min.Y + z.Max.Y) * game.CellSize / 2}
}

// task says what this screen's players should do next, if it is the same for them all.
func (h *HUD) task() notice {
	if len(h.scene.Local) == 0 {
		return notice{}
	}
	e := h.errandOf(h.scene.Local[0])
	if e.key == "" || slices.ContainsFunc(h.scene.Local[1:], func(seat int) bool { return h.errandOf(seat).key != e.key }) {
		return notice{}
	}
	n := notice{icon: e.icon, tint: e.color, text: h.texts.T(e.key), color: sprite.White, scale: h.Layout.scale}
	if e.urgent || h.match.tick < billingTicks {
		n.color, n.scale = sprite.Yellow, h.Layout.glance()
	}
	return n
}

// drawMarkers shows the way to each player's errand, and to any flag that is not at home.
func (h *HUD) drawMarkers(free image.Rectangle) {
	seats, sheet := h.scene.Local, h.canvas.Sheet()
	if len(seats) == 0 {
		seats = []int{h.renderer.Followed()}
	}
	for _, seat := range seats {
		h.pointOutGoal(seat, free)
		e := h.errandOf(seat)
		for _, flag := range h.scene.View.Objective.Flags {
			if flag.State != game.FlagAtHome && flag.Pos != e.place {
				h.renderer.PointOut(seat, flag.Pos, sheet.Frame("ui.flag", 0), teamColor(flag.Team), free)
			}
		}
		if e.key != "" {
			h.renderer.PointOut(seat, e.place, sheet.Frame(e.icon, 0), e.color, free)
		}
	}
}

func (h *HUD) hasObjectiveLine() bool {
	_, held := h.scene.View.Objective.Zone(game.HoldZone)
	return held || len(h.scene.View.Objective.Flags) > 0
}

// objectiveHasNews reports whether the objective's line says more than that every flag is at home.
func (h *HUD) objectiveHasNews() bool {
	flags := h.scene.View.Objective.Flags
	return h.hasObjectiveLine() && len(flags) == 0 || slices.ContainsFunc(flags, func(f game.Flag) bool { return f.State != game.FlagAtHome })
}

// drawObjectiveLine says where each flag is, or who holds the zone and when it moves.
func (h *HUD) drawObjectiveLine(line image.Rectangle) {
	c, o, k := h.canvas, &h.scene.View.Objective, h.Layout.scale
	entry := func(x, room int, icon string, tint sprite.Color, text string, color sprite.Color) {
		c.Text(gfx.Fit(text, room-8-11*k, k), h.lineIcon(icon, x+6, line, tint)+2, line.Min.Y, h.Layout.small(color, gfx.Left))
	}
	if zone, ok := o.Zone(game.HoldZone); ok {
		holder, color := h.texts.T("hud.nobody"), sprite.Silver
		if zone.Team != game.NoTeam {
			holder = h.teamName(zone.Team)
		}
		entry(line.Min.X, line.Dx(), "ui.crown", teamColor(zone.Team), holder, teamColor(zone.Team))
		if _, moving := o.Zone(game.NextHoldZone); moving {
			color = sprite.Orange
		}
		if o.Clock > 0 { // it starts after the countdown
			c.Text(h.texts.T("hud.moves_in", "Seconds", o.Clock), line.Max.X-6, line.Min.Y, h.Layout.small(color, gfx.Right))
		}
		return
	}
	for i, flag := range o.Flags {
		text, color := h.texts.T("hud.flag_home"), sprite.Steel
		switch flag.State {
		case game.FlagLying:
			text, color = h.texts.T("hud.flag_lying"), sprite.Orange
		case game.FlagCarried:
			text, color = h.name(flag.Carrier), h.ink(flag.Carrier)
		}
		room := line.Dx() / len(o.Flags)
		entry(line.Min.X+i*room, room, "ui.flag", teamColor(flag.Team), text, color)
	}
}

// carriedFlag returns the flag that a seat carries, if any.
func (h *HUD) carriedFlag(seat int) (game.Flag, bool) {
	for _, flag := range h.scene.View.Objective.Flags {
		if flag.State == game.FlagCarried && flag.Carrier == seat {
			return flag, true
		}
	}
	return game.Flag{}, false
}

// hasWaves reports whether the match's rounds are fought against the computer.
func (h *HUD) hasWaves() bool { return h.scene.Rules.Rounds > 0 && !h.scene.Rules.Mode.Versus() }

// round names the round or the wave that is on.
func (h *HUD) round() string {
	key := "hud.round"
	if h.hasWaves() {
		key = "hud.wave"
	}
	return h.texts.T(key, "Number", max(h.scene.View.Objective.Round, 1))
}

func (h *HUD) teamName(team game.Team) string {
	return h.texts.T([2]string{"team.blue", "team.red"}[team&1])
}

func teamIcon(team game.Team) string { return [2]string{"ui.team0", "ui.team1"}[team&1] }

// teamColor returns a team's colour, or white for game.NoTeam.
func teamColor(team game.Team) sprite.Color {
	if team == game.NoTeam {
		return sprite.White
	}
	return sprite.TeamColor(int(team & 1))
}
