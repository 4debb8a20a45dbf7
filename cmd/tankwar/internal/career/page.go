package career

import (
	"image"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/feat"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// page shows the record.
type page struct {
	app    *app.App
	career *career // nil until it has been read
	err    error
}

// NewPage returns the screen that shows the record.
func NewPage(a *app.App) app.Screen {
	p, path := &page{app: a}, pathIn(a)
	app.Go(a, func() (*career, error) { return load(path) }, func(c *career, err error) { p.career, p.err = c, err })
	return p
}

func (p *page) Update(u *ui.UI) {
	u.Page("career")
	room := u.Header(u.T("career.title"))
	switch {
	case p.err != nil:
		u.Form(room, 0, func(room *image.Rectangle) {
			u.Text(room, u.T("app.file_unread", "File", fileName, "Cause", u.Explain(p.err)), ui.Body(sprite.Orange))
		})
	case p.career != nil:
		// The page has nothing to choose, so the arrows turn it.
		if u.In.Take(input.Up) {
			u.In.Inject(input.PageUp)
		} else if u.In.Take(input.Down) {
			u.In.Inject(input.PageDown)
		}
		u.Form(room, 400, func(r *image.Rectangle) { p.career.showFigures(u, r) }, func(r *image.Rectangle) { p.career.showAwards(u, r) })
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		p.app.Pop()
	}
}

func (c *career) showFigures(u *ui.UI, room *image.Rectangle) {
	heading := func(key string) { u.Label(ui.CutTop(room, 24), u.T(key), ui.Heading()) }
	line := func(name, value string) {
		row := ui.CutTop(room, 28-ui.Gap)
		u.Label(ui.CutRight(&row, gfx.Width(value, 2)), value, ui.Body(sprite.White))
		u.Fitted(row, name, ui.Body(sprite.Steel))
	}
	wonOf := func(t tally) string { return u.T("career.won_of", "Won", t.Won, "Played", t.Played) }

	heading("career.so_far")
	line(u.T("career.matches"), wonOf(c.allMatches()))
	line(u.T("career.parties"), wonOf(c.Parties.tally))
	line(u.T("career.podiums"), strconv.Itoa(c.Parties.Podiums))
	line(u.T("career.kills"), strconv.Itoa(c.Kills))
	line(u.T("career.deaths"), strconv.Itoa(c.Deaths))
	room.Min.Y += ui.Gap
	heading("career.bests")
	line(u.T("career.best_kills"), strconv.Itoa(c.Best.Kills))
	line(u.T("career.best_streak"), strconv.Itoa(c.Best.Streak))
	line(u.T("career.best_aim"), strconv.Itoa(c.Best.Aim)+"%")
	line(u.T("career.best_party"), strconv.Itoa(c.Best.PartyPoints))
	if c.allMatches().Played > 0 {
		room.Min.Y += ui.Gap
		heading("career.modes")
	}
	for _, mode := range game.Modes() {
		if t := c.Matches[mode.String()]; t.Played > 0 {
			line(setup.ModeName(u.Catalog, mode), wonOf(t))
		}
	}
}

// showAwards shows every award, those still to be won as shadows.
func (c *career) showAwards(u *ui.UI, room *image.Rectangle) {
	u.Label(ui.CutTop(room, 24), u.T("career.awards"), ui.Heading())
	for _, f := range feat.Awards {
		tint, color, count := sprite.Slate, sprite.Steel, ""
		if n := c.Awards[f]; n > 0 {
			tint, color, count = gfx.Plain, sprite.White, "×"+strconv.Itoa(n)
		}
		row := ui.CutTop(room, 22+ui.LinePitch(u.MinScale)-4)
		feat.ShowEmblem(u, ui.CutLeft(&row, 36), f, tint)
		top := gfx.Rect(row.Min.X, row.Min.Y, row.Dx(), 22)
		row.Min.Y += 24
		if count != "" {
			u.Label(ui.CutRight(&top, gfx.Width(count, 2)), count, ui.Heading())
		}
		u.Label(top, feat.Title(u.Catalog, f), ui.Body(color))
		u.Label(row, feat.About(u.Catalog, f), u.Small(sprite.Steel))
	}
}
