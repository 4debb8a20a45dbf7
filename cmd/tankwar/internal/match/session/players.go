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
	list := ui.List{Name: "people", Empty: u.T("lobby.nobody_else")}
	u.Modal(func(m *ui.UI) bool {
		listed := slices.DeleteFunc(slices.Clone(s.Client.Lobby().Players), func(p protocol.Player) bool { return p.Bot || s.Mine(p) || !test(p) })
		room := m.Panel(ui.Centred(ui.Screen(), 440, 308))
		m.Label(ui.Row(&room), title, ui.Heading())
		chosen := m.List(room, &list, len(listed), func(i int, r image.Rectangle) {
			m.Label(ui.CutRight(&r, 60), m.T("lobby.remove"), ui.Aligned(ui.Small(sprite.Orange), gfx.Right))
			m.Label(r, listed[i].Name, ui.Body(sprite.White))
		})
		if chosen {
			s.Client.Kick(listed[list.Selected].ID)
		}
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "lobby.remove"), m.Hint(input.Back, "menu.back"))
		return !chosen && !m.Back()
	})
}
