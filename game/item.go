package game

import "slices"

// Item is a kind of power-up.
type Item uint8

// The first power-ups; [Items] lists them all.
const (
	NoItem Item = iota
	GunItem
	ShieldItem
	FreezeItem
	BombItem
	FortifyItem
	LifeItem // full hit points, and an extra life in a mode that gives several
)

const (
	firstItems = 15 // the highest that a snapshot has room for, unless Rules.LastItem widens it
	maxItems   = 64
)

// itemSpec is all that sets one item apart. Each item's file holds its own.
type itemSpec struct {
	name      string // its sprite, sound and text have this name too
	odds      int    // its cards in the deck of a mode that deals every item, or of any with the arsenal
	ammo      int    // uses that it brings, if it is a weapon of the arsenal
	slow      bool   // it takes longer to pay than a round lasts, so a mode that is scored by rounds does not deal it
	needsBase bool   // it is of no use in a match without bases
	newPower  func(*Rules) power
}

// items is indexed by Item. Its order gives their numbers on the wire and in
// replays, so a new item goes at the end.
var items = []itemSpec{
	{name: "none"},
	gunItem,
	shieldItem,
	freezeItem,
	bombItem,
	fortifyItem,
	lifeItem,
	ricochetItem,
	mineItem,
	spreadItem,
	laserItem,
	rocketItem,
	dashItem,
	armourItem,
	engineItem,
}

var itemNames = namesOf[Item](items, func(s itemSpec) string { return s.name })

// Items lists every power-up in order, from the one after NoItem.
func Items() []Item { return itemNames.values()[1:] }

// String returns the power-up's name in lower case.
func (i Item) String() string { return itemNames.of(i) }

// IsWeapon reports whether a tank carries the item, for KeyUse to use.
func (i Item) IsWeapon() bool { return int(i) < len(items) && items[i].ammo > 0 }

// arsenal lists the weapons.
var arsenal = slices.DeleteFunc(Items(), func(i Item) bool { return !i.IsWeapon() })

// A power is what one item does in one match. It keeps its own timers, in fields
// that hold no pointer or map, since they go into [World.Hash]. Embed passive
// for the methods that it has no use for.
type power interface {
	take(w *World, seat int) // the seat has picked the item up
	tick(w *World)           // in every tick of play
	lose(w *World, seat int) // the seat's tank has been destroyed
	end(w *World)            // a round is over, and whatever still lasts must stop
}

type passive struct{}

func (passive) take(*World, int) {}
func (passive) tick(*World)      {}
func (passive) lose(*World, int) {}
func (passive) end(*World)       {}

// everyItem returns a deck that holds each item, weapons aside, as often as its odds say.
func everyItem() (deck []Item) {
	for item, spec := range items {
		if spec.ammo == 0 {
			deck = append(deck, slices.Repeat([]Item{Item(item)}, spec.odds)...)
		}
	}
	return deck
}

// equip makes the match's powers and its deck, in which a gun replaces an item that would be of no use.
func (w *World) equip() {
	w.launchers[NoItem] = plainShots{}
	for _, item := range Items() {
		p := items[item].newPower(&w.rules)
		w.powers = append(w.powers, p)
		w.weapons[item], _ = p.(weapon)
		w.launchers[item], _ = p.(launcher)
	}
	w.deck = slices.Clone(w.mode.deck)
	for _, item := range arsenal {
		if w.rules.Arsenal && (!items[item].slow || w.mode.scoring != ByRounds) {
			w.deck = append(w.deck, slices.Repeat([]Item{item}, items[item].odds)...)
		}
	}
	for i, item := range w.deck {
		if items[item].needsBase && len(w.rules.Bases) == 0 {
			w.deck[i] = GunItem
		}
	}
}

func (w *World) power(item Item) power { return w.powers[item-1] }

// give hands an item to a seat. A weapon replaces the one that its tank had.
func (w *World) give(seat int, item Item) {
	if gear := &w.view.Tanks[seat].Gear; item.IsWeapon() {
		gear.Weapon, gear.Ammo = item, items[item].ammo
	}
	w.stats.Pickups[item]++
	w.power(item).take(w, seat)
}
