package relay

import (
	"bytes"
	"context"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

func startHost(t *testing.T, s *Server, config host.Config) (*host.Host, invite.Code) {
	config.Setup.Mode = game.Deathmatch
	h := must(host.New(config))
	t.Cleanup(h.Close)
	must(h.Listen("127.0.0.1:0"))
	return h, must(h.Invite(t.Context(), s.Addr().String(), ""))
}

// play returns a client that has joined, or failed to.
func play(t *testing.T, target string, config client.Config) *client.Client {
	c := client.Dial(target, config)
	t.Cleanup(func() {
		c.Close()
		<-c.Done()
	})
	await(t, c, "joining", func() bool { return c.State() != client.Connecting })
	return c
}

func await(t *testing.T, c *client.Client, what string, done func() bool) {
	t.Helper()
	eventually(t, what, func() bool {
		c.Update()
		return done()
	})
}

func expectEnd(t *testing.T, c *client.Client, want protocol.Code) {
	t.Helper()
	if await(t, c, "the end", func() bool { return c.State() == client.Closed }); c.Err().Code != want {
		t.Errorf("it ended with %s (%v), want %s", c.Err().Code, c.Err(), want)
	}
}

// tapped is a guest's stream as the relay sees it, from any address.
type tapped struct {
	net.Conn
	from netip.Addr
	mu   *sync.Mutex
	seen *bytes.Buffer
}

func (c tapped) RemoteAddr() net.Addr { return net.TCPAddrFromAddrPort(netip.AddrPortFrom(c.from, 7)) }

func (c tapped) note(data []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.seen.Write(data)
}

func (c tapped) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.note(p[:n])
	return n, err
}

func (c tapped) Write(p []byte) (int, error) {
	c.note(p)
	return c.Conn.Write(p)
}

// from returns the means to reach the relay in memory, as if from an address, and what it sees there.
func from(s *Server, address string) (config client.Config, seen func() string) {
	tap := tapped{from: netip.MustParseAddr(address), mu: new(sync.Mutex), seen: new(bytes.Buffer)}
	config.Dial = func(context.Context) (net.Conn, error) {
		near, far := net.Pipe()
		end := tap
		end.Conn = far
		go s.ServeGuest(end)
		return near, nil
	}
	return config, func() string {
		tap.mu.Lock()
		defer tap.mu.Unlock()
		return tap.seen.String()
	}
}

func TestTheRelayCannotReadAGame(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	_, code := startHost(t, s, host.Config{Name: "SECRET", Password: "SECRET"})
	config, seen := from(s, "198.18.0.1")
	config.Names, config.Password = []string{"SECRET"}, "SECRET"
	c := play(t, code.Link(), config)
	c.Say("SECRET")
	await(t, c, "chat", func() bool {
		return slices.ContainsFunc(c.Log(), func(l client.Line) bool { return l.Text == "SECRET" })
	})
	if n := c.Network(); n.Path != "relay" || n.Transport != "tcp" {
		t.Errorf("%+v", n)
	}
	if all := seen(); !strings.Contains(all, `"guest"`) || strings.Contains(all, "SECRET") || strings.Contains(all, "VK_CONN") {
		t.Errorf("the relay saw %q", all)
	}
}

func TestBansAndLimitsGoByTheGuestsOwnAddress(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	_, code := startHost(t, s, host.Config{MaxPerIP: 2})
	join := func(address string) *client.Client {
		config, _ := from(s, address)
		config.Names = []string{address}
		return play(t, code.String(), config)
	}
	leader, rude := join("198.18.0.1"), join("198.18.0.2")
	join("198.18.0.1")
	expectEnd(t, join("198.18.0.1"), protocol.TooManyClients)
	leader.Kick(rude.Me().ID)
	expectEnd(t, rude, protocol.Kicked)
	expectEnd(t, join("198.18.0.2"), protocol.Kicked)
	if c := join("198.18.0.3"); c.State() != client.Connected {
		t.Errorf("a stranger was refused: %v", c.Err())
	}
}

func TestEachWayOfFailingHasItsSentence(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	h, code := startHost(t, s, host.Config{})
	expectEnd(t, play(t, code.String()[1:], client.Config{}), protocol.InviteTypo)

	// A relay that sends the guest to a host of its own choosing.
	p := registered(t, s)
	impostor := must(link.Serve(must(net.Listen("tcp", "127.0.0.1:0")), nil, link.Config{}))
	defer impostor.Close()
	go func() { impostor.AdoptRelayed(<-p.guests, func(*link.Conn) {}) }()
	expectEnd(t, play(t, p.Secret.Code().String(), client.Config{}), protocol.InviteImpostor)
	expectEnd(t, play(t, invite.Code{Address: impostor.Addr().String(), Direct: true, Pin: code.Pin}.String(), client.Config{}), protocol.InviteImpostor)

	go func() { (<-p.guests).Close() }()
	expectEnd(t, play(t, p.Secret.Code().String(), client.Config{}), protocol.InviteUnanswered)

	stays := play(t, code.String(), client.Config{})
	h.Uninvite()
	expectEnd(t, play(t, code.String(), client.Config{}), protocol.InviteExpired)
	if _, online := h.Invitation(); online || stays.State() != client.Connected {
		t.Errorf("online: %v; the earlier guest: %v", online, stays.Err())
	}
	_, err := h.Invite(t.Context(), "https://relay", "")
	expect(t, "a link for an address", err, rendezvous.ErrBadRelay)
}

func TestLastWordsArriveWithNoRelay(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	h, code := startHost(t, s, host.Config{})
	stays, leaves := play(t, code.String(), client.Config{}), play(t, code.String(), client.Config{})
	for _, c := range []*client.Client{stays, leaves} {
		await(t, c, "a direct path", func() bool { return c.Network().Path == "direct" })
		own := c.Me().Name + " has it at both ends"
		c.Say(own)
		await(t, c, "chat", func() bool { return slices.ContainsFunc(c.Log(), func(l client.Line) bool { return l.Text == own }) })
	}
	s.Close()
	leaves.Close()
	await(t, stays, "the other's goodbye", func() bool {
		return len(stays.Lobby().Players) == 1 && stays.Log()[len(stays.Log())-1].Code == protocol.Left
	})
	h.Close()
	expectEnd(t, stays, protocol.HostClosed)
}
