package setup

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// Subject is what a Preview shows: a map, or else the ground that a mode brings itself.
type Subject struct {
	Map   *maps.Map
	Mode  game.Mode
	Stage int

	checked matchfiles.Files // what to give warnings about; Choice.Subject sets it
}

// Preview is a picture of a map with its warnings, both made in the background. The zero value is ready for use.
type Preview struct {
	wanted, shown Subject
	tiles         int
	size          image.Point // that the picture was painted for
	painting      bool
	picture       *gfx.Picture
	warnings      []script.Warning
}

// painted is what the background hands to a Preview.
type painted struct {
	image    *image.RGBA
	warnings []script.Warning
}

// Show draws the subject in the middle of r. Until that is painted it draws the one before.
func (p *Preview) Show(a *app.App, u *ui.UI, r image.Rectangle, s Subject) {
	u.Well(r)
	room := r.Inset(4)
	if !p.painting && (p.picture == nil || s != p.wanted || p.tiles != a.TilesChanged || p.size != r.Size()) {
		p.wanted, p.tiles, p.size, p.painting = s, a.TilesChanged, r.Size(), true
		sheet, tiles, fit := a.Canvas.Sheet(), a.Tiles, room.Size()
		app.Go(a, func() (painted, error) {
			m := s.ground()
			return painted{
				terrain.NewPainter(sheet, tiles).Paint(m, max(1, min(fit.X/m.Width, fit.Y/m.Height))),
				s.checked.Warnings(s.Mode, ""),
			}, nil
		}, func(done painted, _ error) {
			p.picture, p.warnings, p.shown, p.painting = gfx.NewPicture(done.image), done.warnings, s, false
		})
	}
	if p.picture == nil {
		return
	}
	room = showWarnings(u, room, p.warnings)
	size := p.picture.Size()
	if over := max(size.X*room.Dy(), size.Y*room.Dx()); over > room.Dx()*room.Dy() { // more cells than pixels, or warnings took some
		size = size.Mul(room.Dx() * room.Dy()).Div(over)
	}
	place := ui.Centred(room, size.X, size.Y)
	u.Paint(func(c *gfx.Canvas) {
		c.Picture(p.picture, place)
		c.Border(place.Inset(-2), 2, sprite.Slate)
		if p.shown.Map == nil && p.shown.Mode.Strafes() {
			drawRaiders(c, place, u.Tick())
		}
	})
}

func (s Subject) ground() *maps.Map {
	if s.Map != nil {
		return s.Map
	}
	w, err := game.NewWorld(game.Setup{Mode: s.Mode, Stage: s.Stage, Teams: []game.Team{0, 1}})
	if err != nil { // a stage that only a newer host has
		return maps.New(maps.StandardSide, maps.StandardSide)
	}
	return w.Map()
}

// drawRaiders peoples the raid's field, which is otherwise bare.
func drawRaiders(c *gfx.Canvas, field image.Rectangle, tick int) {
	defer c.Unclip(c.Clip(field))
	for i := 1; i <= 3; i++ {
		render.DrawTank(c, game.Flyer, 0, 0, game.South, field.Min.X+field.Dx()*i/4, field.Min.Y+field.Dy()*(3-i%2)/10, 1, tick)
	}
	render.DrawTank(c, game.Player, 0, 0, game.North, field.Min.X+field.Dx()/2, field.Max.Y-field.Dy()/6, 1, tick)
}
