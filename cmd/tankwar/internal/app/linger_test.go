package app

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

type closable struct{ closed bool }

func (*closable) Update(*ui.UI) {}
func (c *closable) Close()      { c.closed = true }

func TestEveryWayToQuitWaitsForWorkUntilItEndsOrThePlayerInsists(t *testing.T) {
	escape := []ebiten.Key{ebiten.KeyEscape}
	for way, quit := range map[string]func(*App){"a button": (*App).Quit, "the window": (*App).RequestQuit, "the last screen": (*App).Pop} {
		for end, stopWaiting := range map[string]func(a *App, finished func()){
			"the work ends":    func(_ *App, finished func()) { finished() },
			"Escape":           func(a *App, _ func()) { a.Input.Feed(input.Frame{Keys: escape, Struck: escape}) },
			"the window again": func(a *App, _ func()) { a.RequestQuit() },
		} {
			a, match := New(Folders{t.TempDir(), t.TempDir()}), new(closable)
			a.Push(match)
			finished := a.Linger("Saving")
			if quit(a); a.mayEnd() || !match.closed {
				t.Fatalf("quitting by %s does not wait, or leaves its screen open", way)
			}
			a.Input.Feed(input.Frame{})
			if a.Step(); a.Done() || a.Shown()[0].Text != "Saving" {
				t.Fatalf("after %s it does not say what it waits for", way)
			}
			stopWaiting(a, finished)
			if a.Step(); !a.Done() || !a.mayEnd() {
				t.Errorf("after %s and %s it goes on", way, end)
			}
		}
	}
}
