package game

import (
	"math/bits"
	"slices"

	"tankwar/game/script"
	"tankwar/maps"
)

// Medals is a set of what a win of a stage earns.
type Medals uint8

// The medals. A win that began at the checkpoint earns only the first.
const (
	ClearMedal Medals = 1 << iota
	ParMedal          // within Story.Par
	FeatMedal         // with Story.Feat
)

// Count returns the number of medals in the set.
func (m Medals) Count() int { return bits.OnesCount8(uint8(m)) }

// deeds is what the players have done together, for a stage's conditions and its feat.
type deeds struct {
	destroyed      []int // by the script's unit
	kills          int   // of enemies
	barrelKills    int
	itemKills      [maxItems]int
	driving        int // ticks
	shots, hits    int
	pickups        int
	hurt, died     bool
	seen, breached bool // by a guard; a wall beside their base
	unmasked       bool // by an alarm line, after which it does not matter who sees them
	lostVehicle    bool
}

// noteKill counts the fall of a tank in a match that has a script.
func (w *World) noteKill(victim int, with Item) {
	switch d := &w.stage.deeds; {
	case w.isSeat(victim):
		d.died = true
	case w.rules.TeamOf(victim) == EnemyTeam:
		d.kills++
		d.itemKills[with]++
		fallthrough
	default:
		d.destroyed[w.tanks[victim].unit]++
	}
}

// noteDamage notes that a wall has lost a part.
func (w *World) noteDamage(cell maps.Point) {
	d := &w.stage.deeds
	d.breached = d.breached || slices.ContainsFunc(w.rules.Bases, func(b BaseSite) bool { return max(abs(b.X-cell.X), abs(b.Y-cell.Y)) == 1 })
}

// medals returns what the match has earned.
func (w *World) medals() Medals {
	story := w.rules.Story
	switch {
	case w.view.Result != Won || story == nil && !w.mode.staged:
		return 0
	case story == nil || w.setup.Checkpoint && w.setup.Script.Header().Checkpoint:
		return ClearMedal
	}
	won := ClearMedal
	if story.Par > 0 && int(w.verdict.tick)-CountdownTicks <= story.Par*TicksPerSecond {
		won |= ParMedal
	}
	if w.stage.deeds.amountTo(story.Feat) {
		won |= FeatMedal
	}
	return won
}

func (d *deeds) amountTo(feat script.Feat) bool {
	switch feat.Kind {
	case script.Survive:
		return !d.died
	case script.Unhurt:
		return !d.hurt
	case script.KeepWalls:
		return !d.breached
	case script.Unseen:
		return !d.seen
	case script.KeepConvoy:
		return !d.lostVehicle
	case script.Accuracy:
		return d.hits*100 >= d.shots*feat.Count
	case script.Pickups:
		return d.pickups >= feat.Count
	case script.FewShots:
		return d.shots <= feat.Count
	case script.Kills:
		if feat.With == script.Barrel {
			return d.barrelKills >= feat.Count
		}
		return d.itemKills[itemNames.value(feat.With)] >= feat.Count
	}
	return false
}
