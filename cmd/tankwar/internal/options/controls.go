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
	"controls.pause", "controls.chat", "controls.scores", "controls.network", "options.whole_map",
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

// device is what differs between the keyboard's cells and the gamepad's.
type device[T comparable] struct {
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
type controls struct{ app *app.App }

func (s *controls) Update(u *ui.UI) {
	u.Page("controls")
	b := &s.app.Settings.Value.Bindings
	room := u.Panel(u.Header(u.T("options.controls")))
	foot := ui.CutBottom(&room, 48)
	head := ui.CutTop(&room, 28)
	const pitch, labelWidth = 33, 136
	place := func(row, column int) image.Rectangle {
		r := gfx.Rect(room.Min.X+labelWidth, room.Min.Y+row*pitch, room.Dx()-labelWidth, pitch-4)
		if row >= steeringRows && column != padColumn { // a command's keys are everybody's
			return ui.Column(r, 0, padColumn+1).Union(ui.Column(r, padColumn-1, padColumn+1))
		}
		return ui.Column(r, column, padColumn+1)
	}
	for column := range padColumn + 1 {
		r, color := place(0, column), sprite.PlayerColor(column)
		if column == padColumn {
			color = sprite.White
		}
		u.Label(gfx.Rect(r.Min.X, head.Min.Y, r.Dx(), head.Dy()), columnName(u, column), ui.Aligned(ui.Body(color), gfx.Centre))
	}
	for row, key := range rowNames {
		u.Label(gfx.Rect(room.Min.X, room.Min.Y+row*pitch, labelWidth, pitch-4), u.T(key), ui.Body(sprite.Silver))
	}
	conflicts := slices.Concat(
		table(u, keyCells(b), device[ebiten.Key]{input.KeyLabel, pressedKey, "controls.press_key"}, place),
		table(u, padCells(b), device[input.Button]{input.Button.String, (*input.State).PressedButton, "controls.press_button"}, place))

	if u.Button(ui.Centred(ui.CutRight(&foot, 216), 216, ui.RowHeight), u.T("controls.reset")) {
		u.Ask(u.T("controls.reset"), u.T("controls.reset_ask"),
			ui.Choice{Label: u.T("menu.ok"), Do: func() { *b = input.DefaultBindings() }}, ui.Choice{Label: u.T("menu.cancel")})
	}
	if len(conflicts) > 0 {
		icon := ui.CutLeft(&foot, 20)
		u.Icon(ui.CutTop(&icon, 20), "ui.warn", sprite.Red)
		u.Paragraph(foot, strings.Join(conflicts[:min(len(conflicts), 3)], "\n"), ui.Small(sprite.Orange))
	} else {
		u.Paragraph(foot, u.T("controls.about"), ui.Small(sprite.Steel))
	}
	u.Hints(u.Hint(input.Accept, "menu.change"), u.Hint(input.Extra, "controls.add"), u.Hint(input.Remove, "controls.clear"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		s.app.Pop()
	}
}

// table shows one device's cells, and returns a sentence for each conflict among them.
func table[T comparable](u *ui.UI, cells []cell[T], d device[T], place func(row, column int) image.Rectangle) (conflicts []string) {
	for i, c := range cells {
		r := place(c.row, c.column)
		res := u.Control(r, c.name(u))
		color := u.Face(r, res)
		if other, key, ok := c.rival(cells); ok {
			color = sprite.White
			u.Fill(r.Inset(2), sprite.Red.Alpha(0xa0))
			if slices.Index(cells, other) > i {
				conflicts = append(conflicts, u.T("controls.conflict", "Key", d.label(key), "First", c.name(u), "Second", other.name(u)))
			}
		}
		var labels []string
		for _, key := range *c.bound {
			labels = append(labels, d.label(key))
		}
		text, style := strings.Join(labels, ", "), ui.Body(color)
		if gfx.Width(text, 2) > r.Dx()-ui.Gap {
			style = ui.Small(color)
		}
		u.Label(r.Inset(4), text, ui.Aligned(style, gfx.Centre))
		switch {
		case res.Activated():
			listen(u, c, d, nil)
		case res.Focused && u.In.Take(input.Extra):
			listen(u, c, d, (*c.bound)[:min(len(*c.bound), maxBound-1)])
		case res.Focused && u.In.Take(input.Remove):
			*c.bound = []T{}
		}
	}
	return conflicts
}

// listen waits for a key or button, and binds it to c together with those in keep.
func listen[T comparable](u *ui.UI, c cell[T], d device[T], keep []T) {
	u.Sound(ui.Clicked)
	u.Modal(func(m *ui.UI) bool {
		room := m.Panel(ui.Centred(ui.Screen(), 480, 136))
		m.Label(ui.Row(&room), c.name(m), ui.Aligned(ui.Heading(), gfx.Centre))
		m.Label(ui.Row(&room), m.T(d.prompt), ui.Aligned(ui.Body(sprite.White), gfx.Centre))
		m.Fill(ui.Centred(room, room.Dx()*(listenTicks-m.Tick())/listenTicks, 6), sprite.Yellow)
		m.Hints(ui.Hint{Key: input.Back.Label(input.Keyboard), Text: m.T("menu.cancel"), Action: input.Back})
		if key, ok := d.pressed(m.In); ok {
			*c.bound = slices.Compact(append(slices.Clone(keep), key))
			return false
		}
		return m.Tick() < listenTicks && !m.Back()
	})
}
