package editor

import (
	"image"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

// pictures draws maps and single cells with the player's tile set.
type pictures struct {
	app     *app.App
	main    *render.MapView
	preview *render.MapView // for dialogs
	piece   *render.MapView // for what is being pasted
	tiles   int             // the App's TilesChanged when those last took its tiles
	ticks   int             // for animation
}

func newPictures(a *app.App) *pictures {
	return &pictures{app: a, main: render.NewMapView(a.Canvas), preview: render.NewMapView(a.Canvas), piece: render.NewMapView(a.Canvas), tiles: -1}
}

// takeTiles follows the tile set, which loads in the background.
func (p *pictures) takeTiles() {
	if p.tiles != p.app.TilesChanged {
		p.tiles = p.app.TilesChanged
		p.main.SetTiles(p.app.Tiles)
		p.preview.SetTiles(p.app.Tiles)
		p.piece.SetTiles(p.app.Tiles)
	}
}

// showPreview shows all of m in a well.
func (p *pictures) showPreview(u *ui.UI, r image.Rectangle, m *maps.Map) {
	u.Well(r)
	if m == nil {
		return
	}
	px := max(1, min((r.Dx()-ui.Gap)/m.Width, (r.Dy()-ui.Gap)/m.Height))
	u.Paint(func(*gfx.Canvas) { p.preview.Draw(r, m, ui.Centred(r, px*m.Width, px*m.Height).Min, px, p.ticks) })
}

// swatch is a button that shows a cell.
func (p *pictures) swatch(u *ui.UI, r image.Rectangle, name string, cell maps.Cell, chosen bool) bool {
	res := u.Control(r, name)
	side, scale := min(r.Dx(), r.Dy())-6, u.MinScale
	u.Paint(func(c *gfx.Canvas) {
		c.Plate(r, sprite.Ink)
		p.main.DrawCell(cell, ui.Centred(r, side, side))
		if cell.IsDecor() && p.app.Tiles[cell] == nil {
			c.Text(strconv.Itoa(int(cell)), r.Min.X+r.Dx()/2, r.Max.Y-4-gfx.LineHeight*scale, gfx.Style{Scale: scale, Align: gfx.Centre, Edge: gfx.Outline})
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
