package editor

import (
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/maps"
)

// toolbox is what the player draws with: the tool, the cell and the symmetry.
type toolbox struct {
	brush  draft.Brush
	second bool       // the brush's start is drawn as its second mark
	before draft.Tool // that toggleEraser put down
	decor  maps.Cell  // the decorated ground that the palette offers
}

func newToolbox() *toolbox {
	return &toolbox{brush: draft.Brush{Cell: maps.Brick}, decor: maps.FirstDecor}
}

var toolButtons = [draft.NumTools]struct {
	icon string
	key  rune
}{
	draft.Pencil:    {"ui.pencil", 'p'},
	draft.Line:      {"ui.line", 'l'},
	draft.Rectangle: {"ui.rect", 'r'},
	draft.Block:     {"ui.block", 'b'},
	draft.Fill:      {"ui.fill", 'f'},
	draft.Picker:    {"ui.picker", 'i'},
	draft.Eraser:    {"ui.eraser", 'e'},
	draft.Select:    {"ui.select", 'v'},
}

// palette returns the cells on offer, in the order of their swatches.
func (t *toolbox) palette() []maps.Cell {
	cells := append(maps.Objects(), t.decor, maps.Entry, maps.FlagStand, maps.HillSite)
	for c := maps.FirstStart; c <= maps.LastStart; c++ {
		cells = append(cells, c)
	}
	return cells
}

// choose makes c the cell to draw, and so puts down a tool that draws none.
func (t *toolbox) choose(c maps.Cell) {
	t.brush.Cell, t.second = c, false
	if c.IsDecor() {
		t.decor = c
	}
	if t.brush.Tool >= draft.Picker {
		t.brush.Tool = draft.Pencil
	}
}

// chooseOrToggle is choose, but choosing a start again turns to its second mark, and back.
func (t *toolbox) chooseOrToggle(c maps.Cell) {
	second := c.IsStart() && c == t.brush.Cell && !t.second
	t.choose(c)
	t.second = second
}

// toggleEraser takes up the eraser, or the tool before it again.
func (t *toolbox) toggleEraser() {
	if t.brush.Tool == draft.Eraser {
		t.brush.Tool = t.before
	} else {
		t.before, t.brush.Tool = t.brush.Tool, draft.Eraser
	}
}

// cellName returns what to call the cell that the brush draws.
func (t *toolbox) cellName(texts *lang.Catalog) string {
	if t.second {
		return texts.T("editor.cell.start", "Number", int(t.brush.Cell-maps.FirstStart)+1+maps.MaxStarts)
	}
	return cellName(texts, t.brush.Cell)
}

// erasing returns the brush that draws ground in the shape of the chosen tool.
func (t *toolbox) erasing() draft.Brush {
	b := t.brush
	if b.Cell = maps.Ground; b.Tool == draft.Picker || b.Tool == draft.Select {
		b.Tool = draft.Pencil
	}
	return b
}

func (t *toolbox) shortcuts(in *input.State) {
	for tool, button := range toolButtons {
		if in.Shortcut(button.key) {
			t.brush.Tool = draft.Tool(tool)
		}
	}
	for i := range maps.MaxStarts {
		if in.KeyPressed(ebiten.KeyDigit1 + ebiten.Key(i)) {
			first := maps.Ground
			if in.Shift() {
				first = maps.FirstStart
			}
			t.chooseOrToggle(first + maps.Cell(i))
		}
	}
	nextCell := func(step int) {
		cells := t.palette()
		t.choose(cells[(max(slices.Index(cells, t.brush.Cell), 0)+step+len(cells))%len(cells)])
	}
	switch {
	case in.KeyPressed(ebiten.KeyDigit9):
		t.choose(t.decor)
	case in.Shortcut('x'):
		t.choose(maps.Entry)
	case in.Shortcut('m'):
		t.brush.Symmetry = (t.brush.Symmetry + 1) % draft.NumSymmetries
	case in.Take(input.PageUp):
		nextCell(-1)
	case in.Take(input.PageDown):
		nextCell(1)
	case in.ButtonPressed(input.LT):
		t.brush.Tool = (t.brush.Tool + draft.NumTools - 1) % draft.NumTools
	case in.ButtonPressed(input.RT):
		t.brush.Tool = (t.brush.Tool + 1) % draft.NumTools
	}
}

// cellShortcut returns the keys that choose a cell, or "" if it has none.
func cellShortcut(c maps.Cell) string {
	switch {
	case c.IsDecor():
		return "9"
	case c.IsStart():
		return "Shift+" + strconv.Itoa(int(c-maps.FirstStart)+1)
	case c == maps.Entry:
		return "X"
	case c < maps.FirstDecor:
		return strconv.Itoa(int(c))
	}
	return ""
}

func cellKey(c maps.Cell) string {
	switch {
	case c.Name() != "":
		return c.Name()
	case c.IsDecor():
		return "decor"
	case c.IsStart():
		return "start"
	case c == maps.Entry:
		return "entry"
	case c == maps.FlagStand:
		return "flag"
	case c == maps.HillSite:
		return "hill"
	}
	return "reserved"
}

func cellName(texts *lang.Catalog, c maps.Cell) string {
	number := int(c)
	if c.IsStart() {
		number = int(c-maps.FirstStart) + 1
	}
	return texts.T("editor.cell."+cellKey(c), "Number", number)
}
