package game

import "slices"

// upgraded returns how often an item is among the setup's upgrades.
func (s *Setup) upgraded(item Item) (times int) {
	for _, upgrade := range s.Upgrades {
		if upgrade == item {
			times++
		}
	}
	return times
}

// needsGear reports whether only a match with Rules.Gear can hold the item.
func (i Item) needsGear() bool { return i > LifeItem }

// beginUpgraded gives a seat the upgrades that last through the match.
func (w *World) beginUpgraded(seat int) {
	s, standing := &w.seats[seat], &w.view.Seats[seat]
	s.armour = min(w.setup.upgraded(ArmourItem), MaxPerk)
	s.engine = min(s.engine+w.setup.upgraded(EngineItem), MaxPerk)
	if w.mode.lives > 1 {
		standing.Lives = max(standing.Lives, min(w.mode.lives+w.setup.upgraded(LifeItem), MaxLives))
	}
}

// rearm gives a seat's new tank the upgrades that the last took with it: its gun, and the latest weapon.
func (w *World) rearm(seat int) {
	s, tank := &w.seats[seat], &w.view.Tanks[seat]
	s.gun = max(s.gun, min(w.setup.upgraded(GunItem), MaxGun))
	tank.Gun = s.gun
	for _, item := range slices.Backward(w.setup.Upgrades) {
		if item.IsWeapon() {
			w.give(seat, item)
			return
		}
	}
}
