// Package app runs the window: a stack of screens, and the services that they
// share. It knows no screen in particular.
package app

import (
	"image"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// Screen is one thing that fills the window. Only the top one is updated and drawn.
// It may also be any of Painter, Closer, Idler, QuitGuard, Dropper, Projector and Show.
type Screen interface {
	// Update does one tick: it reads u.In, and lays out its widgets. It never blocks.
	Update(u *ui.UI)
}

// Painter is a screen that draws beneath its widgets, where others have the Backdrop.
type Painter interface{ Draw(c *gfx.Canvas) }

// Closer is a screen that holds something to release when it leaves the stack.
// Close runs on the frame's goroutine, so it hands slow work to Go.
type Closer interface{ Close() }

// Idler is a screen with work to do on each tick while another covers it.
type Idler interface{ Idle() }

// QuitGuard is a screen that can keep the window from closing. The screens above
// it have been closed when it returns false; it should ask the player, and then call Quit.
type QuitGuard interface{ MayQuit(u *ui.UI) bool }

// Dropper is a screen that takes a file dropped on the window.
type Dropper interface {
	Drop(u *ui.UI, files fs.FS, name string)
}

// Projector is a screen that at times wants as many px as the window has, for a whole map in full detail.
type Projector interface{ Projecting() bool }

// Show is a screen that at times plays by itself, and so must be drawn though nobody touches a key.
type Show interface{ Playing() bool }

// Backdrop is what moves behind the menus.
type Backdrop interface {
	Update()
	Painter
}

// Folders says where the player's files are. A folder need not exist yet.
type Folders struct{ Config, Data string }

// Maps returns the folder of the player's own maps.
func (f Folders) Maps() string { return filepath.Join(f.Data, "maps") }

// Campaigns returns the folder that holds a folder of stages for each of the player's own campaigns.
func (f Folders) Campaigns() string { return filepath.Join(f.Data, "campaigns") }

// Replays returns the folder of recorded matches.
func (f Folders) Replays() string { return filepath.Join(f.Data, "replays") }

// Clips returns the folder of saved GIFs.
func (f Folders) Clips() string { return filepath.Join(f.Data, "clips") }

// TileSets returns the folder that holds a folder for each tile set.
func (f Folders) TileSets() string { return filepath.Join(f.Data, "tilesets") }

// App is the program's state. It belongs to the frame's goroutine.
type App struct {
	Canvas   *gfx.Canvas
	Lang     *lang.Catalog
	Input    input.State
	Folders  Folders
	Settings *File[settings.Settings]
	Progress *File[progress.Progress]
	Alias    string        // a name for this run only
	Sound    *sound.Player // nil is silent
	Backdrop Backdrop      // may be nil

	Tiles        map[maps.Cell]image.Image // of the chosen tile set; nil for the built-in look
	TilesChanged int                       // counts the changes of Tiles

	stack       []*openScreen
	kept        settings.Settings // as they were when last saved
	toasts      ui.Toasts
	overlay     *ui.UI // for the toasts
	tasks       tasks
	lingering   lingering
	offScreen   []func() // for the next Paint
	showing     shownPage
	pageChanges int  // counts the changes of screen and page, for the transition
	resting     bool // the window has been left alone
	quit        bool
}

// openScreen is a screen on the stack, with the state of its widgets.
type openScreen struct {
	Screen
	ui *ui.UI
}

// shownPage says which page of which screen is up.
type shownPage struct {
	screen *openScreen
	page   string
}

// New returns an app with no screen. It opens no window and no sound device, so
// a test can drive it with Input.Feed and Step.
func New(folders Folders) *App {
	a := &App{Canvas: gfx.New(), Folders: folders}
	a.Settings = openFile(a, filepath.Join(folders.Config, "settings.toml"),
		fileFormat[settings.Settings]{defaults: settings.Default, merge: mergeFields[settings.Settings]})
	a.Settings.Value.FreeUse()
	a.kept = a.Settings.Value
	a.Progress = openFile(a, filepath.Join(folders.Data, "progress.toml"),
		fileFormat[progress.Progress]{defaults: progress.Default, merge: progress.Merge, adopt: true})
	a.Lang = lang.New(a.Settings.Value.Language)
	a.overlay = ui.New(a.Lang, nil)
	return a
}

// Push opens a screen over the current one.
func (a *App) Push(s Screen) {
	a.stack = append(a.stack, &openScreen{s, ui.New(a.Lang, a.feedback).WithToasts(&a.toasts)})
}

// Pop closes the top screen. Closing the last one ends the program.
func (a *App) Pop() {
	top := a.top()
	a.stack = slices.Delete(a.stack, len(a.stack)-1, len(a.stack))
	if c, ok := top.Screen.(Closer); ok {
		c.Close()
	}
}

// Replace closes the top screen and opens another in its place.
func (a *App) Replace(s Screen) {
	a.Pop()
	a.Push(s)
}

// PopTo closes every screen above s, which must be on the stack.
func (a *App) PopTo(s Screen) {
	for a.Top() != s {
		a.Pop()
	}
}

func (a *App) popAll() {
	for len(a.stack) > 0 {
		a.Pop()
	}
}

func (a *App) top() *openScreen { return a.stack[len(a.stack)-1] }

// Top returns the screen that is showing.
func (a *App) Top() Screen { return a.top().Screen }

// UI returns the widgets of the top screen.
func (a *App) UI() *ui.UI { return a.top().ui }

// Metrics returns the measures of the screen as it is now.
func (a *App) Metrics() ui.Metrics { return ui.Measure(a.Input.Window) }

// Toast shows a short notice over whatever screen is up.
func (a *App) Toast(text string) { a.toasts.Add(text) }

// Alert opens a dialog on the top screen.
func (a *App) Alert(title, text string) {
	a.feedback(ui.Refused)
	a.UI().Ask(title, text)
}

// Quit ends the program, asking no QuitGuard.
func (a *App) Quit() { a.quit = true }

// RequestQuit ends the program, unless a QuitGuard objects.
func (a *App) RequestQuit() {
	for _, l := range slices.Backward(a.stack) {
		if guard, ok := l.Screen.(QuitGuard); ok && !guard.MayQuit(l.ui) {
			a.PopTo(l.Screen)
			return
		}
	}
	a.Quit()
}

// Done reports whether the program should end.
func (a *App) Done() bool { return a.quit || len(a.stack) == 0 }

// Drop hands the first of the dropped files to the top screen.
func (a *App) Drop(files fs.FS) {
	entries, err := fs.ReadDir(files, ".")
	if d, ok := a.Top().(Dropper); ok && err == nil && len(entries) > 0 {
		d.Drop(a.UI(), files, entries[0].Name())
	} else {
		a.Toast(a.Lang.T("app.no_drop"))
	}
}

// Step does one tick with the input last fed.
func (a *App) Step() {
	a.tasks.finish()
	for i, l := range a.stack {
		// An Idler may close the screens above it.
		if i >= len(a.stack)-1 {
			break
		}
		if idler, ok := l.Screen.(Idler); ok {
			idler.Idle()
		}
	}
	// A screen or page that has just come up is laid out at once, so that there is
	// always something to draw, and sees none of the keys that led to it.
	for !a.Done() {
		top := a.top()
		top.ui.Run(&a.Input, top.Update)
		if a.Done() {
			return
		}
		now := shownPage{a.top(), a.UI().PageName()}
		if now == a.showing {
			break
		}
		a.showing = now
		a.pageChanges++
		a.Input.Release()
	}
	if a.Done() {
		return
	}
	a.keepSettings()
	if _, covered := a.Top().(Painter); !covered && !a.resting && a.Backdrop != nil {
		a.Backdrop.Update()
	}
	a.overlay.Run(&a.Input, func(u *ui.UI) { u.Toasts(&a.toasts) })
}

// keepSettings saves the settings as soon as they change, since a browser may drop the
// page at any moment. It lets a drag on a slider end first.
func (a *App) keepSettings() {
	if !a.Input.MouseHeld(ebiten.MouseButtonLeft) && !a.kept.Equal(&a.Settings.Value) {
		a.kept = a.Settings.Value
		a.Settings.Save()
	}
}

// Shown lists the texts and controls on the screen, toasts included.
func (a *App) Shown() []ui.Item { return slices.Concat(a.UI().Shown(), a.overlay.Shown()) }

// Close closes every screen, saves what has changed, and waits for the work that Go started.
func (a *App) Close() {
	a.popAll()
	a.Settings.Save()
	a.Progress.Save()
	a.tasks.wait()
	a.Sound.Close()
}
