package link

import (
	"bytes"
	"errors"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/impair"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/xtaci/kcp-go/v5.(*TimedSched).run"))
}

// end is one end of a link, with all that it has received.
type end struct {
	*Conn
	mu  sync.Mutex
	got received
}

type received struct {
	lines, events, states [][]byte
	switches              []Transport
	err                   error
}

// pump reads a link until it fails. The link is closed when the test ends.
func pump(t testing.TB, c *Conn) *end {
	e := &end{Conn: c}
	note := func(change func()) {
		e.mu.Lock()
		defer e.mu.Unlock()
		change()
	}
	keep := func(list *[][]byte) func([]byte) {
		return func(b []byte) { note(func() { *list = append(*list, bytes.Clone(b)) }) }
	}
	c.Handle(Handler{
		State:    keep(&e.got.states),
		Event:    keep(&e.got.events),
		Switched: func(to Transport) { note(func() { e.got.switches = append(e.got.switches, to) }) },
	})
	go func() {
		for {
			line, err := c.ReadLine()
			if err != nil {
				note(func() { e.got.err = err })
				return
			}
			keep(&e.got.lines)(line)
		}
	}()
	t.Cleanup(c.Close)
	return e
}

func (e *end) received() received {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.got
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(40 * time.Second); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never happened: %s", what)
		}
	}
}

func (e *end) awaitTransport(t testing.TB, want Transport) {
	t.Helper()
	eventually(t, "a switch to "+want.String(), func() bool {
		switches := e.received().switches
		return len(switches) > 0 && switches[len(switches)-1] == want
	})
}

func (e *end) awaitError(t testing.TB, want error) {
	t.Helper()
	eventually(t, "the link's end", func() bool { return e.received().err != nil })
	if err := e.received().err; !errors.Is(err, want) {
		t.Fatalf("the link ended with %q, want %q", err, want)
	}
}

// awaitState sends a message as state until it arrives.
func awaitState(t testing.TB, from, to *end, message string) {
	t.Helper()
	eventually(t, "state "+message, func() bool {
		from.SendState([]byte(message))
		time.Sleep(10 * time.Millisecond)
		return contains(to.received().states, message)
	})
}

func contains(list [][]byte, message string) bool {
	return slices.ContainsFunc(list, func(b []byte) bool { return string(b) == message })
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func listen(t testing.TB, address string, config Config) *Listener {
	streams, datagrams, err := direct.Listen(address)
	l := must(Serve(must(streams, err), datagrams, config))
	t.Cleanup(l.Close)
	return l
}

// pathTo opens real sockets to an address.
func pathTo(t testing.TB, address string) Path {
	stream, datagrams, err := direct.Dial(t.Context(), address)
	return Path{Stream: must(stream, err), Datagrams: datagrams}
}

// sink is a socket that hands what is sent to a function.
type sink func(datagram []byte)

func (s sink) send(datagram []byte, _ endpoint, _ []byte) { s(datagram) }
func (sink) poll()                                        {}
func (sink) close()                                       {}

// sinkPath returns a KCP session whose peer is at 127.0.0.1:1, behind a sink.
func sinkPath(c *Conn, peer uint32, send sink) *kcpPath {
	to := endpoint{via: send, ip: netip.MustParseAddrPort("127.0.0.1:1")}
	path := newKCPPath(c, peer, Origin(to.ip.Addr()))
	path.to, path.release = to, func() {}
	return path
}

// connect joins and admits one client.
func connect(t testing.TB, l *Listener, path Path) (host, client *end) {
	client = pump(t, must(Connect(t.Context(), path)))
	host = pump(t, must(l.Accept()))
	host.Admit()
	return host, client
}

func relayTo(t testing.TB, l *Listener) *impair.Relay {
	relay := must(impair.New(l.Addr(), 1))
	t.Cleanup(relay.Close)
	return relay
}

// relayed returns a link that is on KCP, through a clean relay.
func relayed(t testing.TB) (host, client *end, relay *impair.Relay) {
	l := listen(t, "127.0.0.1:0", Config{})
	relay = relayTo(t, l)
	host, client = connect(t, l, pathTo(t, relay.Addr()))
	awaitBoth(t, host, client, KCP)
	return host, client, relay
}

func awaitBoth(t testing.TB, host, client *end, want Transport) {
	t.Helper()
	host.awaitTransport(t, want)
	client.awaitTransport(t, want)
}
