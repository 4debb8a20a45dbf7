// Package replays holds the two screens for recorded matches: a browser of the
// player's folder, and a player with a timeline.
package replays

import (
	"image"
	"io/fs"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/replay"
)

// browser lists the replays, and reads each only when its row comes into view.
type browser struct {
	app     *app.App
	store   *replay.Store
	preview setup.Preview
	list    ui.List
	rows    []*row
	listed  bool
	busy    bool // with a file: the disk may be slow, and one thing at a time is enough
}

// row is a file and what has been learnt of it.
type row struct {
	replay.Entry

	asked   bool
	summary *replay.Summary // nil until it is read, and if that fails
	err     error
}

// NewBrowser returns the screen that lists the player's replays.
func NewBrowser(a *app.App) app.Screen {
	b := &browser{app: a, store: a.Replays(), list: ui.List{Name: "replays", TwoStep: true}}
	b.fill("")
	return b
}

// fill lists the folder, and selects the replay of that path if it is there.
func (b *browser) fill(selected string) {
	b.busy = true
	app.Go(b.app, b.store.List, func(entries []replay.Entry, err error) {
		b.rows, b.listed = nil, true
		for i, e := range entries {
			if b.rows = append(b.rows, &row{Entry: e}); e.Path == selected {
				b.list.Selected = i
			}
		}
		b.finish(err)
	})
}

// Drop implements app.Dropper.
func (b *browser) Drop(_ *ui.UI, files fs.FS, _ string) { transfer.Receive(b.app, files, b.take) }

// take selects a replay that has come into the folder, and plays one that lies elsewhere.
func (b *browser) take(arrived transfer.Arrived) {
	switch {
	case len(arrived.Replays) == 0:
		b.app.Toast(b.app.Lang.T("files.map_elsewhere"))
	case strings.HasPrefix(arrived.Replays[0], b.store.Dir):
		b.fill(arrived.Replays[0])
	default:
		Open(b.app, arrived.Replays[0])
	}
}

func (b *browser) Update(u *ui.UI) {
	u.Page("replays")
	room := u.Header(u.T("replays.title"))
	var details image.Rectangle
	switch {
	case len(b.rows) == 0:
	case room.Dy() > room.Dx():
		details = ui.CutBottom(&room, room.Dy()/2)
	default:
		details = ui.CutRight(&room, max(320+100*(u.MinScale-1), room.Dx()/3))
	}
	limit := u.T("replays.cap", "Size", b.store.MaxBytes>>20)
	if !u.Compact {
		u.Label(ui.CutBottom(&room, 16), limit, gfx.Style{Color: sprite.Silver, Scale: 1, Edge: gfx.Shadow})
	}
	if b.listed {
		b.list.Empty = u.T("replays.none")
	}
	b.list.RowHeight = ui.LinePitch(2) + ui.LinePitch(u.MinScale) + ui.Gap
	chosen := u.List(room, &b.list, len(b.rows), func(i int, r image.Rectangle) { b.line(u, b.rows[i], r) })
	if u.ByTouch() {
		u.Tip(limit)
	}
	hints := []ui.Hint{u.Hint(input.Back, "menu.back")}
	if len(b.rows) > 0 {
		u.Panel(details)
		hints = append(b.commands(u, details.Inset(u.Margin()), b.rows[b.list.Selected], chosen), hints...)
	}
	// Until the rows are there, the button would take the focus from them.
	if bar := u.TitleBar(); b.listed && transfer.Offered() && u.Button(ui.Centred(ui.CutRight(&bar, 140), 140, u.RowHeight), u.T("files.import")) {
		transfer.Import(b.app, b.take)
	}
	if u.Hints(hints...); u.Back() {
		b.app.Pop()
	}
}

// commands lays out the details of a replay above its buttons, and returns the hints for their keys.
func (b *browser) commands(u *ui.UI, room image.Rectangle, r *row, chosen bool) []ui.Hint {
	keep := "replays.keep"
	if r.Kept {
		keep = "replays.release"
	}
	lower, upper := ui.CutBottom(&room, u.RowHeight), ui.CutBottom(&room, u.RowHeight)
	b.details(u, r, room)
	if transfer.Offered() && u.Button(ui.CutRight(&upper, (upper.Dx()-ui.Gap)/2), u.T("files.download")) {
		transfer.Download(b.app, r.Path)
	}
	watch := u.Primary(upper, u.T("replays.watch")) || chosen
	mark := u.Button(ui.Column(lower, 0, 2), u.T(keep)) || u.In.Take(input.Extra)
	remove := u.Button(ui.Column(lower, 1, 2), u.T("replays.delete")) || u.In.Take(input.Remove)
	switch {
	case b.busy:
	case watch:
		b.busy = true
		path := r.Path
		open(b.app, func() (*replay.Replay, error) { return b.store.Open(path) }, func() { b.busy = false })
	case mark:
		b.keep(r)
	case remove:
		u.Ask(u.T("replays.delete_title"), u.T("replays.delete_text", "Name", title(u, r)),
			ui.Choice{Label: u.T("replays.delete"), Do: func() { b.remove(r) }}, ui.Choice{Label: u.T("menu.cancel")})
	}
	if u.ByTouch() {
		return nil
	}
	return []ui.Hint{u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Extra, keep), u.Hint(input.Remove, "replays.delete")}
}

func (b *browser) keep(r *row) {
	b.busy = true
	was := r.Entry
	app.Go(b.app, func() (replay.Entry, error) { return b.store.Keep(was, !was.Kept) }, func(e replay.Entry, err error) {
		if err == nil && e == was {
			b.app.Toast(b.app.Lang.T("replays.named"))
		}
		r.Entry = e
		b.finish(err)
	})
}

func (b *browser) remove(r *row) {
	b.busy = true
	path := r.Path
	app.Go(b.app, func() (struct{}, error) { return struct{}{}, store.Files.Remove(path) }, func(_ struct{}, err error) {
		if err == nil {
			b.rows = slices.DeleteFunc(b.rows, func(other *row) bool { return other == r })
		}
		b.finish(err)
	})
}

func (b *browser) finish(err error) {
	if b.busy = false; err != nil && !b.app.Done() {
		b.app.Alert(b.app.Lang.T("replays.title"), b.app.Lang.Explain(err))
	}
}

// read starts to fill a row in, unless that has been done.
func (b *browser) read(r *row) {
	if r.asked {
		return
	}
	r.asked = true
	path := r.Path
	app.Go(b.app, func() (replay.Summary, error) { return b.store.Summarise(path) }, func(s replay.Summary, err error) {
		if r.err = err; err == nil {
			r.summary = &s
		}
	})
}

// open loads a replay in the background and plays it, unless the player has gone elsewhere meanwhile.
func open(a *app.App, load func() (*replay.Replay, error), done func()) {
	from := a.Top()
	app.Go(a, load, func(r *replay.Replay, err error) {
		switch done(); {
		case a.Done() || a.Top() != from:
		case err != nil:
			a.Alert(a.Lang.T("replays.cannot_play"), transfer.Explain(a, err))
		default:
			a.Push(NewPlayer(a, r))
		}
	})
}

// Open plays a replay file over the current screen, or says why it cannot.
func Open(a *app.App, path string) {
	open(a, func() (*replay.Replay, error) { return a.Replays().Open(path) }, func() {})
}
