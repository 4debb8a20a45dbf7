package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/game"
)

// PointOut marks the way to a target at the edge of the pane that follows a seat,
// if the last Draw did not show it there. The marker keeps within the free part of the screen.
func (r *Renderer) PointOut(seat int, target game.Point, badge image.Rectangle, color sprite.Color, free image.Rectangle) {
	for _, pane := range r.panes {
		if pane.Seat != seat || image.Point(target).In(pane.World) {
			continue
		}
		// A pane that is cut down to the free part projects every point as the whole one does.
		part := pane.Screen.Intersect(free)
		if part.Empty() {
			continue
		}
		inWorld := func(p image.Point) image.Point {
			return p.Sub(pane.Screen.Min).Mul(pane.World.Dx()).Div(pane.Screen.Dx()).Add(pane.World.Min)
		}
		pane.Screen, pane.World = part, image.Rectangle{Min: inWorld(part.Min), Max: inWorld(part.Max)}
		p := paneDrawing{Renderer: r, Scene: &r.scene, pane: pane}
		p.marker(target, badge, color)
	}
}

// ShowsWholeMap reports whether the last Draw followed no tank.
func (r *Renderer) ShowsWholeMap() bool { return len(r.panes) == 1 && r.panes[0].Seat == game.NoSlot }
