package editor

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

const (
	previewSide = 264    // px: the largest map at a pixel a cell
	seeds       = 100000 // few enough to tell a friend
)

// dialogs asks what to make of the map as a whole: a new one, another size, a random one, a name.
type dialogs struct {
	app      *app.App
	doc      *document
	files    *files
	pictures *pictures
}

// answer lays out a dialog's two buttons in a row.
func answer(m *ui.UI, row image.Rectangle, confirm string) (confirmed, cancelled bool) {
	return m.Primary(ui.Column(row, 0, 2), confirm), m.Button(ui.Column(row, 1, 2), m.T("menu.cancel"))
}

// gridOptions lays out in room whatever a grid depends on besides its size, and
// returns the grid. Until that is ready, it returns an earlier one or nil.
type gridOptions func(m *ui.UI, room *image.Rectangle, width, height int) (grid *maps.Map, ready bool)

// askGrid opens a dialog that makes a grid, shows it, and hands it to use.
func (d *dialogs) askGrid(u *ui.UI, title string, options gridOptions, use func(*maps.Map)) {
	width, height := d.doc.draft.Map().Width, d.doc.draft.Map().Height
	u.Modal(func(m *ui.UI) bool {
		var grid *maps.Map
		var ready, confirmed, cancelled bool
		m.Dialog(860, title, func(room *image.Rectangle) {
			side, pictureHeight := room, previewSide*3/4 // The picture and the answers go below the options, or else beside them.
			if !m.Narrow {
				side, pictureHeight = new(ui.CutRight(room, previewSide)), previewSide
			}
			sideRow(m, m.Row(room), m.T("editor.width"), &width)
			sideRow(m, m.Row(room), m.T("editor.height"), &height)
			grid, ready = options(m, room, width, height)
			d.pictures.showPreview(m, ui.CutTop(side, pictureHeight), grid)
			side.Min.Y = max(room.Min.Y, side.Min.Y)
			confirmed, cancelled = answer(m, m.Row(side), m.T("menu.ok"))
			room.Min.Y = side.Min.Y
		})
		m.Hints()
		if confirmed && ready {
			use(grid)
			return false
		}
		return !cancelled && !m.Back()
	})
}

// sideRow sets the length of a side. A finger cannot hit one number of a slider, so it also gets steps.
func sideRow(m *ui.UI, row image.Rectangle, label string, cells *int) {
	step := func(icon string, by int) { // Keys have the slider's own steps.
		r := ui.CutRight(&row, m.RowHeight)
		res := m.Target(r, fmt.Sprintf("%s %+d", label, by))
		if m.Icon(r, icon, m.Face(r, res)); res.Clicked {
			*cells += by
		}
	}
	if m.Touch {
		step("ui.right", 1)
		step("ui.left", -1)
	}
	m.Slider(row, label, cells, maps.MinSide, maps.MaxSide, 1)
}

func (d *dialogs) askNew(u *ui.UI) {
	d.files.guard(u, func() {
		var blank *maps.Map
		d.askGrid(u, u.T("editor.new_title"), func(m *ui.UI, room *image.Rectangle, width, height int) (*maps.Map, bool) {
			m.Text(room, m.T("editor.new_about"), m.Small(sprite.Steel))
			if blank == nil || blank.Width != width || blank.Height != height {
				blank = maps.New(width, height)
			}
			return blank, true
		}, func(m *maps.Map) { d.doc.edit(draft.Work{Map: m}) })
	})
}

func (d *dialogs) askSize(u *ui.UI) {
	anchor := draft.Anchor(4)
	d.askGrid(u, u.T("editor.resize"), func(m *ui.UI, room *image.Rectangle, width, height int) (*maps.Map, bool) {
		ui.Choose(m, m.Row(room), m.T("editor.keep"), &anchor, []draft.Anchor{0, 1, 2, 3, 4, 5, 6, 7, 8},
			func(a draft.Anchor) string { return m.T("editor.anchor." + strconv.Itoa(int(a))) })
		return draft.Resized(d.doc.draft.Map(), width, height, anchor), true
	}, d.doc.draft.SetGrid)
}

// askRecipe replaces the grid with a generated one, as a step that can be undone.
func (d *dialogs) askRecipe(u *ui.UI) {
	recipe := maps.Recipe{Seed: rand.Uint64N(seeds), Style: maps.Fortress, Lively: true}
	var generated job[maps.Recipe, *maps.Map]
	d.askGrid(u, u.T("editor.random_title"), func(m *ui.UI, room *image.Rectangle, width, height int) (*maps.Map, bool) {
		recipe.Width, recipe.Height = width, height
		ui.Choose(m, m.Row(room), m.T("editor.style.title"), &recipe.Style, maps.Styles(),
			func(style maps.Style) string { return m.T("editor.style." + style.String()) })
		ui.Choose(m, m.Row(room), m.T("editor.purpose.title"), &recipe.Purpose, []maps.Purpose{maps.Coop, maps.Arena, maps.Siege},
			func(p maps.Purpose) string { return m.T("editor.purpose." + [...]string{"coop", "arena", "siege"}[p]) })
		m.Prefer()
		step := m.Stepper(m.Row(room), m.T("editor.seed"), strconv.FormatUint(recipe.Seed, 10))
		recipe.Seed = (recipe.Seed + uint64(seeds+step)) % seeds
		now := recipe
		generated.want(d.app, now, func() (*maps.Map, error) { return maps.Generate(now) })
		return generated.result, generated.ready(now)
	}, d.doc.draft.SetGrid)
}

func (d *dialogs) askName(u *ui.UI) {
	u.Prompt(u.T("editor.rename"), ui.Field{Text: d.doc.draft.Map().Name, Limit: maps.MaxNameLength}, d.doc.draft.Rename)
}
