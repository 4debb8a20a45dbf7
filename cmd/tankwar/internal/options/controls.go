package options

import (
	"image"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

const (
	steeringRows = 6
	padColumn    = input.MaxPlayers
	// listenTicks ends the wait for a button, since any button may be the answer and none can mean "cancel".
	listenTicks = 5 * game.TicksPerSecond
	maxBound    = 2 // keys for one thing, as set on this screen
)

// rowNames holds the steering in the order of Steering.Lists, then the commands in theirs.
var rowNames = [...]string{
	"controls.up", "controls.down", "controls.left", "controls.right", "controls.fire", "controls.use",
	"controls.pause", "controls.chat", "controls.scores", "controls.network", "options.whole_map", "clip.save",
}

// cell is one place in the table of bindings.
type cell[T comparable] struct {
	row, column int
	bound       *[]T
}

func keyCells(b *input.Bindings) (cells []cell[ebiten.Key]) {
	for player := range input.MaxPlayers {
		for row, bound := range b.Keys.Player(player).Lists() {
			cells = append(cells, cell[ebiten.Key]{row, player, bound})
		}
	}
	for i, bound := range b.Keys.Lists() {
		cells = append(cells, cell[ebiten.Key]{steeringRows + i, 0, bound})
	}
	return cells
}

func padCells(b *input.Bindings) (cells []cell[input.Button]) {
	steering, commands := b.Gamepad.Steering.Lists(), b.Gamepad.Commands.Lists()
	for row, bound := range append(steering[:], commands[:]...) {
		cells = append(cells, cell[input.Button]{row, padColumn, bound})
	}
	return cells
}

// rival returns another of the cells that shares a key with c.
func (c cell[T]) rival(cells []cell[T]) (other cell[T], shared T, ok bool) {
	for _, other := range cells {
		for _, key := range *c.bound {
			if other != c && slices.Contains(*other.bound, key) {
				return other, key, true
			}
		}
	}
	return other, shared, false
}

func (c cell[T]) name(u *ui.UI) string {
	if c.row >= steeringRows && c.column != padColumn {
		return u.T(rowNames[c.row])
	}
	return u.T("controls.cell", "Who", columnName(u, c.column), "What", u.T(rowNames[c.row]))
}

func columnName(u *ui.UI, column int) string {
	if column == padColumn {
		return u.T("controls.gamepad")
	}
	return u.T("controls.player", "Number", column+1)
}

// table is the keyboard's cells or the gamepad's, with what differs between the two.
type table[T comparable] struct {
	cells   []cell[T]
	label   func(T) string
	pressed func(*input.State) (T, bool)
	prompt  string
}

func pressedKey(in *input.State) (ebiten.Key, bool) {
	i := slices.IndexFunc(in.Struck, func(key ebiten.Key) bool { return in.KeyPressed(key) && key != ebiten.KeyEscape })
	if i < 0 {
		return 0, false
	}
	return in.Struck[i], true
}

// controls is the screen that rebinds keys and buttons.
type controls struct {
	app    *app.App
	column int // the one in view, where the whole table does not fit
}

func (s *controls) Update(u *ui.UI) {
	u.Page("controls")
	b := &s.app.Settings.Value.Bindings
	keys := table[ebiten.Key]{keyCells(b), input.KeyLabel, pressedKey, "controls.press_key"}
	pad := table[input.Button]{padCells(b), input.Button.String, (*input.State).PressedButton, "controls.press_button"}
	note, style := u.T("controls.about"), u.Small(sprite.Steel)
	if conflicts := slices.Concat(keys.conflicts(u), pad.conflicts(u)); len(conflicts) > 0 {
		note, style = strings.Join(conflicts[:min(len(conflicts), 3)], "\n"), u.Small(sprite.Orange)
	}
	u.Form(u.Header(u.T("options.controls")), 0, func(room *image.Rectangle) {
		var place placer
		if u.Compact {
			place = s.showColumn(u, room)
		} else {
			place = showGrid(u, room)
		}
		keys.show(u, place)
		pad.show(u, place)
		text, button := *room, room
		if !u.Narrow {
			side := ui.CutRight(&text, 216)
			button = &side
		}
		u.Text(&text, note, style)
		room.Min.Y = text.Min.Y
		if u.Button(u.Row(button), u.T("controls.reset")) {
			u.Ask(u.T("controls.reset"), u.T("controls.reset_ask"),
				ui.Choice{Label: u.T("menu.ok"), Do: func() { *b = input.DefaultBindings() }}, ui.Choice{Label: u.T("menu.cancel")})
		}
		room.Min.Y = max(room.Min.Y, button.Min.Y)
	})
	u.Hints(u.Hint(input.Accept, "menu.change"), u.Hint(input.Extra, "controls.add"), u.Hint(input.Remove, "controls.clear"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		s.app.Pop()
	}
}

// placer returns the place of a cell, which is empty if it is not in view.
type placer func(row, column int) image.Rectangle

const labelWidth = 136

// showGrid takes the whole table off room, and shows its headings.
func showGrid(u *ui.UI, room *image.Rectangle) placer {
	const pitch = 31
	grid := ui.CutTop(room, (1+len(rowNames))*pitch-4)
	place := func(row, column int) image.Rectangle {
		r := gfx.Rect(grid.Min.X+labelWidth, grid.Min.Y+(1+row)*pitch, grid.Dx()-labelWidth, pitch-4)
		if row >= steeringRows && column != padColumn { // a command's keys are everybody's
			return ui.Column(r, 0, padColumn+1).Union(ui.Column(r, padColumn-1, padColumn+1))
		}
		return ui.Column(r, column, padColumn+1)
	}
	for column := range padColumn + 1 {
		color := sprite.PlayerColor(column)
		if column == padColumn {
			color = sprite.White
		}
		u.Label(place(-1, column), columnName(u, column), ui.Aligned(ui.Body(color), gfx.Centre))
	}
	for row, key := range rowNames {
		u.Label(gfx.Rect(grid.Min.X, place(row, 0).Min.Y, labelWidth, pitch-4), u.T(key), ui.Body(sprite.Silver))
	}
	return place
}

// showColumn takes one column of the table off room, under a chooser of which.
func (s *controls) showColumn(u *ui.UI, room *image.Rectangle) placer {
	ui.Choose(u, u.Row(room), u.T("controls.who"), &s.column, []int{0, 1, 2, 3, padColumn}, func(c int) string { return columnName(u, c) })
	cells := ui.Grid(room, len(rowNames), 400, u.RowHeight)
	for row, key := range rowNames {
		u.Label(ui.CutLeft(&cells[row], labelWidth).Add(image.Pt(ui.Gap, 0)), u.T(key), ui.Body(sprite.Silver))
	}
	return func(row, column int) image.Rectangle {
		if column == s.column || row >= steeringRows && column != padColumn && s.column != padColumn {
			return cells[row]
		}
		return image.Rectangle{}
	}
}

// conflicts returns a sentence for each pair of cells that share a key.
func (t table[T]) conflicts(u *ui.UI) (sentences []string) {
	for i, c := range t.cells {
		if other, key, ok := c.rival(t.cells); ok && slices.Index(t.cells, other) > i {
			sentences = append(sentences, u.T("controls.conflict", "Key", t.label(key), "First", c.name(u), "Second", other.name(u)))
		}
	}
	return sentences
}

func (t table[T]) show(u *ui.UI, place placer) {
	for _, c := range t.cells {
		r := place(c.row, c.column)
		if r.Empty() {
			continue
		}
		res := u.Control(r, c.name(u))
		color := u.Face(r, res)
		if _, _, ok := c.rival(t.cells); ok {
			color = sprite.White
			u.Fill(r.Inset(2), sprite.Red.Alpha(0xa0))
		}
		var labels []string
		for _, key := range *c.bound {
			labels = append(labels, t.label(key))
		}
		u.Fitted(image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-4, r.Max.Y), strings.Join(labels, ", "), ui.Aligned(ui.Body(color), gfx.Centre))
		switch {
		case res.Activated():
			t.listen(u, c, nil)
		case res.Focused && u.In.Take(input.Extra):
			t.listen(u, c, (*c.bound)[:min(len(*c.bound), maxBound-1)])
		case res.Focused && u.In.Take(input.Remove):
			*c.bound = []T{}
		}
	}
}

// listen waits for a key or button, and binds it to c together with those in keep.
func (t table[T]) listen(u *ui.UI, c cell[T], keep []T) {
	u.Sound(ui.Clicked)
	u.Modal(func(m *ui.UI) bool {
		m.Dialog(480, c.name(m), func(room *image.Rectangle) {
			m.Text(room, m.T(t.prompt), ui.Body(sprite.White))
			m.Fill(ui.Centred(ui.CutTop(room, ui.Pad), room.Dx()*(listenTicks-m.Tick())/listenTicks, 6), sprite.Yellow)
		})
		m.Hints(ui.Hint{Key: input.Back.Label(input.Keyboard), Text: m.T("menu.cancel"), Action: input.Back})
		if key, ok := t.pressed(m.In); ok {
			*c.bound = slices.Compact(append(slices.Clone(keep), key))
			return false
		}
		return m.Tick() < listenTicks && !m.Back()
	})
}
