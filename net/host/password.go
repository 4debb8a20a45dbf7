package host

import (
	"crypto/hmac"
	"net/netip"
	"sync"

	"tankwar/net/internal/link"
	"tankwar/net/internal/passwords"
	"tankwar/net/protocol"
)

// passwordCheck admits those who know the password, and limits guessing. It is safe for concurrent use.
type passwordCheck struct {
	mu       sync.Mutex
	password string
	guesses  passwords.Guesses // nil if there is no limit
}

func newPasswordCheck(config Config) *passwordCheck {
	c := &passwordCheck{password: config.Password}
	if config.MaxPerIP > 0 {
		c.guesses = passwords.Guesses{}
	}
	return c
}

func (c *passwordCheck) set(password string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.password = password
}

func (c *passwordCheck) get() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.password
}

func (c *passwordCheck) required() bool { return c.get() != "" }

// check refuses a hello that does not prove the password.
func (c *passwordCheck) check(from netip.Addr, hello *protocol.Hello, binding [32]byte) *protocol.Error {
	c.mu.Lock()
	defer c.mu.Unlock()
	origin := link.Origin(from)
	switch {
	case c.password == "":
		return nil
	case len(hello.Password) == 0:
		return fatal(protocol.NeedPassword, "This game needs a password.")
	case c.guesses.Spent(origin):
		return fatal(protocol.TooManyTries, "Too many wrong passwords came from your address: wait a minute.")
	case provesPassword(hello, c.password, binding):
		return nil
	}
	c.guesses.Count(origin)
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
