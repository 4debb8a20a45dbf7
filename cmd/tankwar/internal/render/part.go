package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/game"
)

// DrawPart is Draw with a part of the world, in px, in place of what the cameras see.
// The part is magnified or shrunk to fit.
func (r *Renderer) DrawPart(area, part image.Rectangle) {
	r.canvas.Fill(area, sprite.Ink)
	screen := Fit(area, part.Size())
	if screen.Empty() {
		return
	}
	r.part[0] = camera.Pane{Screen: screen, World: part, Seat: game.NoSlot}
	r.panes = r.part[:]
	r.drawPanes()
}

// Fit returns the largest rectangle of a shape that lies in the middle of area.
func Fit(area image.Rectangle, shape image.Point) image.Rectangle {
	size := image.Pt(area.Dx(), shape.Y*area.Dx()/shape.X)
	if size.Y > area.Dy() {
		size = image.Pt(shape.X*area.Dy()/shape.Y, area.Dy())
	}
	return image.Rectangle{Max: size}.Add(area.Min).Add(area.Size().Sub(size).Div(2))
}
