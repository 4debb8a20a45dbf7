//go:build !js

package link

import (
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// socketBuffer holds a burst from some thousands of peers. The system may grant less.
const socketBuffer = 4 << 20

// arrival is a datagram as it comes off a socket.
type arrival struct {
	datagram []byte
	from     netip.AddrPort
	waited   time.Duration // in the socket, where that is known
}

// hub is a listener's UDP side. It finds a datagram's peer by the id in front, so
// a stranger's costs one map look-up, no memory, and gets no answer.
type hub struct {
	v4, v6   *socket // nil for a family that is not served
	wildcard bool
	rejected atomic.Uint64

	mu    sync.RWMutex
	peers map[uint32]*kcpPath
}

// listenUDP opens a socket for each IP family that a TCP listener on this
// address serves.
func listenUDP(address netip.AddrPort) (*hub, error) {
	h := &hub{wildcard: address.Addr().IsUnspecified(), peers: map[uint32]*kcpPath{}}
	var err error
	if address.Addr().Is6() {
		if h.v6, err = h.listen("udp6", address); err != nil {
			return nil, err
		}
		if !h.wildcard {
			return h, nil
		}
		address = netip.AddrPortFrom(netip.IPv4Unspecified(), address.Port())
	}
	if h.v4, err = h.listen("udp4", address); err != nil {
		h.close()
		return nil, err
	}
	return h, nil
}

func (h *hub) listen(network string, address netip.AddrPort) (*socket, error) {
	conn, err := net.ListenUDP(network, net.UDPAddrFromAddrPort(address))
	if err != nil {
		return nil, err
	}
	_ = conn.SetReadBuffer(socketBuffer)
	_ = conn.SetWriteBuffer(socketBuffer)
	return newSocket(conn, h.receive)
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
func (h *hub) open(c *Conn, _ uint32) (datagramPath, error) {
	// A host with several addresses must answer from the one that was dialled, or
	// the client's socket and firewall will not know the answer for one.
	local := addrPort(c.wire.LocalAddr()).Addr()
	var to destination
	if h.wildcard {
		to.source = sourceControl(local)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	id := rand.Uint32() // no secret: it is on the wire in the clear
	for id == 0 || h.peers[id] != nil {
		id = rand.Uint32()
	}
	path, err := newKCPPath(c, id, to, h.send)
	if err != nil {
		return nil, err
	}
	path.release = func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.peers, id)
	}
	h.peers[id] = path
	return path, nil
}

// send goes to an address that a datagram came from, so its socket exists.
func (h *hub) send(datagram []byte, to destination) {
	if to.remote.Addr().Is4() {
		h.v4.send(datagram, to)
	} else {
		h.v6.send(datagram, to)
	}
}

func (h *hub) poll()  { h.eachSocket((*socket).poll) }
func (h *hub) close() { h.eachSocket((*socket).close) }

func (h *hub) eachSocket(do func(*socket)) {
	for _, s := range []*socket{h.v4, h.v6} {
		if s != nil {
			do(s)
		}
	}
}

// dialUDP opens a client's socket to the address and port of its TCP connection.
func dialUDP(c *Conn, peer uint32) (datagramPath, error) {
	conn, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(c.remote))
	if err != nil {
		return nil, err
	}
	send := func(datagram []byte, _ destination) { _, _ = conn.Write(datagram) }
	path, err := newKCPPath(c, peer, destination{remote: c.remote}, send)
	if err != nil {
		conn.Close()
		return nil, err
	}
	var reader sync.WaitGroup
	path.release = func() {
		conn.Close()
		reader.Wait()
	}
	reader.Go(func() { readDatagrams(conn, func(a arrival) { path.receive(a) }) })
	return path, nil
}

// readDatagrams returns when conn is closed. Any other error, such as the report
// of a closed port, is about one datagram and passes.
func readDatagrams(conn *net.UDPConn, receive func(arrival)) {
	buf := make([]byte, maxDatagram+1)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(buf)
		if err == nil || n == len(buf) { // Windows fails a read that it cuts short, and that datagram counts too
			receive(arrival{datagram: buf[:n], from: from})
		} else if errors.Is(err, net.ErrClosed) {
			return
		}
	}
}
