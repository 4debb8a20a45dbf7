package editor

import (
	"image"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

const (
	swatchSide    = 36
	swatchGap     = 5
	swatchColumns = 5
	captionHeight = 18
)

var toolButtons = [draft.NumTools]struct {
	icon string
	key  ebiten.Key
}{
	draft.Pencil:    {"ui.pencil", ebiten.KeyP},
	draft.Line:      {"ui.line", ebiten.KeyL},
	draft.Rectangle: {"ui.rect", ebiten.KeyR},
	draft.Block:     {"ui.block", ebiten.KeyB},
	draft.Fill:      {"ui.fill", ebiten.KeyF},
	draft.Picker:    {"ui.picker", ebiten.KeyI},
	draft.Eraser:    {"ui.eraser", ebiten.KeyE},
}

// panel lays out the tools, the palette and the review at the right.
func (s *screen) panel(u *ui.UI) {
	whole := gfx.Rect(ui.Width-panelWidth, barHeight, panelWidth, bodyHeight)
	u.Fill(whole, sprite.Night)
	u.Fill(gfx.Rect(whole.Min.X, whole.Min.Y, 2, whole.Dy()), sprite.Slate)
	room := image.Rect(whole.Min.X+ui.Gap, whole.Min.Y+4, whole.Max.X-ui.Gap, whole.Max.Y-4)

	caption(u, &room, u.T("editor.do.tool"), u.T("editor.tool."+s.brush.Tool.String()))
	s.tools(u, swatches(&room, 2))
	caption(u, &room, u.T("editor.do.cell"), s.cellName(s.brush.Cell))
	s.cells(u, swatches(&room, 4))
	ui.Choose(u, ui.CutTop(&room, 26), "", &s.brush.Symmetry,
		[]draft.Symmetry{draft.None, draft.Mirror, draft.Flip, draft.HalfTurn, draft.FourWay},
		func(y draft.Symmetry) string { return u.T("editor.symmetry." + y.String()) })
	u.Tip(u.T("editor.symmetry.title") + " (M)")
	s.status(u, &room)
	s.problemList(u, room)
}

// caption takes a line off the top of room, for a name and a value.
func caption(u *ui.UI, room *image.Rectangle, name, value string) {
	line := ui.CutTop(room, captionHeight)
	room.Min.Y -= ui.Gap
	u.Label(ui.CutLeft(&line, gfx.Width(name, 1)), name, ui.Small(sprite.Steel))
	u.Label(line, value, ui.Aligned(ui.Small(sprite.White), gfx.Right))
}

// swatches takes rows of square buttons off the top of room, and returns the place of each by its number.
func swatches(room *image.Rectangle, rows int) func(i int) image.Rectangle {
	const pitch = swatchSide + swatchGap
	at := room.Min
	room.Min.Y += rows * pitch
	return func(i int) image.Rectangle {
		return gfx.Rect(at.X+i%swatchColumns*pitch, at.Y+i/swatchColumns*pitch, swatchSide, swatchSide)
	}
}

func (s *screen) tools(u *ui.UI, place func(int) image.Rectangle) {
	for i, button := range toolButtons {
		tool := draft.Tool(i)
		if s.focus.toPanel && tool == s.brush.Tool {
			s.focus.toPanel = false
			u.Grab()
		}
		name := u.T("editor.tool." + tool.String())
		if u.IconButton(place(i), button.icon, name, tool == s.brush.Tool) {
			s.brush.Tool, s.focus.toCanvas = tool, true
		}
		u.Tip(name + " (" + button.key.String() + ")")
	}
	if u.IconButton(place(draft.NumTools), "ui.zoom_out", u.T("editor.zoom_out"), false) {
		s.zoom(-1)
	}
	if u.IconButton(place(draft.NumTools+1), "ui.zoom_in", u.T("editor.zoom_in"), false) {
		s.zoom(1)
	}
	if u.IconButton(place(draft.NumTools+2), "ui.fit", u.T("editor.fit"), false) {
		s.view.Fit(s.draft.Map())
	}
}

// palette returns the cells on offer, in the order of their swatches.
func (s *screen) palette() []maps.Cell {
	var cells []maps.Cell
	for c := maps.Ground; c <= maps.Ice; c++ {
		cells = append(cells, c)
	}
	cells = append(cells, s.decor, maps.Entry)
	for c := maps.FirstStart; c <= maps.LastStart; c++ {
		cells = append(cells, c)
	}
	return cells
}

func (s *screen) cells(u *ui.UI, place func(int) image.Rectangle) {
	cells := s.palette()
	for i, c := range cells {
		if !s.swatch(u, place(i), c) {
			continue
		}
		if s.focus.toCanvas = true; c.IsDecor() {
			s.askDecor(u)
		} else {
			s.choose(c)
		}
	}
	if u.IconButton(place(len(cells)+1), "ui.grid", u.T("editor.grid"), !s.hideGrid) {
		s.hideGrid = !s.hideGrid
	}
}

// swatch is a button that shows a cell.
func (s *screen) swatch(u *ui.UI, r image.Rectangle, cell maps.Cell) bool {
	res := u.Control(r, s.cellName(cell))
	u.Tip(s.cellName(cell) + " - " + u.T("editor.about."+cellKey(cell)))
	chosen := cell == s.brush.Cell
	u.Paint(func(c *gfx.Canvas) {
		c.Plate(r, sprite.Ink)
		s.picture.DrawCell(cell, r.Inset(3))
		if cell.IsDecor() && s.Tiles[cell] == nil {
			c.Text(strconv.Itoa(int(cell)), r.Min.X+r.Dx()/2, r.Max.Y-20, gfx.Style{Align: gfx.Centre, Edge: gfx.Outline})
		}
		if chosen {
			c.Border(r.Inset(-1), 3, sprite.White)
		}
	})
	u.Ring(r, res)
	if res.Activated() {
		u.Sound(ui.Clicked)
	}
	return res.Activated()
}

func cellKey(c maps.Cell) string {
	switch {
	case c >= maps.Ground && c <= maps.Ice:
		return [...]string{"ground", "brick", "steel", "grass", "water", "thicket", "base", "ice"}[c-maps.Ground]
	case c.IsDecor():
		return "decor"
	case c.IsStart():
		return "start"
	case c == maps.Entry:
		return "entry"
	}
	return "reserved"
}

func (s *screen) cellName(c maps.Cell) string {
	number := int(c)
	if c.IsStart() {
		number = int(c-maps.FirstStart) + 1
	}
	return s.Lang.T("editor.cell."+cellKey(c), "Number", number)
}

func (s *screen) status(u *ui.UI, room *image.Rectangle) {
	m := s.draft.Map()
	room.Min.Y -= 4
	at := draft.Clamp(m, s.cursor)
	caption(u, room, u.T("editor.place", "Row", at.Y+1, "Column", at.X+1), s.cellName(m.At(at)))
	caption(u, room, u.T("editor.size"), strconv.Itoa(m.Width)+"×"+strconv.Itoa(m.Height))
	var modes []string
	for _, mode := range s.review.result.modes {
		modes = append(modes, u.T("mode."+mode.String()))
	}
	u.Label(ui.CutTop(room, captionHeight), strings.Join(modes, ", "), ui.Aligned(ui.Small(sprite.White), gfx.Right))
	room.Min.Y -= 4
}

// problemList lists the map's problems. Choosing one takes the cursor to it.
func (s *screen) problemList(u *ui.UI, room image.Rectangle) {
	problems := s.review.result.problems
	if len(problems) == 0 {
		u.Well(room)
		line := ui.Centred(room, gfx.Width(u.T("editor.playable"), 1)+26, 24)
		u.Icon(ui.CutLeft(&line, 18), "ui.check", sprite.Green)
		u.Label(line, u.T("editor.playable"), ui.Small(sprite.Green))
		return
	}
	s.problems.Name, s.problems.RowHeight = u.T("editor.problems"), 24
	chosen := u.List(room, &s.problems, len(problems), func(i int, r image.Rectangle) {
		u.Icon(ui.CutLeft(&r, 14), "ui.warn", severity(problems[i].Fault))
		u.Label(r, s.faultName(problems[i].Fault), ui.Small(sprite.Silver))
	})
	problem := problems[s.problems.Selected]
	u.Tip(s.remedy(problem.Fault))
	if chosen {
		s.show(problem.At)
		s.focus.toCanvas = true
	}
}
