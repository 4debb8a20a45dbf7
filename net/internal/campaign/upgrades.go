package campaign

import (
	"math/rand/v2"
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// offerCount is how many upgrades there are to choose from, as in horde.
const offerCount = 3

// mostOfAKind is how often a kit may hold one upgrade: as many steps as a gun or a perk has.
const mostOfAKind = min(game.MaxGun, game.MaxPerk)

// Allowed says which upgrades a room can play with. Every room can have guns and lives.
type Allowed struct {
	Perks   bool // armour and engines, which the first release lacks
	Weapons bool
}

func (a Allowed) has(item game.Item) bool {
	if item.IsWeapon() {
		return a.Weapons
	}
	return item == game.GunItem || item == game.LifeItem || a.Perks && slices.Contains(game.Upgrades(), item)
}

// fit adds an upgrade to the kit, in place of whatever must make way.
func fit(run *protocol.Run, upgrade protocol.Upgrade) {
	if i := run.Displaced(upgrade); i >= 0 {
		run.Kit = slices.Delete(run.Kit, i, i+1)
	}
	run.Kit = append(run.Kit, upgrade)
}

// offers draws different upgrades from horde's and one weapon. If the kit is full, the first is
// its oldest, so that the players can always keep what they have.
func offers(run *protocol.Run, allowed Allowed, seed uint64) (offered []protocol.Upgrade) {
	dice := rand.New(rand.NewPCG(seed, uint64(run.Stage)))
	weapons := slices.DeleteFunc(game.Items(), func(item game.Item) bool { return !item.IsWeapon() })
	deck := append(game.Upgrades(), weapons[dice.IntN(len(weapons))])
	dice.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	if len(run.Kit) >= protocol.KitSize {
		offered = append(offered, run.Kit[0])
	}
	for _, item := range deck {
		upgrade, most := protocol.Upgrade(item.String()), mostOfAKind
		if item.IsWeapon() {
			most = 1
		}
		if len(offered) < offerCount && allowed.has(item) && !slices.Contains(offered, upgrade) && count(run.Kit, upgrade) < most {
			offered = append(offered, upgrade)
		}
	}
	return offered
}

func count(kit []protocol.Upgrade, upgrade protocol.Upgrade) (n int) {
	for _, held := range kit {
		if held == upgrade {
			n++
		}
	}
	return n
}

// Vote enters a player's vote for an offer, counted from 1, and reports whether there is such an offer.
func Vote(run *protocol.Run, player protocol.PlayerID, offer int) bool {
	if offer < 1 || offer > len(run.Offers) {
		return false
	}
	if run.Votes == nil {
		run.Votes = map[protocol.PlayerID]int{}
	}
	run.Votes[player] = offer
	return true
}
