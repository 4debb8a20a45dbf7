package render

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/game"
	"tankwar/game/script"
)

// The colours of what a stage marks.
const (
	PlaceColor  = sprite.Cyan
	TargetColor = sprite.Orange
	ConvoyColor = sprite.Green
)

// GoalPlace returns the place that the stage's goal marks, if any, and its icon and colour.
func (s *Scene) GoalPlace() (zone game.Zone, icon string, color sprite.Color, marked bool) {
	g := &s.View.Objective.Goal
	zone, icon, color = game.Zone{Min: g.Place.Min, Max: g.Place.Max}, "ui.flag", PlaceColor
	switch {
	case !g.Open():
	case g.Kind == script.Hold:
		icon = "ui.shield"
	case g.Kind == script.Escort:
		color = ConvoyColor
	case g.Kind == script.Hunt: // where the quarry would get away
		icon, color = "ui.warn", sprite.Red
	}
	return zone, icon, color, zone.Min != zone.Max && s.View.Result == game.Running
}

// goalGround tints the goal's place, and the ground that each guard watches.
func (p *paneDrawing) goalGround(whole image.Rectangle) {
	if zone, _, color, marked := p.GoalPlace(); marked {
		p.canvas.Fill(zoneRect(zone, whole, game.CellSize), color.Alpha(0x48))
	}
	for slot, mark := range p.View.Objective.Marks {
		guard := &p.View.Tanks[slot]
		if !mark.Role.Guards() || guard.Life != game.Alive || p.frozen(slot) || !image.Point(guard.Pos).In(p.pane.World.Inset(-game.GuardSight)) {
			continue
		}
		if mark.State == game.Suspicious || p.View.Objective.Goal.Alarm > 0 {
			p.sight(guard, sprite.Red)
		} else {
			p.sight(guard, sprite.Yellow)
		}
	}
}

// sight draws what a guard watches, strip by strip. Each strip has dark ends, so that the cone shows on any ground.
func (p *paneDrawing) sight(guard *game.Tank, color sprite.Color) {
	const grain = 5 * zoom
	at := func(ahead, aside int) game.Point {
		return guard.Pos.Add(guard.Facing.Step(ahead)).Add(guard.Facing.Turn(1).Step(aside))
	}
	fill := func(near, left, far, right int, color sprite.Color) {
		p.canvas.Fill(image.Rectangle{Min: p.place(at(near, left)), Max: p.place(at(far, right))}.Canon(), color)
	}
	edge := sprite.Hue("red")[sprite.Dark].Alpha(0xb0)
	for ahead := grain; ahead < game.GuardSight; ahead += grain {
		reach := (ahead/2/grain + 2) * grain
		from, inside := 0, false
		for aside := -reach; aside <= reach; aside += grain {
			watched := p.Terrain.Watches(guard, at(ahead+grain/2, aside+grain/2))
			if watched && !inside {
				from = aside
			} else if inside && !watched {
				fill(ahead, from, ahead+grain, aside, color.Alpha(0x60))
				fill(ahead, from, ahead+grain, from+zoom, edge)
				fill(ahead, aside-zoom, ahead+grain, aside, edge)
				if ahead+grain >= game.GuardSight {
					fill(ahead+grain-zoom, from, ahead+grain, aside, edge)
				}
			}
			inside = watched
		}
	}
}

// goalMarks draws, above walls and grass, the edge of the goal's place and the sign of each marked unit.
func (p *paneDrawing) goalMarks(whole image.Rectangle) {
	c := p.canvas
	if zone, icon, color, marked := p.GoalPlace(); marked {
		area, emblem := zoneRect(zone, whole, game.CellSize), c.Sheet().Frame(icon, 0)
		c.Border(area.Inset(-zoom), 4*zoom, sprite.Ink)
		c.Border(area, 2*zoom, color)
		p.dashes(area, p.flicker(2), sprite.White)
		if middle := game.Point(middleOf(area).Sub(p.origin)); !p.pickupAt(middle) {
			p.put(emblem, middle.Add(game.Point{X: zoom, Y: zoom}), sprite.Ink)
			p.put(emblem, middle, sprite.White)
		}
	}
	for slot, mark := range p.View.Objective.Marks {
		t := &p.View.Tanks[slot]
		switch {
		case t.Life != game.Alive:
		case mark.Role == script.Target || mark.Role == script.Quarry:
			p.brackets(t, TargetColor)
		case mark.State == game.Unescorted:
			p.ring(t.Pos, game.EscortReach+zoom, 3*zoom, sprite.Ink.Alpha(0x60))
			p.ring(t.Pos, game.EscortReach, zoom, ConvoyColor)
			fallthrough
		case mark.Role == script.Convoy:
			p.brackets(t, ConvoyColor)
		case mark.Role.Guards() && p.View.Objective.Goal.Alarm > 0:
			p.sign(t, "ui.alarm", sprite.Red)
		case mark.State == game.Suspicious:
			p.sign(t, "ui.doubt", sprite.Yellow)
		}
	}
}

func (p *paneDrawing) pickupAt(at game.Point) bool {
	for _, pickup := range p.View.Pickups {
		if pickup.Item != game.NoItem && pickup.Pos.Within(at, game.CellSize) {
			return true
		}
	}
	return false
}

// brackets draws four corners round a tank.
func (p *paneDrawing) brackets(t *game.Tank, color sprite.Color) {
	const arm, thick = 6 * zoom, 2 * zoom
	reach := t.Radius + 7 + [4]int{0, 2, 4, 2}[p.flicker(8)%4]
	for _, layer := range [...]struct {
		grown int
		color sprite.Color
	}{{zoom, sprite.Ink}, {0, color}} {
		for _, way := range [...]image.Point{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
			corner := p.place(t.Pos).Add(way.Mul(reach))
			p.canvas.Fill(image.Rect(corner.X, corner.Y, corner.X-way.X*arm, corner.Y-way.Y*thick).Inset(-layer.grown), layer.color)
			p.canvas.Fill(image.Rect(corner.X, corner.Y, corner.X-way.X*thick, corner.Y-way.Y*arm).Inset(-layer.grown), layer.color)
		}
	}
}

// sign draws an icon over a tank.
func (p *paneDrawing) sign(t *game.Tank, icon string, color sprite.Color) {
	p.put(p.canvas.Sheet().Frame(icon, 0), t.Pos.Add(game.Point{Y: -t.Radius - 7*zoom}), color)
}

// minimapGoal shows the goal's place on a picture of the whole map.
func (r *Renderer) minimapGoal(whole image.Rectangle, cell int) {
	if zone, _, color, marked := r.scene.GoalPlace(); marked {
		area := zoneRect(zone, whole, cell).Inset(-1)
		r.canvas.Border(area.Inset(-2), 3, sprite.Ink)
		r.canvas.Border(area.Inset(-1), 2, gfx.Plain)
		r.canvas.Fill(area, color)
	}
}

// markColor returns the colour of the mark on the tank in a slot, if it is one that the players always see.
func (s *Scene) markColor(slot int) (sprite.Color, bool) {
	role := s.View.Objective.Role(slot)
	if role == script.Convoy {
		return ConvoyColor, true
	}
	return TargetColor, role == script.Target || role == script.Quarry
}
