package editor

import (
	"image"
	"strconv"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// panel lays out the tools, the palette and the review beside the canvas. Where
// there is no room for that, it is a strip of buttons that open each in a dialog.
type panel struct {
	doc      *document
	tools    *toolbox
	canvas   *canvas
	pictures *pictures
	reviewer *reviewer

	findings   findingList
	wantsFocus bool
}

func (p *panel) update(u *ui.UI, l layout) {
	if plate(u, l.panel); l.folded {
		p.folded(u, strip(l.panel))
		return
	}
	view := image.Rect(l.panel.Min.X+ui.Gap, l.panel.Min.Y+4, l.panel.Max.X-ui.Gap, l.panel.Max.Y-4)
	u.Scroll(view, func(room *image.Rectangle) {
		top := room.Min.Y
		p.toolRows(u, room)
		p.palette(u, u, room)
		p.options(u, room)
		p.review(u, u, room, view.Dy()-(room.Min.Y-top))
	})
}

func (p *panel) folded(u *ui.UI, places [stripButtons]image.Rectangle) {
	brush := &p.tools.brush
	p.takeFocus(u)
	if u.IconButton(places[0], toolButtons[brush.Tool].icon, u.T("editor.do.tool"), false) {
		p.unfold(u, "editor.do.tool", func(m *ui.UI, room *image.Rectangle) {
			p.toolRows(m, room)
			p.options(m, room)
		})
	}
	if p.canvas.selection.inUse() {
		p.editButtons(u, places[1:])
		p.fitButton(u, places[4])
	} else {
		if p.pictures.swatch(u, places[1], u.T("editor.do.cell"), brush.Cell, false) {
			p.unfold(u, "editor.do.cell", func(m *ui.UI, room *image.Rectangle) { p.palette(u, m, room) })
		}
		if u.IconButton(places[2], toolButtons[draft.Eraser].icon, u.T("editor.tool.eraser"), brush.Tool == draft.Eraser) {
			p.tools.toggleEraser()
			p.canvas.wantsFocus = true
		}
		p.zoomButtons(u, places[3], places[4])
	}
	res := u.Control(places[5], u.T("editor.review"))
	u.Face(places[5], res)
	icon, color := p.reviewer.verdict()
	if u.Icon(places[5], icon, color); res.Activated() {
		p.unfold(u, "editor.review", func(m *ui.UI, room *image.Rectangle) { p.review(u, m, room, 0) })
	}
}

// unfold shows a part of the panel in a dialog, until a choice sends the player back to the canvas.
func (p *panel) unfold(u *ui.UI, title string, part func(m *ui.UI, room *image.Rectangle)) {
	u.Modal(func(m *ui.UI) bool {
		m.Dialog(640, m.T(title), func(room *image.Rectangle) { part(m, room) })
		m.Hints()
		return !m.Back() && !p.canvas.wantsFocus
	})
}

func (p *panel) takeFocus(u *ui.UI) {
	if p.wantsFocus {
		p.wantsFocus = false
		u.Grab()
	}
}

func (p *panel) toolRows(u *ui.UI, room *image.Rectangle) {
	caption(u, room, u.T("editor.do.tool"), u.T("editor.tool."+p.tools.brush.Tool.String()))
	places := swatches(u, room, draft.NumTools+len(edits)+3)
	for i, button := range toolButtons {
		tool := draft.Tool(i)
		if tool == p.tools.brush.Tool {
			p.takeFocus(u)
		}
		name := u.T("editor.tool." + tool.String())
		if u.IconButton(places[i], button.icon, name, tool == p.tools.brush.Tool) {
			p.tools.brush.Tool, p.canvas.selection.pasting, p.canvas.wantsFocus = tool, false, true
		}
		tip(u, name, keyName(button.key))
	}
	p.editButtons(u, places[draft.NumTools:])
	places = places[draft.NumTools+len(edits):]
	p.zoomButtons(u, places[0], places[1])
	p.fitButton(u, places[2])
}

func (p *panel) editButtons(u *ui.UI, places []image.Rectangle) {
	if p.canvas.selection.buttons(u, places) {
		p.canvas.wantsFocus = true
	}
}

func (p *panel) fitButton(u *ui.UI, r image.Rectangle) {
	if u.IconButton(r, "ui.fit", u.T("editor.fit"), false) {
		p.canvas.fit()
	}
}

func (p *panel) zoomButtons(u *ui.UI, farther, closer image.Rectangle) {
	if u.IconButton(farther, "ui.zoom_out", u.T("editor.zoom_out"), false) {
		p.canvas.zoom(-1)
	}
	if u.IconButton(closer, "ui.zoom_in", u.T("editor.zoom_in"), false) {
		p.canvas.zoom(1)
	}
}

// palette lays out the cells in u, which is the screen or a dialog over it.
func (p *panel) palette(screen, u *ui.UI, room *image.Rectangle) {
	caption(u, room, u.T("editor.do.cell"), p.tools.cellName(u.Catalog))
	cells := p.tools.palette()
	for i, place := range swatches(u, room, len(cells)) {
		switch c := cells[i]; {
		case !p.cellSwatch(u, place, c):
		case c.IsDecor():
			p.askDecor(screen)
		default:
			p.tools.chooseOrToggle(c)
			p.canvas.wantsFocus = true
		}
	}
}

func (p *panel) cellSwatch(u *ui.UI, r image.Rectangle, c maps.Cell) bool {
	name := cellName(u.Catalog, c)
	chosen := p.pictures.swatch(u, r, name, c, c == p.tools.brush.Cell)
	tip(u, name+" - "+u.T("editor.about."+cellKey(c)), cellShortcut(c))
	return chosen
}

func (p *panel) options(u *ui.UI, room *image.Rectangle) {
	row := slimRow(u, room)
	if u.IconButton(ui.CutRight(&row, u.RowHeight), "ui.grid", u.T("editor.grid"), !p.canvas.hideGrid) {
		p.canvas.hideGrid = !p.canvas.hideGrid
	}
	ui.Choose(u, row, "", &p.tools.brush.Symmetry,
		[]draft.Symmetry{draft.None, draft.Mirror, draft.Flip, draft.HalfTurn, draft.FourWay},
		func(y draft.Symmetry) string { return u.T("editor.symmetry." + y.String()) })
	tip(u, u.T("editor.symmetry.title"), "M")
	biome := p.doc.draft.Map().Biome
	if ui.Choose(u, slimRow(u, room), u.T("editor.biome.title"), &biome, maps.Biomes(),
		func(b maps.Biome) string { return u.T("editor.biome." + b.String()) }) {
		p.doc.draft.SetBiome(biome)
	}
	u.Tip(u.T("editor.biome.about"))
}

// review says where the cursor is, what the map is for and what is wrong with it, in about that height.
func (p *panel) review(screen, u *ui.UI, room *image.Rectangle, height int) {
	m, top := p.doc.draft.Map(), room.Min.Y
	at := draft.Clamp(m, p.canvas.cursor)
	caption(u, room, u.T("editor.place", "Row", at.Y+1, "Column", at.X+1), cellName(u.Catalog, m.At(at)))
	caption(u, room, u.T("editor.size"), strconv.Itoa(m.Width)+"×"+strconv.Itoa(m.Height))
	if list := p.doc.draft.Waves(); !list.Empty() {
		caption(u, room, u.T("editor.waves.title"), u.T("editor.waves.summary", "Waves", len(list.Waves), "Enemies", list.Count()))
	}
	var modes []string
	for _, mode := range p.reviewer.ofMap.result.modes {
		modes = append(modes, setup.ModeName(u.Catalog, mode))
	}
	u.Text(room, strings.Join(modes, ", "), u.Small(sprite.White))
	room.Min.Y -= ui.Gap / 2
	if at, chosen := p.findings.show(screen, u, room, height-(room.Min.Y-top), p.reviewer); chosen {
		p.canvas.show(at)
		p.canvas.wantsFocus = true
	}
}

// askDecor offers every code of decorated ground, as the tile set draws it.
func (p *panel) askDecor(u *ui.UI) {
	u.Modal(func(m *ui.UI) bool {
		open := true
		m.Dialog(944, m.T("editor.decor_title"), func(room *image.Rectangle) {
			m.Text(room, m.T("editor.decor_about"), m.Small(sprite.Steel))
			for i, place := range swatches(m, room, int(maps.LastDecor-maps.FirstDecor)+1) {
				cell := maps.FirstDecor + maps.Cell(i)
				if cell == p.tools.decor {
					m.Prefer()
				}
				if p.cellSwatch(m, place, cell) {
					p.tools.choose(cell)
					open = false
				}
			}
		})
		m.Hints(m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back"))
		p.canvas.wantsFocus = !open || m.Back()
		return !p.canvas.wantsFocus
	})
}
