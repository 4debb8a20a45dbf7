package link

import (
	"container/list"
	"net"
	"net/netip"
	"sync"
)

// maxHandshakes bounds the connections that have not finished TLS.
const maxHandshakes = 1024

// gate counts connections by origin, and bounds those still in their handshake.
type gate struct {
	perOrigin int // 0 for no limit

	mu         sync.Mutex
	open       map[netip.Prefix]int
	handshakes list.List // of net.Conn, oldest first
}

// Origin returns what per-address limits count: an IPv4 address, or the /64 of a
// global IPv6 address, since one machine can use any address in it. Link-local and
// private IPv6 addresses count singly, because a whole LAN shares their prefix.
func Origin(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	bits := address.BitLen()
	if address.Is6() && address.IsGlobalUnicast() && !address.IsPrivate() {
		bits = 64
	}
	prefix, _ := address.Prefix(bits)
	return prefix
}

// enter counts a connection, unless its origin has too many.
func (g *gate) enter(origin netip.Prefix) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.perOrigin > 0 && g.open[origin] >= g.perOrigin {
		return false
	}
	g.open[origin]++
	return true
}

func (g *gate) leave(origin netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open[origin]--; g.open[origin] == 0 {
		delete(g.open, origin)
	}
}

// beginHandshake makes room by closing the oldest handshake. An honest one takes
// a round trip, so idle connections cannot keep players out.
func (g *gate) beginHandshake(raw net.Conn) (end func()) {
	g.mu.Lock()
	entry := g.handshakes.PushBack(raw)
	var oldest net.Conn
	if g.handshakes.Len() > maxHandshakes {
		oldest = g.handshakes.Remove(g.handshakes.Front()).(net.Conn)
	}
	g.mu.Unlock()
	if oldest != nil {
		oldest.Close()
	}
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.handshakes.Remove(entry)
	}
}
