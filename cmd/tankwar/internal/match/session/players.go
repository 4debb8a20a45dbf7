package session

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// Mine reports whether a player is at this machine.
func (s *Session) Mine(p protocol.Player) bool { return slices.Contains(s.Client.Mine(), p.ID) }

// Others counts the people in the room who are at another machine.
func (s *Session) Others() int {
	people := 0
	for _, p := range s.Client.Lobby().Players {
		if !p.Bot {
			people++
		}
	}
	return people - len(s.Client.Mine())
}

// Paint returns the index of the colour that a player's tank has in a mode.
func Paint(mode game.Mode, p protocol.Player) int {
	if mode.HasTeams() {
		return sprite.TeamPaint(int(p.Team))
	}
	return int(p.Colour)
}

// ShowTank draws a player's tank in the middle of r, as large as it is in battle if r has room.
func ShowTank(u *ui.UI, r image.Rectangle, paint, tick int) {
	scale := 1
	if r.Dy() >= 2*game.TankRadius && r.Dx() >= 2*game.TankRadius {
		scale = 2
	}
	u.Paint(func(c *gfx.Canvas) {
		render.DrawTank(c, game.Player, paint, 0, game.East, r.Min.X+r.Dx()/2, r.Min.Y+r.Dy()/2, scale, tick)
	})
}

// ShowName writes a player's name in their colour: smaller if need be, and then cut short.
func ShowName(u *ui.UI, r image.Rectangle, mode game.Mode, p protocol.Player) {
	u.Fitted(r, gfx.Shorten(p.Name, r.Dx(), u.MinScale), ui.Body(sprite.PlayerRamp(Paint(mode, p))[sprite.Light]))
}

// TeamName returns what a team is called.
func TeamName(u *ui.UI, team game.Team) string {
	return u.T([...]string{"team.blue", "team.red"}[team&1])
}

// ShowTeamBadge draws the shape that tells a team apart without its colour.
func ShowTeamBadge(u *ui.UI, r image.Rectangle, team game.Team) {
	u.Icon(r, [...]string{"ui.team0", "ui.team1"}[team&1], sprite.TeamColor(int(team)))
}

// ShowReady shows the button that marks the players at this machine as ready, or as not.
func (s *Session) ShowReady(u *ui.UI, r image.Rectangle) {
	if s.Client.Me().Ready {
		if u.Button(r, u.T("lobby.unready")) {
			s.Client.SetReady(false)
		}
	} else if u.Primary(r, u.T("lobby.ready")) {
		s.Client.SetReady(true)
	}
}

// ChooseToRemove opens a list from which the leader can remove one of the people
// who pass the test and are at another machine.
func (s *Session) ChooseToRemove(u *ui.UI, title string, test func(protocol.Player) bool) {
	u.Modal(func(m *ui.UI) bool {
		listed := slices.DeleteFunc(slices.Clone(s.Client.Lobby().Players), func(p protocol.Player) bool { return p.Bot || s.Mine(p) || !test(p) })
		chosen := false
		m.Dialog(440, title, func(room *image.Rectangle) {
			if len(listed) == 0 {
				m.Text(room, m.T("lobby.nobody_else"), ui.Body(sprite.Steel))
			}
			for _, p := range listed {
				row, remove := m.Row(room), m.T("lobby.remove")
				res := m.Control(row, p.Name)
				m.Face(row, res)
				row = row.Inset(ui.Gap)
				m.Label(ui.CutRight(&row, gfx.Width(remove, m.MinScale)), remove, m.Small(sprite.Orange))
				ShowName(m, row, s.Client.Lobby().Settings.Mode, p)
				if res.Activated() {
					m.Sound(ui.Clicked)
					s.Client.Kick(p.ID)
					chosen = true
				}
			}
		})
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "lobby.remove"), m.Hint(input.Back, "menu.back"))
		return !chosen && !m.Back()
	})
}

// ReadyGuests counts the people whom the leader might wait for, and those of them who are ready.
func ReadyGuests(lobby *protocol.Lobby) (ready, guests int) {
	for _, p := range lobby.Players {
		if p.Bot || p.Leader || p.Watching || p.Away {
			continue
		}
		if guests++; p.Ready {
			ready++
		}
	}
	return ready, guests
}
