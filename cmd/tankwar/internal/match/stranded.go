package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
)

// strandedPage asks whether to go on, where the game cannot tell who has lost the
// network. It goes away by itself if the others turn up.
type strandedPage struct {
	*session.Session

	grace grace
}

func (pg *strandedPage) due() bool {
	asked := pg.Client.Succession().Asked
	if !asked {
		pg.grace = 0
	}
	return asked
}

func (pg *strandedPage) show(u *ui.UI) {
	u.Page("stranded")
	dead := pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.Client.Mine()))
	u.Fill(u.Screen, sprite.Ink.Alpha(0xb0))
	picked := -1
	u.Sheet(640, func(room *image.Rectangle) {
		u.Text(room, u.T("standby.stranded"), ui.Aligned(ui.Heading(), gfx.Centre))
		u.Text(room, u.T("standby.question"), ui.Body(sprite.Silver))
		session.ShowTank(u, ui.CutTop(room, 44), int(pg.Client.Me().Colour), u.Tick())
		u.Disabled = dead
		picked = u.Buttons(room, u.T("standby.go_on"), u.T("match.leave"))
		u.Disabled = false
	})
	u.Hints(u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	switch {
	case picked == 0:
		pg.Client.GoOn()
	case picked == 1:
		pg.App.Pop()
	case !dead && u.Back():
		pg.Leave(u)
	}
}
