package screen

import (
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/discovery"
	"tankwar/net/protocol"
)

func gameRowHeight(u *ui.UI) int { return max(36+ui.LinePitch(u.MinScale), u.RowHeight) }

// showGame lays out a game, or one room of it, on two lines.
func showGame(u *ui.UI, r image.Rectangle, g discovery.Summary, note string) {
	r = ui.Centred(r, r.Dx(), 36+ui.LinePitch(u.MinScale))
	top, foot := gfx.Rect(r.Min.X, r.Min.Y+4, r.Dx(), 28), gfx.Rect(r.Min.X, r.Min.Y+30, r.Dx(), ui.LinePitch(u.MinScale))
	color := sprite.Green
	if g.Players >= g.Seats {
		color = sprite.Orange
	}
	count := u.T("join.seats", "Players", g.Players, "Seats", g.Seats)
	u.Label(ui.CutRight(&top, gfx.Width(count, 2)), count, ui.Body(color))
	if g.Password {
		u.Icon(ui.CutRight(&top, 20), "ui.lock", sprite.Yellow)
	}
	u.Label(top, g.Name, ui.Body(sprite.White))
	facts := []string{u.Or(g.Mode, "mode."+g.Mode)}
	if g.Map != "" {
		facts = append(facts, setup.Title(u.Catalog, g.Map))
	}
	about, small := strings.Join(append(facts, u.Or(g.Phase, "phase."+g.Phase)), " · "), u.Small(sprite.Steel)
	if width := u.TextWidth(note, small); width+ui.Gap+u.TextWidth(about, small) <= foot.Dx() {
		u.Label(ui.CutRight(&foot, width), note, small)
	}
	u.Label(foot, about, u.Small(sprite.Silver))
}

// chooseRoom lets the player pick one of a server's rooms.
func chooseRoom(u *ui.UI, rooms *protocol.Rooms, join func(room int)) {
	list := ui.List{Name: "rooms"}
	u.Modal(func(m *ui.UI) bool {
		chosen := false
		list.RowHeight = gameRowHeight(m)
		inView := min(len(rooms.Rooms), (m.Room().Dy()-m.RowHeight-5*ui.Pad)/list.RowHeight)
		m.Dialog(600, rooms.Name, func(room *image.Rectangle) {
			chosen = m.List(ui.CutTop(room, inView*list.RowHeight+ui.Gap), &list, len(rooms.Rooms), func(i int, r image.Rectangle) {
				info := rooms.Rooms[i]
				showGame(m, r, discovery.Summary{
					Name: m.T("join.room", "Room", info.Room), Password: rooms.Password, Mode: info.Mode.String(), Map: info.Map,
					Phase: string(info.Phase), Players: info.Players, Seats: info.Seats,
				}, m.T("join.watchers", "Count", info.Watchers))
			})
		})
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "join.join"), m.Hint(input.Back, "menu.back"))
		if chosen {
			join(rooms.Rooms[list.Selected].Room)
		}
		return !chosen && !m.Back()
	})
}
