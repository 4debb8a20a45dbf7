package relay

import (
	"bytes"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/pion/logging"
	"github.com/pion/stun/v4"
	"github.com/pion/turn/v5"

	"tankwar/net/internal/rendezvous"
)

func udpSocket(t *testing.T) net.PacketConn {
	socket := must(net.ListenPacket("udp", "127.0.0.1:0"))
	t.Cleanup(func() { socket.Close() })
	return socket
}

func turnClient(t *testing.T, s *Server, ticket rendezvous.Ticket) *turn.Client {
	client := must(turn.NewClient(&turn.ClientConfig{
		Conn: udpSocket(t), TURNServerAddr: s.Addr().String(), Username: ticket.User, Password: ticket.Password,
		LoggerFactory: &logging.DefaultLoggerFactory{},
	}))
	expect(t, "listening", client.Listen(), nil)
	t.Cleanup(client.Close)
	return client
}

func allocate(t *testing.T, s *Server, ticket rendezvous.Ticket) net.PacketConn {
	allocation := must(turnClient(t, s, ticket).Allocate())
	t.Cleanup(func() { allocation.Close() })
	return allocation
}

// receive returns the next datagram, or "" if none comes in so long.
func receive(conn net.PacketConn, patience time.Duration) string {
	buf := make([]byte, 1500)
	_ = conn.SetReadDeadline(time.Now().Add(patience))
	n, _, _ := conn.ReadFrom(buf)
	return string(buf[:n])
}

// exchange sends from one allocation to another until that arrives. Nothing else may.
func exchange(t *testing.T, from, to net.PacketConn, text string) {
	t.Helper()
	eventually(t, text+" arriving", func() bool {
		must(from.WriteTo([]byte(text), to.LocalAddr()))
		got := receive(to, 50*time.Millisecond)
		if got == "astray" {
			t.Error("a datagram went astray")
		}
		return got == text
	})
}

// pair returns the allocations at the two ends of a new guest, once they use the shortcut.
func pair(t *testing.T, s *Server, p *post) (host, guest net.PacketConn) {
	stream, _ := p.join(t)
	host, guest = allocate(t, s, stream.Ours), allocate(t, s, stream.Theirs)
	must(guest.WriteTo(nil, host.LocalAddr())) // which permits the answer
	exchange(t, host, guest, "down")
	eventually(t, "two channels", func() bool {
		s.turn.mu.RLock()
		defer s.turn.mu.RUnlock()
		e := s.turn.ends[stream.Ours.User]
		return e.allocations[0].channel.via != nil && e.peer.allocations[0].channel.via != nil
	})
	return host, guest
}

func TestAnAllocationReachesOnlyItsOwnPeer(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	p := registered(t, s)
	host, guest := pair(t, s, p)
	otherHost, otherGuest := pair(t, s, p)

	// This one is a real socket at the relay's own address, for which there is a permission.
	bystander := udpSocket(t)
	must(guest.WriteTo([]byte("astray"), bystander.LocalAddr()))
	if _, err := guest.WriteTo([]byte("astray"), &net.UDPAddr{IP: net.IPv4(127, 0, 0, 2), Port: bystander.LocalAddr().(*net.UDPAddr).Port}); err == nil {
		t.Error("another address was permitted")
	}
	must(otherGuest.WriteTo([]byte("astray"), otherGuest.LocalAddr())) // the same made-up address as guest's
	exchange(t, guest, host, "up")
	exchange(t, host, guest, "down again")
	exchange(t, otherGuest, otherHost, "the other's")
	if got := receive(bystander, 50*time.Millisecond); got != "" {
		t.Errorf("a bystander got %q", got)
	}
}

func TestATicketBuysLittleAndEndsWithItsStream(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	p := registered(t, s)
	p.join(t) // keeps this address a visitor
	host, guest := p.join(t)
	refused := func(what string, ticket rendezvous.Ticket) {
		if allocation, err := turnClient(t, s, ticket).Allocate(); err == nil {
			allocation.Close()
			t.Errorf("an allocation for %s", what)
		}
	}
	refused("a wrong password", rendezvous.Ticket{User: host.Theirs.User, Password: "guess"})
	if _, err := turnClient(t, s, host.Theirs).AllocateTCP(); err == nil {
		t.Error("an allocation for TCP")
	}
	elsewhere := &turn.RequestAttributes{Username: host.Theirs.User, SrcAddr: net.UDPAddrFromAddrPort(netip.MustParseAddrPort("198.18.0.1:7"))}
	if _, _, ok := s.turn.authenticate(elsewhere); ok {
		t.Error("the ticket holds at another address")
	}
	for range maxAllocations {
		allocate(t, s, host.Theirs)
	}
	refused("a ticket that has had its share", host.Theirs)
	host.Close()
	guest.Close()
	eventually(t, "the stream's end", func() bool { return s.Stats().Guests == 1 })
	refused("a stream that has ended", host.Ours)
}

func TestDatagramsAreHeldToTheirRate(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	host, guest := pair(t, s, registered(t, s))
	began, before, large := time.Now(), s.Stats().RejectedDatagrams, bytes.Repeat([]byte{'x'}, 1400)
	eventually(t, "datagrams over the limit", func() bool {
		for range 200 {
			must(guest.WriteTo(large, host.LocalAddr()))
		}
		return s.Stats().RejectedDatagrams > before
	})
	if got, most := s.Stats().DatagramBytes, guestBurst+guestRate*(time.Since(began).Seconds()+1); float64(got) > most {
		t.Errorf("%d bytes were carried", got)
	}
}

func TestAStrangerGetsNoAnswerAndAVisitorFew(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	p := registered(t, s)
	socket, to := udpSocket(t), net.UDPAddrFromAddrPort(addrPort(s.Addr()))
	binding := stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw
	questions := [][]byte{binding, stun.MustBuild(stun.TransactionID, stun.NewType(stun.MethodAllocate, stun.ClassRequest)).Raw, {0x40, 0, 0, 0}, {1}, nil}
	for _, question := range questions {
		must(socket.WriteTo(question, to))
	}
	eventually(t, "all being rejected", func() bool { return s.Stats().RejectedDatagrams == uint64(len(questions)) })
	if got := receive(socket, 50*time.Millisecond); got != "" {
		t.Fatalf("a stranger got %q", got)
	}

	began := time.Now()
	p.join(t) // both ends are at this address
	const asked = 5 * requestBurst
	for range asked {
		must(socket.WriteTo(binding, to))
	}
	answers := 0
	eventually(t, "each being answered or rejected", func() bool {
		for receive(socket, time.Millisecond) != "" {
			answers++
		}
		return answers+int(s.Stats().RejectedDatagrams)-len(questions) == asked
	})
	if most := 2 * (requestBurst + requestRate*time.Since(began).Seconds()); answers == 0 || float64(answers) > most {
		t.Errorf("%d answers", answers)
	}
}
