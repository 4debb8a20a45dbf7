package relay

import (
	"net"
	"net/netip"
	"slices"

	"github.com/pion/stun/v4"
	"golang.org/x/time/rate"

	"tankwar/net/internal/link"
)

// The STUN and TURN requests that are answered, for each connection that an address holds.
// Setting up takes about ten. An answer is up to 100 bytes longer than its request.
const (
	requestRate  = 4 // a second
	requestBurst = 40
)

// visitor is an address that holds one end of a guest's connection, or several.
type visitor struct {
	ends     []*end
	requests *rate.Limiter
	source   []byte // which of our addresses it knows us by
}

// welcome opens the sockets to an end's origin, which has reached the relay at local.
func (t *turnServer) welcome(e *end, local netip.Addr) {
	v := t.visitors[e.origin]
	if v == nil {
		v = new(visitor)
		t.visitors[e.origin] = v
	}
	v.ends = append(v.ends, e)
	v.requests = rate.NewLimiter(rate.Limit(requestRate*len(v.ends)), requestBurst*len(v.ends))
	if local.IsValid() {
		v.source = link.SourceControl(local)
	}
}

// seeOff undoes welcome.
func (t *turnServer) seeOff(e *end) {
	v := t.visitors[e.origin]
	if v.ends = slices.DeleteFunc(v.ends, func(other *end) bool { return other == e }); len(v.ends) == 0 {
		delete(t.visitors, e.origin)
	}
	v.requests.SetLimit(rate.Limit(requestRate * len(v.ends)))
}

// maxUnread is how many datagrams may wait for pion. More are lost.
const maxUnread = 1024

// socket is one of the relay's UDP sockets, as pion sees it. A source address can be forged,
// so it lets in only visitors' datagrams: a stranger's costs no memory and gets no answer.
type socket struct {
	*mailbox
	port     *link.Port
	server   *turnServer
	wildcard bool // it is bound to every address of the machine
}

func newSocket(conn net.PacketConn, t *turnServer) *socket {
	s := &socket{mailbox: newMailbox(conn.LocalAddr().(*net.UDPAddr), maxUnread), server: t}
	s.wildcard = s.address.IP.IsUnspecified()
	s.port = link.NewPort(conn, s.receive)
	return s
}

func (s *socket) receive(datagram []byte, from netip.AddrPort) {
	if s.server.shortcut(datagram, from) {
		return
	}
	if !s.admits(datagram, from) || !s.put(datagram, net.UDPAddrFromAddrPort(from)) {
		s.server.counts.rejectedDatagrams.Add(1)
	}
}

func (s *socket) Close() error {
	s.port.Close()
	return s.mailbox.Close()
}

func (s *socket) admits(datagram []byte, from netip.AddrPort) bool {
	s.server.mu.RLock()
	defer s.server.mu.RUnlock()
	v := s.server.visitors[link.Origin(from.Addr())]
	return v != nil && (!isRequest(datagram) || v.requests.Allow())
}

// isRequest reports whether a datagram is STUN that may get an answer.
func isRequest(datagram []byte) bool {
	if !stun.IsMessage(datagram) {
		return false
	}
	var kind stun.MessageType
	kind.ReadValue(uint16(datagram[0])<<8 | uint16(datagram[1]))
	return kind.Class != stun.ClassIndication
}

func (s *socket) WriteTo(datagram []byte, to net.Addr) (int, error) {
	s.send(datagram, addrPort(to))
	return len(datagram), nil
}

// send goes out from the address that the visitor dialled, or its router would not know the
// datagram for an answer.
func (s *socket) send(datagram []byte, to netip.AddrPort) {
	var source []byte
	s.server.mu.RLock()
	if v := s.server.visitors[link.Origin(to.Addr())]; v != nil && s.wildcard {
		source = v.source
	}
	s.server.mu.RUnlock()
	s.port.Send(datagram, to, source)
}
