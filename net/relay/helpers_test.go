package relay

import (
	"errors"
	"net"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/invite"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/xtaci/kcp-go/v5.(*TimedSched).run"))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func expect(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func start(t *testing.T, config Config) *Server {
	s := must(Listen("127.0.0.1:0", config))
	t.Cleanup(s.Close)
	return s
}

// post is a host that has no game: it only hands its guests' streams to the test.
type post struct {
	rendezvous.Post
	guests chan *rendezvous.Guest
	news   chan error
}

func newPost(s *Server, relayKey string) *post {
	p := &post{guests: make(chan *rendezvous.Guest, 8), news: make(chan error, 64)}
	p.Secret = must(rendezvous.NewSecret(s.Addr().String(), relayKey, link.NewKey()))
	p.Serve, p.Changed = func(g *rendezvous.Guest) { p.guests <- g }, func(err error) { p.news <- err }
	return p
}

// heir returns another post with the same secret.
func (p *post) heir(s *Server, door uint16, term int) *post {
	heir := newPost(s, "")
	heir.Secret, heir.Door, heir.Term = p.Secret, door, term
	return heir
}

func (p *post) register(t *testing.T) error {
	registration, err := rendezvous.Register(t.Context(), p.Post)
	if err == nil {
		t.Cleanup(registration.Close)
	}
	return err
}

func registered(t *testing.T, s *Server) *post {
	p := newPost(s, s.config.HostKey)
	if err := p.register(t); err != nil {
		t.Fatal(err)
	}
	return p
}

func knock(t *testing.T, code invite.Code) (net.Conn, error) {
	conn, err := rendezvous.Dial(t.Context(), code.Address)
	if err != nil {
		return nil, err
	}
	t.Cleanup(func() { conn.Close() })
	_, err = rendezvous.Knock(t.Context(), conn, code)
	return conn, err
}

// join returns the two ends of a new guest's stream.
func (p *post) join(t *testing.T) (host *rendezvous.Guest, guest net.Conn) {
	code := p.Secret.Code()
	code.Door = p.Door
	guest = must(knock(t, code))
	host = <-p.guests
	t.Cleanup(func() { host.Close() })
	return host, guest
}
