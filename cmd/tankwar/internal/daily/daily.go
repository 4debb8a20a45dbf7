// Package daily is the daily challenge: one match that the date decides, the same for everyone.
package daily

import (
	"hash/fnv"
	"time"

	"tankwar/game"
	"tankwar/maps"
)

// twists are the mutators that a day can have. The list is its own, so that a new mutator changes no day's match.
var twists = [...]game.Mutator{game.NoMutator, game.Loaded, game.Turbo, game.RicochetOnly, game.NoMutator}

// Date returns the day that a moment belongs to. It changes at the same moment everywhere, at midnight UTC.
func Date(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Setup returns a date's match: horde for one, on a map of its own.
func Setup(date string) (game.Setup, error) {
	hash := fnv.New64a()
	hash.Write([]byte(date))
	seed := hash.Sum64() | 1<<63 // a seed of 0 would ask the host for a random one
	m, err := maps.Generate(maps.Recipe{Seed: seed, Purpose: game.Horde.Purpose(), Lively: true})
	if err != nil {
		return game.Setup{}, err
	}
	m.Name = date
	return game.Setup{Mode: game.Horde, Map: m, Mutator: twists[seed>>8%uint64(len(twists))], Arsenal: true, Seed: seed}, nil
}
