package daily

import (
	"image"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// screen shows today's challenge.
type screen struct {
	app  *app.App
	play func(date string, match game.Setup)

	date    string
	match   game.Setup
	preview setup.Preview
}

// NewScreen returns the screen from which today's challenge is played.
func NewScreen(a *app.App, play func(date string, match game.Setup)) app.Screen {
	return &screen{app: a, play: play}
}

func (s *screen) Update(u *ui.UI) {
	u.Page("daily")
	if today := Date(time.Now()); today != s.date {
		match, err := Setup(today)
		if err != nil {
			s.app.Pop()
			s.app.Alert(u.T("solo.cannot_start"), u.Explain(err))
			return
		}
		s.date, s.match = today, match
	}
	room := u.Header(u.T("daily.title"))
	start, height := u.MainPlace(&room), room.Dy()-2*u.Margin()
	if u.Narrow {
		height = 280
	}
	u.Form(room, 400, func(room *image.Rectangle) { s.showTerms(u, room) }, func(room *image.Rectangle) {
		s.preview.Show(s.app, u, ui.CutTop(room, height), setup.Subject{Map: s.match.Map, Mode: s.match.Mode})
	})
	u.Prefer()
	if u.Primary(start, u.T("lobby.start")) {
		s.play(s.date, s.match)
	}
	u.Hints(u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		s.app.Pop()
	}
}

func (s *screen) showTerms(u *ui.UI, room *image.Rectangle) {
	section := func(title, text string) {
		u.Text(room, title, ui.Heading())
		room.Min.Y -= ui.Gap
		u.Text(room, text, ui.Body(sprite.Silver))
		room.Min.Y += ui.Gap
	}
	section(s.date, u.T("daily.about"))
	if twist := s.match.Mutator; twist != game.NoMutator {
		section(setup.MutatorName(u.Catalog, twist), u.T("mutator_about."+twist.String()))
	}
	saved, today := &s.app.Progress.Value, u.T("daily.unplayed")
	if best, ok := saved.BestOn(s.date); ok {
		today = Describe(u, best)
	}
	section(u.T("daily.best_today"), today)
	if best, ok := saved.BestDay(); ok && best.Date != s.date {
		section(u.T("daily.best_ever"), Describe(u, best)+" · "+best.Date)
	}
}

// Describe returns a result in words.
func Describe(u *ui.UI, d progress.Day) string {
	return u.T("daily.result", "Points", d.Points, "Wave", d.Wave)
}
