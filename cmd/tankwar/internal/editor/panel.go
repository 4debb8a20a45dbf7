package editor

import (
	"image"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

const (
	swatchSide    = 36
	swatchGap     = 5
	swatchColumns = 5
	captionHeight = 18
)

// panel lays out the tools, the palette and the review at the right.
type panel struct {
	doc      *document
	tools    *toolbox
	canvas   *canvas
	pictures *pictures
	reviewer *reviewer

	findings   findingList
	wantsFocus bool
}

func (p *panel) update(u *ui.UI) {
	whole := gfx.Rect(ui.Width-panelWidth, barHeight, panelWidth, bodyHeight)
	u.Fill(whole, sprite.Night)
	u.Fill(gfx.Rect(whole.Min.X, whole.Min.Y, 2, whole.Dy()), sprite.Slate)
	room := image.Rect(whole.Min.X+ui.Gap, whole.Min.Y+4, whole.Max.X-ui.Gap, whole.Max.Y-4)

	caption(u, &room, u.T("editor.do.tool"), u.T("editor.tool."+p.tools.brush.Tool.String()))
	p.toolRows(u, swatches(&room, 2))
	caption(u, &room, u.T("editor.do.cell"), p.tools.cellName(u.Catalog))
	p.cells(u, swatches(&room, 4))
	ui.Choose(u, ui.CutTop(&room, 26), "", &p.tools.brush.Symmetry,
		[]draft.Symmetry{draft.None, draft.Mirror, draft.Flip, draft.HalfTurn, draft.FourWay},
		func(y draft.Symmetry) string { return u.T("editor.symmetry." + y.String()) })
	u.Tip(u.T("editor.symmetry.title") + " (M)")
	p.status(u, &room)
	if at, chosen := p.findings.show(u, room, p.reviewer); chosen {
		p.canvas.show(at)
		p.canvas.wantsFocus = true
	}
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

func (p *panel) toolRows(u *ui.UI, place func(int) image.Rectangle) {
	for i, button := range toolButtons {
		tool := draft.Tool(i)
		if p.wantsFocus && tool == p.tools.brush.Tool {
			p.wantsFocus = false
			u.Grab()
		}
		name := u.T("editor.tool." + tool.String())
		if u.IconButton(place(i), button.icon, name, tool == p.tools.brush.Tool) {
			p.tools.brush.Tool, p.canvas.wantsFocus = tool, true
		}
		u.Tip(name + " (" + keyName(button.key) + ")")
	}
	if u.IconButton(place(draft.NumTools), "ui.zoom_out", u.T("editor.zoom_out"), false) {
		p.canvas.zoom(-1)
	}
	if u.IconButton(place(draft.NumTools+1), "ui.zoom_in", u.T("editor.zoom_in"), false) {
		p.canvas.zoom(1)
	}
	if u.IconButton(place(draft.NumTools+2), "ui.fit", u.T("editor.fit"), false) {
		p.canvas.fit()
	}
}

func (p *panel) cells(u *ui.UI, place func(int) image.Rectangle) {
	cells := p.tools.palette()
	for i, c := range cells {
		if !p.pictures.swatch(u, place(i), c, c == p.tools.brush.Cell) {
			continue
		}
		if p.canvas.wantsFocus = true; c.IsDecor() {
			p.askDecor(u)
		} else {
			p.tools.chooseOrToggle(c)
		}
	}
	if u.IconButton(place(len(cells)+1), "ui.grid", u.T("editor.grid"), !p.canvas.hideGrid) {
		p.canvas.hideGrid = !p.canvas.hideGrid
	}
}

func (p *panel) status(u *ui.UI, room *image.Rectangle) {
	m := p.doc.draft.Map()
	room.Min.Y -= 4
	at := draft.Clamp(m, p.canvas.cursor)
	caption(u, room, u.T("editor.place", "Row", at.Y+1, "Column", at.X+1), cellName(u.Catalog, m.At(at)))
	caption(u, room, u.T("editor.size"), strconv.Itoa(m.Width)+"×"+strconv.Itoa(m.Height))
	var modes []string
	for _, mode := range p.reviewer.ofMap.result.modes {
		modes = append(modes, setup.ModeName(u.Catalog, mode))
	}
	text := strings.Join(modes, ", ")
	u.Paragraph(ui.CutTop(room, len(gfx.Wrap(nil, text, room.Dx(), 1))*ui.LinePitch(1)), text, ui.Small(sprite.White))
	room.Min.Y -= 4
}

// askDecor offers every code of decorated ground, as the tile set draws it.
func (p *panel) askDecor(u *ui.UI) {
	const columns, rows, pitch = 22, 9, swatchSide + 2
	u.Modal(func(m *ui.UI) bool {
		room := dialog(m, m.T("editor.decor_title"), columns*pitch+2*ui.Pad, rows*pitch+ui.Gap+captionHeight)
		m.Label(ui.CutBottom(&room, captionHeight), m.T("editor.decor_about"), ui.Small(sprite.Steel))
		for i := range int(maps.LastDecor-maps.FirstDecor) + 1 {
			cell := maps.FirstDecor + maps.Cell(i)
			if cell == p.tools.decor {
				m.Prefer()
			}
			if p.pictures.swatch(m, gfx.Rect(room.Min.X+i%columns*pitch, room.Min.Y+i/columns*pitch, swatchSide, swatchSide), cell, cell == p.tools.brush.Cell) {
				p.tools.choose(cell)
				return false
			}
		}
		m.Hints(m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back"))
		return !m.Back()
	})
}
