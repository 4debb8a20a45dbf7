package match

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// seatColumns returns in how many columns the players are listed: one, for as long as that fits or can scroll.
func seatColumns(u *ui.UI, seats int) int {
	const mostRows = 8
	if u.Compact {
		return 1
	}
	return max(1, (seats+mostRows-1)/mostRows)
}

// showPlayers takes off room a row for each seat, a line for the spectators and, for the
// leader, a way to seat those who wait. A small screen has one row for all the open seats.
func (pg *lobbyPage) showPlayers(u *ui.UI, room *image.Rectangle) {
	l, leader := pg.Client.Lobby(), pg.Client.Me().Leader
	seated := slices.DeleteFunc(slices.Clone(l.Players), func(p protocol.Player) bool { return p.Watching })
	cells, columns := l.Settings.Seats, seatColumns(u, l.Settings.Seats)
	if u.Compact {
		cells = min(cells, len(seated)+1)
	}
	var row image.Rectangle
	for i := range cells {
		if i%columns == 0 {
			row = closeRow(u, room)
		}
		switch place := ui.Column(row, i%columns, columns); {
		case i < len(seated):
			pg.showPlayer(u, place, seated[i], l)
		case i == cells-1 && leader: // in the last seat it stays put for another press
			if u.Button(place, u.T("lobby.add_bot")) {
				pg.Client.AddBot(l.Settings.Difficulty)
			}
		default:
			key := "lobby.open_seat"
			if l.Settings.Fill || l.Settings.Party > 0 {
				key = "lobby.bot_seat"
			}
			u.Well(place)
			u.Label(place, u.T(key), ui.Aligned(u.Small(sprite.Iron), gfx.Centre))
		}
	}
	pg.showSpectators(u, room, l)
	if set, ok := roomier(l); ok && leader {
		pg.settings.showOffer(u, closeRow(u, room), l, set)
	}
	room.Min.Y += ui.Gap / 2
}

func (pg *lobbyPage) showSpectators(u *ui.UI, room *image.Rectangle, l *protocol.Lobby) {
	seatless, spectators := waiting(l), namesOf(l, func(p protocol.Player) bool { return p.Watching && !p.Waiting })
	if len(seatless)+len(spectators) == 0 {
		return
	}
	line := closeRow(u, room)
	u.Disabled = !pg.Client.Me().Leader
	res := u.Control(line, u.T("lobby.spectators"))
	u.Disabled = false
	u.Ring(line, res)
	u.Icon(ui.CutLeft(&line, 32), "ui.eye", sprite.Steel)
	if len(seatless) > 0 {
		text := gfx.Shorten(u.T("lobby.no_seat_for", "Names", strings.Join(seatless, ", ")), line.Dx(), u.MinScale)
		u.Label(ui.CutLeft(&line, gfx.Width(text, u.MinScale)), text, u.Small(sprite.Orange))
	}
	if len(spectators) > 0 && line.Dx() > ui.Pad {
		u.Label(line, gfx.Shorten(strings.Join(spectators, ", "), line.Dx(), u.MinScale), u.Small(sprite.Silver))
	}
	if res.Activated() {
		pg.ChooseToRemove(u, u.T("lobby.spectators"), func(p protocol.Player) bool { return p.Watching })
	}
}

func (pg *lobbyPage) showPlayer(u *ui.UI, r image.Rectangle, p protocol.Player, l *protocol.Lobby) {
	u.Disabled = !pg.Mine(p) && !pg.Client.Me().Leader
	res := u.Control(r, p.Name)
	u.Face(r, res)
	u.Disabled = false
	r = image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-4, r.Max.Y)
	session.ShowTank(u, ui.CutLeft(&r, min(r.Dy()-4, 44)), session.Paint(l.Settings.Mode, p), 0)
	if l.Settings.Mode.HasTeams() {
		session.ShowTeamBadge(u, ui.CutLeft(&r, 18), p.Team)
	}
	mark, note := ui.CutRight(&r, 24), strconv.Itoa(p.Latency)+" ms"
	switch {
	case p.Bot:
		note = setup.DifficultyName(u.Catalog, p.Skill)
		u.Icon(mark, "ui.bot", sprite.Silver)
	case p.Away:
		note = u.T("lobby.away")
		u.Icon(mark, "ui.warn", sprite.Orange)
	case p.Ready:
		note = u.T("lobby.is_ready") + "  " + note
		u.Icon(mark, "ui.check", sprite.Green)
	case p.Leader:
		u.Icon(mark, "ui.crown", sprite.Yellow)
	default:
		u.Icon(mark, "ui.clock", sprite.Steel)
	}
	tip := u.T("lobby.player_tip")
	if width := gfx.Width(note, u.MinScale); seatColumns(u, l.Settings.Seats) == 1 && width+ui.Gap+gfx.Width(p.Name, 2) <= r.Dx() {
		u.Label(ui.CutRight(&r, width), note, u.Small(sprite.Silver))
	} else {
		tip = note + " · " + tip
	}
	u.Tip(tip)
	session.ShowName(u, r, l.Settings.Mode, p)
	if res.Activated() {
		u.Sound(ui.Clicked)
		pg.editPlayer(u, p.ID)
	}
}

// editPlayer opens the dialog for a player's colour, team and skill.
func (pg *lobbyPage) editPlayer(u *ui.UI, id protocol.PlayerID) {
	u.Modal(func(m *ui.UI) bool {
		c, l := pg.Client, pg.Client.Lobby()
		i := slices.IndexFunc(l.Players, func(p protocol.Player) bool { return p.ID == id })
		if i < 0 {
			return false
		}
		p, done := l.Players[i], false
		m.Dialog(440, p.Name, func(room *image.Rectangle) {
			pg.showLooks(m, room, p)
			if p.Bot && setup.Difficulty(m, m.Row(room), m.T("lobby.skill"), &p.Skill) {
				c.SetSkill(id, p.Skill)
			}
			foot := m.Row(room)
			if done = !pg.Mine(p) && m.Button(ui.Column(foot, 0, 2), m.T("lobby.remove")); done {
				c.Kick(id)
			}
			done = m.Button(ui.Column(foot, 1, 2), m.T("menu.done")) || done
		})
		m.Hints()
		return !done && !m.Back()
	})
}

// showLooks takes off room a player's tank, beside the choice of its team or its colour.
func (pg *lobbyPage) showLooks(m *ui.UI, room *image.Rectangle, p protocol.Player) {
	l, row := pg.Client.Lobby(), ui.CutTop(room, max(m.RowHeight, 44))
	session.ShowTank(m, ui.CutLeft(&row, 48), session.Paint(l.Settings.Mode, p), m.Tick())
	if l.Settings.Mode.HasTeams() && l.Settings.Party == 0 { // a party makes its own teams
		if ui.Choose(m, row, m.T("lobby.team"), &p.Team, []game.Team{0, 1}, func(t game.Team) string { return session.TeamName(m, t) }) {
			pg.Client.SetTeam(p.ID, p.Team)
		}
	} else if ui.Choose(m, row, m.T("lobby.colour"), &p.Colour, freeColours(l, p.ID), func(c protocol.Colour) string {
		return m.T("colour." + sprite.PlayerColorName(int(c)))
	}) {
		pg.Client.SetColour(p.ID, p.Colour)
	}
}

// freeColours lists the colours that no other person has.
func freeColours(l *protocol.Lobby, id protocol.PlayerID) (free []protocol.Colour) {
	colours := protocol.Colour(game.MaxPlayers)
	if l.Lacking(game.ManySeats) != nil {
		colours = protocol.Colours
	}
	for colour := range colours {
		if !slices.ContainsFunc(l.Players, func(p protocol.Player) bool { return p.Colour == colour && p.ID != id && !p.Bot && !p.Watching }) {
			free = append(free, colour)
		}
	}
	return free
}
