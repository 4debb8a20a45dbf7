package passwords

import (
	"maps"
	"net/netip"
	"time"

	"golang.org/x/time/rate"
)

// The limit on wrong guesses from one origin.
const (
	GuessBurst    = 10
	GuessInterval = 6 * time.Second // for each one more
	maxGuessers   = 4096            // origins remembered
)

// Guesses limits the guessing of a secret, by origin. A nil Guesses has no limit.
type Guesses map[netip.Prefix]*rate.Limiter

// Spent reports whether an origin has no try left. Even a right guess must then be
// refused, or else guessing could go on.
func (g Guesses) Spent(origin netip.Prefix) bool { return g[origin] != nil && g[origin].Tokens() < 1 }

// Count notes a wrong guess.
func (g Guesses) Count(origin netip.Prefix) {
	if g == nil {
		return
	}
	if g[origin] == nil {
		if len(g) >= maxGuessers {
			// Forget half, so that memory stays bounded and nobody can choose whom.
			maps.DeleteFunc(g, func(netip.Prefix, *rate.Limiter) bool { return len(g) > maxGuessers/2 })
		}
		g[origin] = rate.NewLimiter(rate.Every(GuessInterval), GuessBurst)
	}
	g[origin].Allow()
}
