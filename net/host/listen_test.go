package host

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"testing"

	"tankwar/net/client"
	"tankwar/net/internal/impair"
	"tankwar/net/protocol"
)

func (p *gathering) listen() string {
	p.Helper()
	addr, err := p.host.Listen("127.0.0.1:0")
	if err != nil {
		p.Fatal(err)
	}
	return addr.String()
}

func (p *gathering) dial(address string, config client.Config) *guest {
	p.Helper()
	return p.add(client.Dial(address, config), nil)
}

func TestJoiningOverTheNetwork(t *testing.T) {
	t.Parallel()
	p := newGathering(t, Config{Name: "Attic", Password: "sesame", Rooms: 2, Seats: 4})
	address := p.listen()
	ada := p.hostPlayer("Ada")
	p.endsWith(p.dial(address, client.Config{Password: "wrong"}), protocol.WrongPassword)
	bob := p.admitted(p.dial(address, client.Config{Names: []string{"Bob"}, Password: "sesame"}))
	browser := p.admitted(p.dial("", client.Config{Password: "sesame", Dial: func(context.Context) (net.Conn, error) {
		ours, theirs := net.Pipe()
		go p.host.ServeConn(ours)
		return theirs, nil
	}}))

	rooms, err := client.ListRooms(t.Context(), address, client.Config{})
	if err != nil || rooms.Name != "Attic" || !rooms.Password || len(rooms.Rooms) != 2 || rooms.Rooms[0].Players != 3 {
		t.Errorf("got the list %+v, %v", rooms, err)
	}

	p.start(ada)
	for g, transport := range map[*guest]string{ada: "memory", bob: "kcp", browser: "tcp"} {
		p.untilPlaying(g)
		p.until("the transport "+transport, func() bool { return g.Network().Transport == transport })
	}
	p.until("Bob's latency", func() bool { return ada.Match().Roster[1].Latency > 0 })
	p.host.Close()
	p.endsWith(bob, protocol.HostClosed)
	p.endsWith(browser, protocol.HostClosed)
}

func TestPortInUse(t *testing.T) {
	address := newGathering(t, Config{}).listen()
	if _, err := newGathering(t, Config{}).host.Listen(address); !errors.Is(err, ErrPortInUse) {
		t.Errorf("got %v, want ErrPortInUse", err)
	}
}

func TestTooManyConnectionsFromOneAddress(t *testing.T) {
	p := newGathering(t, Config{MaxPerIP: 1})
	address := p.listen()
	p.admitted(p.dial(address, client.Config{}))
	p.endsWith(p.dial(address, client.Config{}), protocol.TooManyClients)
}

// A quiet connection may yet recover, so neither the same name nor the token that
// another window has found in the same store takes its seat.
func TestAQuietConnectionKeepsItsSeat(t *testing.T) {
	t.Parallel()
	p := newGathering(t, Config{Seats: 4})
	address := p.listen()
	relay, err := impair.New(netip.MustParseAddrPort(address), 1)
	if err != nil {
		t.Fatal(err)
	}
	defer relay.Close()
	configs := []client.Config{{Names: []string{"Bob"}}, {Names: []string{"Cy"}, Tokens: &wallet{}}}
	ada := p.hostPlayer("Ada")
	owners := []*guest{p.admitted(p.dial(relay.Addr(), configs[0])), p.admitted(p.dial(relay.Addr(), configs[1]))}
	p.join("Di")

	relay.Set(impair.Conditions{Blackout: true})
	p.hears(ada, protocol.Dropped)
	p.hears(ada, protocol.Dropped)
	for _, config := range configs {
		p.endsWith(p.dial(address, config), protocol.RoomFull)
	}
	relay.Set(impair.Conditions{})
	p.hears(ada, protocol.Rejoined)
	p.hears(ada, protocol.Rejoined)
	for _, owner := range owners {
		equal(t, "why an owner is gone", owner.Err(), nil)
	}
}
