package app

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// lingering is the work that needs frames to finish, and so outlasts the player's wish to quit.
type lingering struct {
	jobs   int
	notice string // of the last one begun
	begun  bool   // the program has been asked to end
}

// Linger keeps the window open, showing notice if the player quits, until finished is called.
func (a *App) Linger(notice string) (finished func()) {
	a.lingering.jobs++
	a.lingering.notice = notice
	return func() { a.lingering.jobs-- }
}

// Lingers reports whether ending the program now would lose work.
func (a *App) Lingers() bool { return a.lingering.jobs > 0 }

// mayEnd is for a program that is Done. The first time that work lingers it reports false,
// having closed every screen and opened one that waits for the work.
func (a *App) mayEnd() bool {
	if !a.Lingers() || a.lingering.begun {
		return true
	}
	a.popAll()
	a.lingering.begun, a.quit = true, false
	a.Push(lastScreen{a})
	a.Input.Release()
	a.Step()
	return false
}

// lastScreen is up while the end of the program waits for work.
type lastScreen struct{ app *App }

func (s lastScreen) Update(u *ui.UI) {
	u.Page("lingering")
	u.Sheet(480, func(room *image.Rectangle) {
		u.Text(room, s.app.lingering.notice, ui.Aligned(ui.Body(sprite.White), gfx.Centre))
		u.Text(room, u.T("app.closes_after"), ui.Aligned(u.Small(sprite.Silver), gfx.Centre))
	})
	if u.Hints(u.Hint(input.Back, "app.quit_now")); u.Back() || !s.app.Lingers() {
		s.app.Quit()
	}
}
