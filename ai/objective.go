package ai

import (
	"tankwar/game"
	"tankwar/maps"
)

// refugeReach is how far, in cells, round the nearest corner of safety a bot looks for open ground.
const refugeReach = 3

// safe reports whether a cell lies in the zone of a kind, or there is no such zone.
func (s *scene) safe(kind game.ZoneKind, cell maps.Point) bool {
	zone, exists := s.view.Objective.Zone(kind)
	return !exists || zone.Contains(cell)
}

// staysSafe reports whether a cell is safe now and after the safe zone's next step.
func (s *scene) staysSafe(cell maps.Point) bool {
	return len(s.view.Objective.Zones) == 0 || s.safe(game.SafeZone, cell) && s.safe(game.NextZone, cell)
}

// refuge returns the zone that the objective would have the tank in, if any is left.
func (s *scene) refuge() (game.Zone, bool) {
	for _, kind := range [...]game.ZoneKind{game.NextZone, game.SafeZone} {
		if zone, exists := s.view.Objective.Zone(kind); exists && zone.Min != zone.Max {
			return zone, true
		}
	}
	return game.Zone{}, false
}

// seekRefuge plans a route into the refuge, and reports false if the bot has no need to.
func (b *Bot) seekRefuge() bool {
	zone, exists := b.refuge()
	if !exists || zone.Contains(b.me.Cell()) {
		return false
	}
	nearest := clampInto(zone, b.me.Cell())
	b.errand.at, b.errand.shoot, b.errand.foe, b.planned = game.Centre(nearest), false, game.NoSlot, b.tick
	field := b.route.plan(false)
	for dy := -refugeReach; dy <= refugeReach; dy++ {
		for dx := -refugeReach; dx <= refugeReach; dx++ {
			if cell := (maps.Point{X: nearest.X + dx, Y: nearest.Y + dy}); zone.Contains(cell) {
				field.AddGoal(cell, 0)
			}
		}
	}
	return true
}

func clampInto(zone game.Zone, cell maps.Point) maps.Point {
	return maps.Point{X: min(max(cell.X, zone.Min.X), zone.Max.X-1), Y: min(max(cell.Y, zone.Min.Y), zone.Max.Y-1)}
}
