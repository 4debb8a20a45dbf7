package host

import (
	"crypto/hmac"
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tankwar/net/internal/link"
	"tankwar/net/internal/passwords"
	"tankwar/net/protocol"
)

// The limit on wrong passwords from one address.
const (
	guessBurst    = 10
	guessInterval = 6 * time.Second // for each one more
	maxGuessers   = 4096            // addresses remembered
)

// passwordCheck admits those who know the password, and limits guessing. It is safe for concurrent use.
type passwordCheck struct {
	mu       sync.Mutex
	password string
	guesses  map[netip.Prefix]*rate.Limiter // nil if there is no limit
}

func newPasswordCheck(config Config) *passwordCheck {
	c := &passwordCheck{password: config.Password}
	if config.MaxPerIP > 0 {
		c.guesses = map[netip.Prefix]*rate.Limiter{}
	}
	return c
}

func (c *passwordCheck) set(password string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.password = password
}

func (c *passwordCheck) required() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.password != ""
}

// check refuses a hello that does not prove the password. Past the limit it refuses
// the right one too, or else guessing could go on.
func (c *passwordCheck) check(from netip.Addr, hello *protocol.Hello, binding [32]byte) *protocol.Error {
	c.mu.Lock()
	defer c.mu.Unlock()
	origin := link.Origin(from)
	switch guesses := c.guesses[origin]; {
	case c.password == "":
		return nil
	case len(hello.Password) == 0:
		return fatal(protocol.NeedPassword, "This game needs a password.")
	case guesses != nil && guesses.Tokens() < 1:
		return fatal(protocol.TooManyTries, "Too many wrong passwords came from your address: wait a minute.")
	case provesPassword(hello, c.password, binding):
		return nil
	}
	c.countGuess(origin)
	return fatal(protocol.WrongPassword, "That is not the password.")
}

// provesPassword looks at one of the hello's proofs alone, so that a try is one guess.
func provesPassword(hello *protocol.Hello, password string, binding [32]byte) bool {
	proof := hello.NormalPassword
	if len(proof) == 0 {
		proof = hello.Password
	}
	return hmac.Equal(proof, protocol.Prove(password, binding)) || hmac.Equal(proof, protocol.Prove(passwords.Normal(password), binding))
}

func (c *passwordCheck) countGuess(origin netip.Prefix) {
	if c.guesses == nil {
		return
	}
	if c.guesses[origin] == nil {
		if len(c.guesses) >= maxGuessers {
			// Forget half, so that memory stays bounded and nobody can choose whom.
			maps.DeleteFunc(c.guesses, func(netip.Prefix, *rate.Limiter) bool { return len(c.guesses) > maxGuessers/2 })
		}
		c.guesses[origin] = rate.NewLimiter(rate.Every(guessInterval), guessBurst)
	}
	c.guesses[origin].Allow()
}
