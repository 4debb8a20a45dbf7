package tokens

import "sync/atomic"

// Seat is a client.TokenStore for one stay in a game. Until it has a token of its
// own it offers all those in the File, and from then on only its own. So two windows
// or tabs of one name that lose their seats together each get the same one back.
type Seat struct {
	// Kept, unless nil, is called in the background when there is a new token.
	Kept func()

	file  File
	token atomic.Pointer[string]
}

// Seat returns the store for a stay whose token is known, or with "" for a new one.
func (f File) Seat(token string) *Seat {
	s := &Seat{file: f}
	s.token.Store(&token)
	return s
}

// Token returns the seat's own token, or "" before it has one.
func (s *Seat) Token() string { return *s.token.Load() }

// Tokens implements client.TokenStore.
func (s *Seat) Tokens() []string {
	if own := s.Token(); own != "" {
		return []string{own}
	}
	return s.file.Tokens()
}

// Keep implements client.TokenStore.
func (s *Seat) Keep(token string) {
	s.token.Store(&token)
	if s.Kept != nil {
		s.Kept()
	}
	s.file.Keep(token)
}
