//go:build !js

package link

import (
	"encoding/binary"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
)

// hub is a listener's datagram side. It finds a datagram's peer by the id in front,
// so a stranger's costs one map look-up, no memory, and gets no answer.
type hub struct {
	sockets  []socket
	wildcard bool // the sockets are bound to every address of the machine
	rejected atomic.Uint64

	mu    sync.RWMutex
	peers map[uint32]*kcpPath
}

// newHub takes over conns.
func newHub(conns []net.PacketConn) *hub {
	h := &hub{peers: map[uint32]*kcpPath{}}
	for _, conn := range conns {
		h.wildcard = h.wildcard || addrPort(conn.LocalAddr()).Addr().IsUnspecified()
		h.sockets = append(h.sockets, newHostSocket(conn, h.receive))
	}
	return h
}

func (h *hub) receive(a arrival) {
	var peer *kcpPath
	if len(a.datagram) >= sealOverhead {
		h.mu.RLock()
		peer = h.peers[binary.BigEndian.Uint32(a.datagram)]
		h.mu.RUnlock()
	}
	if peer == nil || !peer.receive(a) {
		h.rejected.Add(1)
	}
}

// open gives a client an id and a KCP session.
func (h *hub) open(c *Conn, _ uint32) datagramPath {
	// A host with several addresses must answer from the one that was dialled, or
	// the client's socket and firewall will not know the answer for one.
	var source []byte
	if local := addrPort(c.wire.LocalAddr()).Addr(); h.wildcard && local.IsValid() {
		source = SourceControl(local)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	id := rand.Uint32() // no secret: it is on the wire in the clear
	for id == 0 || h.peers[id] != nil {
		id = rand.Uint32()
	}
	path := newKCPPath(c, id, Origin(c.remote.Addr()))
	path.source = source
	path.release = func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.peers, id)
	}
	h.peers[id] = path
	return path
}

func (h *hub) poll() {
	for _, s := range h.sockets {
		s.poll()
	}
}

func (h *hub) close() {
	for _, s := range h.sockets {
		s.close()
	}
}

// openUDP starts a client's KCP session, under the id that the host has given it.
func (p Path) openUDP(c *Conn, peer uint32) datagramPath {
	host := p.Host
	if connected, ok := p.Datagrams.(net.Conn); ok && host == nil {
		host = connected.RemoteAddr()
	}
	ip := addrPort(host)
	path := newKCPPath(c, peer, Origin(ip.Addr()))
	path.mu.Lock() // a datagram may arrive at once
	defer path.mu.Unlock()
	s := newSocket(p.Datagrams, func(a arrival) { path.receive(a) })
	path.to, path.release = endpoint{via: s, ip: ip, addr: host}, s.close
	return path
}

// openUDP starts a KCP session on whatever way the scout will find. No other link shares
// that way, so a host need not choose the id with care.
func (s *scouting) openUDP(c *Conn, peer uint32) datagramPath {
	if c.isHost {
		peer = rand.Uint32() | 1
	}
	path := newKCPPath(c, peer, netip.Prefix{})
	way := new(scoutedWay)
	way.start(way.write)
	path.to = endpoint{via: way}
	path.release = func() {
		s.close()
		way.close()
	}
	s.start(c, ScoutEnd{
		Receive: func(datagram []byte) { path.receive(arrival{datagram: datagram, from: endpoint{via: way}}) },
		SendBy: func(send func([]byte), bypassesRelay bool) {
			way.sender.Store(&send)
			c.Bypass(bypassesRelay)
			path.resendNow()
		},
	})
	return path
}

// scoutedWay is a socket that sends as a [Scout] has last said.
type scoutedWay struct {
	departures
	sender atomic.Pointer[func([]byte)]
}

func (w *scoutedWay) write(d departure) {
	if send := w.sender.Load(); send != nil && *send != nil {
		(*send)(d.datagram)
	}
}

func (*scoutedWay) poll()    {}
func (w *scoutedWay) close() { w.stop() }
