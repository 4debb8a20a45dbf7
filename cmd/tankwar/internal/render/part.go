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
	screen := camera.Fit(area, part.Size())
	if screen.Empty() {
		return
	}
	r.part[0] = camera.Pane{Screen: screen, World: part, Seat: game.NoSlot}
	r.panes = r.part[:]
	r.drawPanes()
}

// drawProjected fills as much of area as it can with the whole map. One too large to draw is shown as its minimap.
func (r *Renderer) drawProjected(area image.Rectangle) {
	if camera.Shrink(camera.Sight, r.scene.Rules) <= camera.MaxShrink {
		r.DrawPart(area, r.scene.world())
		return
	}
	r.part[0] = camera.Pane{World: r.scene.world(), Seat: game.NoSlot}
	r.panes = r.part[:]
	r.canvas.Fill(area, sprite.Ink)
	r.DrawMinimap(area)
}
