package screen

import (
	"image"
	"slices"
	"strconv"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/career"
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
	room := u.Header(u.T("scores.title"))
	ui.Choose(u, ui.Centred(u.Row(&room), 360, u.RowHeight), "", &s.mode, slices.DeleteFunc(game.Modes(), game.Mode.Versus),
		func(m game.Mode) string { return setup.ModeName(u.Catalog, m) })
	if u.Button(recordPlace(u, &room), u.T("career.title")) {
		s.app.Push(career.NewPage(s.app))
	}
	table := s.app.Progress.Value.Table(s.mode)
	if len(table) == 0 {
		u.List(u.Panel(room), &ui.List{Empty: u.T("scores.none")}, 0, nil)
	} else {
		u.Form(room, 0, func(room *image.Rectangle) { showTable(u, room, table) })
	}
	u.Hints(u.Hint(input.Left, "menu.change"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		s.app.Pop()
	}
}

// recordPlace returns where the way to the player's record goes: in the title bar if that has room.
func recordPlace(u *ui.UI, room *image.Rectangle) image.Rectangle {
	if bar := u.TitleBar(); !u.Narrow {
		return ui.Centred(ui.CutRight(&bar, 240), 240, u.RowHeight)
	}
	return ui.CutBottom(room, u.RowHeight)
}

func showTable(u *ui.UI, room *image.Rectangle, table []progress.Score) {
	height := 33
	if u.Narrow {
		height = 3*ui.LinePitch(2) + ui.Gap
	}
	for i := range progress.MaxScores {
		if u.Narrow && i == len(table) {
			return
		}
		row := ui.CutTop(room, height)
		u.Well(row)
		u.Label(ui.CutLeft(&row, 32), strconv.Itoa(i+1), ui.Aligned(ui.Body(sprite.Steel), gfx.Right))
		if icon := ui.CutLeft(&row, 20); i == 0 {
			u.Icon(icon, "ui.crown", sprite.Yellow)
		}
		if row.Max.X -= ui.Gap; i < len(table) {
			showScore(u, row, table[i])
		}
	}
}

// showScore lays a score out on one line, or on a narrow screen on three.
func showScore(u *ui.UI, row image.Rectangle, score progress.Score) {
	var who, where, when image.Rectangle
	if u.Narrow {
		pitch := image.Pt(0, ui.LinePitch(2))
		who = gfx.Rect(row.Min.X, row.Min.Y+ui.Gap/2, row.Dx(), pitch.Y)
		where, when = who.Add(pitch), who.Add(pitch.Mul(2))
	} else {
		who, when = ui.CutLeft(&row, 320), ui.CutRight(&row, 96+66*u.MinScale)
		ui.CutLeft(&row, ui.Pad)
		where = row
	}
	u.Label(ui.CutRight(&who, 108), strconv.Itoa(score.Points), ui.Aligned(ui.Heading(), gfx.Right))
	u.Fitted(who, score.Name, ui.Body(sprite.White))
	place := setup.Title(u.Catalog, score.Map)
	if score.Stage > 0 {
		place = strconv.Itoa(score.Stage) + ". " + place
	}
	u.Label(where, place, ui.Body(sprite.Silver))
	u.Label(ui.CutLeft(&when, 88), setup.DifficultyName(u.Catalog, score.Difficulty), ui.Body(sprite.Steel))
	u.Label(when, score.When.Format(time.DateOnly), ui.Aligned(u.Small(sprite.Steel), gfx.Right))
}
