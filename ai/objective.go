package ai

import (
	"slices"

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

// hurried reports whether the bot has somewhere to be, and no time to stop for a fight.
func (b *Bot) hurried() bool {
	return !b.safe(game.SafeZone, b.me.Cell()) || slices.ContainsFunc(b.view.Objective.Flags, func(f game.Flag) bool {
		return f.State == game.FlagCarried && f.Carrier == b.slot
	})
}

// pursueObjective sets an errand for the bot's part in the objective, and reports
// false if it is free to fight as it likes.
func (b *Bot) pursueObjective() bool { return b.playFlags() || b.playHill() || b.playGoal() }

// playFlags has every third bot of a team guard its flag, and the others go for the foes'.
func (b *Bot) playFlags() bool {
	var ours, theirs *game.Flag
	for i := range b.view.Objective.Flags {
		if flag := &b.view.Objective.Flags[i]; flag.Team == b.team() {
			ours = flag
		} else {
			theirs = flag
		}
	}
	if ours == nil || theirs == nil {
		return false
	}
	guard := b.rank()%3 == 1
	// Whoever is nearer to the trouble than to the prize helps out, as does everyone once the prize is taken.
	helps := guard || theirs.State == game.FlagCarried || span(ours.Pos, b.me.Pos) < span(theirs.Pos, b.me.Pos)
	switch {
	case b.hurried() && ours.State == game.FlagAtHome:
		b.goTo(ours.Pos)
	case ours.State == game.FlagLying && helps:
		b.goTo(ours.Pos)
	case b.hurried() && b.rules.Seats() > 2:
		b.lingerIn(b.home(), 2)
	case ours.State == game.FlagCarried && helps:
		b.errand.at, b.errand.shoot, b.errand.foe = ours.Pos, true, ours.Carrier
	case guard:
		b.defend(ours.Pos, b.home())
	case theirs.State == game.FlagCarried:
		b.defend(theirs.Pos, zoneAt(theirs.Pos.Cell())) // an escort
	default:
		b.goTo(theirs.Pos)
	}
	return true
}

func (b *Bot) home() game.Zone {
	for _, zone := range b.view.Objective.Zones {
		if zone.Kind == game.HomeZone && zone.Team == b.team() {
			return zone
		}
	}
	return zoneAt(b.me.Cell())
}

// playHill sends two bots in three onto the hill, or early to the next, and has the third fight off those who come.
func (b *Bot) playHill() bool {
	hill, exists := b.view.Objective.Zone(game.HoldZone)
	if !exists {
		return false
	}
	if next, soon := b.view.Objective.Zone(game.NextHoldZone); soon && (b.rank()%2 == 1 || !hill.Contains(b.me.Cell())) {
		hill = next
	}
	if b.rank()%3 == 2 {
		b.defend(game.Centre(maps.Point{X: (hill.Min.X + hill.Max.X) / 2, Y: (hill.Min.Y + hill.Max.Y) / 2}), hill)
	} else {
		b.lingerIn(hill, 0)
	}
	return true
}

func (b *Bot) goTo(p game.Point) { b.errand.at, b.errand.shoot, b.errand.foe = p, false, game.NoSlot }

// defend attacks the foe that most threatens a place, or else keeps near it.
func (b *Bot) defend(place game.Point, near game.Zone) {
	if foe := b.chooseFoe(place, true); foe != game.NoSlot && span(b.memory.tanks[foe].pos, place) < alarmRange {
		b.errand.at, b.errand.shoot, b.errand.foe = b.memory.tanks[foe].pos, true, foe
	} else {
		b.lingerIn(near, 3)
	}
}

// lingerIn keeps the bot moving about a zone, grown by so many cells.
func (b *Bot) lingerIn(zone game.Zone, margin int) {
	zone.Min = maps.Point{X: zone.Min.X - margin, Y: zone.Min.Y - margin}
	zone.Max = maps.Point{X: zone.Max.X + margin, Y: zone.Max.Y + margin}
	if e := &b.errand; b.tick < e.patrolUntil && !e.shoot && zone.Contains(e.at.Cell()) || zone.Min.X == zone.Max.X || zone.Min.Y == zone.Max.Y {
		return
	}
	const tries = 8
	for range tries {
		cell := maps.Point{X: zone.Min.X + b.dice.IntN(zone.Max.X-zone.Min.X), Y: zone.Min.Y + b.dice.IntN(zone.Max.Y-zone.Min.Y)}
		if cell != b.me.Cell() && !b.terrain.At(cell).Cell.StopsTanks() {
			b.goTo(game.Centre(cell))
			b.errand.patrolUntil = b.tick + patrolTicks
			return
		}
	}
	b.patrol(b.me.Pos)
}

// wishes are the offers that a bot likes, the best last.
var wishes = []game.Item{game.EngineItem, game.LifeItem, game.GunItem, game.ArmourItem}

// chooseOffer returns the key for the offer that the bot likes best, of those that would do it any good.
func (b *Bot) chooseOffer() game.Input {
	keys, best, most := [...]game.Input{game.KeyLeft, game.KeyUp, game.KeyRight}, game.Input(0), -2
	for i, item := range b.view.Objective.Offers {
		liking := slices.Index(wishes, item)
		if item == game.GunItem && b.me.Gun == game.MaxGun || item == game.ArmourItem && b.me.Armour == game.MaxPerk ||
			item == game.EngineItem && b.me.Engine == game.MaxPerk {
			continue
		}
		if liking > most {
			best, most = keys[i], liking
		}
	}
	return best
}

func zoneAt(cell maps.Point) game.Zone {
	return game.Zone{Min: cell, Max: maps.Point{X: cell.X + 1, Y: cell.Y + 1}}
}

func clampInto(zone game.Zone, cell maps.Point) maps.Point {
	return maps.Point{X: min(max(cell.X, zone.Min.X), zone.Max.X-1), Y: min(max(cell.Y, zone.Min.Y), zone.Max.Y-1)}
}
