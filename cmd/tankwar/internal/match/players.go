package match

import (
	"image"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// The heights of the lines in the list of players, in px.
const (
	seatPitch      = lobbyRow + 2
	spectatorsLine = 20
)

// seatGrid returns how the list of players is laid out: in one column for as long as that fits.
func seatGrid(seats int) (rows, columns int) {
	const mostRows = 8
	columns = max(1, (seats+mostRows-1)/mostRows)
	return (seats + columns - 1) / columns, columns
}

// playersHeight returns the room that showPlayers needs.
func (pg *lobbyPage) playersHeight(l *protocol.Lobby) int {
	rows, _ := seatGrid(l.Settings.Seats)
	if _, ok := roomier(l); ok && pg.Client.Me().Leader {
		rows++
	}
	return rows*seatPitch + spectatorsLine
}

// showPlayers lays out a row for each seat, a line for the spectators and, for the
// leader, a way to seat those who wait.
func (pg *lobbyPage) showPlayers(u *ui.UI, room image.Rectangle, l *protocol.Lobby) {
	rows, columns := seatGrid(l.Settings.Seats)
	place := func(i int) image.Rectangle {
		return ui.Column(gfx.Rect(room.Min.X, room.Min.Y+i/columns*seatPitch, room.Dx(), lobbyRow), i%columns, columns)
	}
	taken := 0
	for _, p := range l.Players {
		if !p.Watching && taken < l.Settings.Seats {
			pg.showPlayer(u, place(taken), p, l)
			taken++
		}
	}
	for i := taken; i < l.Settings.Seats; i++ {
		if i == l.Settings.Seats-1 && pg.Client.Me().Leader { // in the last seat it stays put for another press
			if u.Button(place(i), u.T("lobby.add_bot")) {
				pg.Client.AddBot(l.Settings.Difficulty)
			}
			continue
		}
		u.Well(place(i))
		u.Label(place(i), u.T("lobby.open_seat"), ui.Aligned(ui.Small(sprite.Iron), gfx.Centre))
	}
	room.Min.Y += rows * seatPitch
	pg.showSpectators(u, gfx.Rect(room.Min.X, room.Min.Y, room.Dx(), spectatorsLine), l)
	if set, ok := roomier(l); ok && pg.Client.Me().Leader {
		pg.showOffer(u, ui.CutBottom(&room, lobbyRow), l, set)
	}
}

func (pg *lobbyPage) showSpectators(u *ui.UI, line image.Rectangle, l *protocol.Lobby) {
	seatless, spectators := waiting(l), namesOf(l, func(p protocol.Player) bool { return p.Watching && !p.Waiting })
	if len(seatless)+len(spectators) == 0 {
		return
	}
	u.Disabled = !pg.Client.Me().Leader
	res := u.Control(line, u.T("lobby.spectators"))
	u.Disabled = false
	u.Ring(line, res)
	u.Icon(ui.CutLeft(&line, 32), "ui.eye", sprite.Steel)
	if len(seatless) > 0 {
		text := u.T("lobby.no_seat_for", "Names", strings.Join(seatless, ", "))
		u.Label(ui.CutLeft(&line, min(gfx.Width(text, 1), line.Dx())), text, ui.Small(sprite.Orange))
	}
	if len(spectators) > 0 && line.Dx() > 0 {
		u.Label(line, strings.Join(spectators, ", "), ui.Small(sprite.Silver))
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
	session.ShowTank(u, ui.CutLeft(&r, 28), session.Paint(l.Settings.Mode, p), 0)
	if l.Settings.Mode.HasTeams() {
		session.ShowTeamBadge(u, ui.CutLeft(&r, 18), p.Team)
	}
	mark, note := ui.CutRight(&r, 24), millis(p.Latency)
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
	if _, columns := seatGrid(l.Settings.Seats); columns == 1 {
		u.Label(ui.CutRight(&r, gfx.Width(note, 1)), note, ui.Small(sprite.Silver))
	} else {
		tip = note + " · " + tip
	}
	u.Tip(tip)
	style := ui.Body(sprite.PlayerRamp(session.Paint(l.Settings.Mode, p))[sprite.Light])
	if gfx.Width(p.Name, style.Scale) > r.Dx() {
		style = ui.Small(style.Color)
	}
	u.Label(r, p.Name, style)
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
		p, teams, rows := l.Players[i], l.Settings.Mode.HasTeams(), 3
		if p.Bot {
			rows++
		}
		room := m.Panel(ui.Centred(ui.Screen(), 440, rows*(ui.RowHeight+ui.Gap)+2*ui.Pad+4))
		head := ui.CutTop(&room, 44)
		session.ShowTank(m, ui.CutLeft(&head, 48), session.Paint(l.Settings.Mode, p), m.Tick())
		m.Label(head, p.Name, ui.Heading())
		if teams && ui.Choose(m, ui.Row(&room), m.T("lobby.team"), &p.Team, []game.Team{0, 1}, func(t game.Team) string { return session.TeamName(m, t) }) {
			c.SetTeam(id, p.Team)
		}
		if !teams && ui.Choose(m, ui.Row(&room), m.T("lobby.colour"), &p.Colour, freeColours(l, id), func(c protocol.Colour) string {
			return m.T("colour." + sprite.PlayerColorName(int(c)))
		}) {
			c.SetColour(id, p.Colour)
		}
		if p.Bot && setup.Difficulty(m, ui.Row(&room), m.T("lobby.skill"), &p.Skill) {
			c.SetSkill(id, p.Skill)
		}
		foot := ui.CutBottom(&room, ui.RowHeight)
		if !pg.Mine(p) && m.Button(ui.Column(foot, 0, 2), m.T("lobby.remove")) {
			c.Kick(id)
			return false
		}
		done := m.Button(ui.Column(foot, 1, 2), m.T("menu.done"))
		m.Hints()
		return !done && !m.Back()
	})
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
