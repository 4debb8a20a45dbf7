package screen

import (
	"image"
	"slices"
	"strconv"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// scores is the screen of high scores, a table for each mode that is played for points.
type scores struct {
	app  *app.App
	mode game.Mode
}

func (s *scores) Update(u *ui.UI) {
	u.Page("scores")
	room := u.Panel(u.Header(u.T("scores.title")))
	ui.Choose(u, ui.Centred(ui.Row(&room), 360, ui.RowHeight), "", &s.mode, slices.DeleteFunc(game.Modes(), game.Mode.Versus),
		func(m game.Mode) string { return setup.ModeName(u.Catalog, m) })
	table := s.app.Progress.Value.Table(s.mode)
	room.Min.Y += ui.Gap
	if len(table) == 0 {
		u.Well(room)
		u.Label(room, u.T("scores.none"), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	}
	for i := range progress.MaxScores * min(len(table), 1) {
		row := gfx.Rect(room.Min.X, room.Min.Y+i*41, room.Dx(), 37)
		u.Well(row)
		u.Label(ui.CutLeft(&row, 40), strconv.Itoa(i+1), ui.Aligned(ui.Body(sprite.Steel), gfx.Right))
		if i < len(table) {
			showScore(u, row, table[i], i == 0)
		}
	}
	u.Hints(u.Hint(input.Left, "menu.change"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		s.app.Pop()
	}
}

func showScore(u *ui.UI, row image.Rectangle, score progress.Score, best bool) {
	if icon := ui.CutLeft(&row, 24); best {
		u.Icon(icon, "ui.crown", sprite.Yellow)
	}
	u.Label(ui.CutLeft(&row, 216), score.Name, ui.Body(sprite.White))
	u.Label(ui.CutLeft(&row, 108), strconv.Itoa(score.Points), ui.Aligned(ui.Heading(), gfx.Right))
	ui.CutLeft(&row, ui.Pad)
	u.Label(ui.CutRight(&row, 76), score.When.Format(time.DateOnly), ui.Small(sprite.Steel))
	u.Label(ui.CutRight(&row, 96), setup.DifficultyName(u.Catalog, score.Difficulty), ui.Body(sprite.Steel))
	place := setup.Title(u.Catalog, score.Map)
	if score.Stage > 0 {
		place = strconv.Itoa(score.Stage) + ". " + place
	}
	u.Label(row, place, ui.Body(sprite.Silver))
}
