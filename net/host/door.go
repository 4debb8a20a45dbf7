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

// door checks passwords. It is safe for concurrent use.
type door struct {
	mu       sync.Mutex
	password string
	guesses  map[netip.Prefix]*rate.Limiter // nil if there is no limit
}

func newDoor(config Config) *door {
	d := &door{password: config.Password}
	if config.MaxPerIP > 0 {
		d.guesses = map[netip.Prefix]*rate.Limiter{}
	}
	return d
}

func (d *door) setPassword(password string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.password = password
}

func (d *door) locked() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.password != ""
}

// check refuses a hello that does not prove the password. Past the limit it refuses
// the right one too, or else guessing could go on.
func (d *door) check(from netip.Addr, hello *protocol.Hello, binding [32]byte) *protocol.Error {
	d.mu.Lock()
	defer d.mu.Unlock()
	origin := link.Origin(from)
	switch guesses := d.guesses[origin]; {
	case d.password == "":
		return nil
	case len(hello.Password) == 0:
		return fatal(protocol.NeedPassword, "This game needs a password.")
	case guesses != nil && guesses.Tokens() < 1:
		return fatal(protocol.TooManyTries, "Too many wrong passwords came from your address: wait a minute.")
	case provesPassword(hello, d.password, binding):
		return nil
	}
	d.countGuess(origin)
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

func (d *door) countGuess(origin netip.Prefix) {
	if d.guesses == nil {
		return
	}
	if d.guesses[origin] == nil {
		if len(d.guesses) >= maxGuessers {
			// Forget half, so that memory stays bounded and nobody can choose whom.
			maps.DeleteFunc(d.guesses, func(netip.Prefix, *rate.Limiter) bool { return len(d.guesses) > maxGuessers/2 })
		}
		d.guesses[origin] = rate.NewLimiter(rate.Every(guessInterval), guessBurst)
	}
	d.guesses[origin].Allow()
}
