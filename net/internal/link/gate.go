package link

import (
	"container/list"
	"net"
	"net/netip"
	"sync"
)

// maxJoining bounds the connections that the host has not yet admitted.
const maxJoining = 1024

// Gate counts connections by origin, and bounds those that are still joining.
type Gate struct {
	PerOrigin int // 0 for no limit

	mu      sync.Mutex
	open    map[netip.Prefix]int
	joining list.List // of net.Conn, oldest first
}

// Enter counts a connection, unless its origin has too many.
func (g *Gate) Enter(origin netip.Prefix) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.PerOrigin > 0 && g.open[origin] >= g.PerOrigin {
		return false
	}
	if g.open == nil {
		g.open = map[netip.Prefix]int{}
	}
	g.open[origin]++
	return true
}

// Leave undoes an Enter that succeeded.
func (g *Gate) Leave(origin netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open[origin]--; g.open[origin] == 0 {
		delete(g.open, origin)
	}
}

// BeginJoining makes room by closing the oldest joiner. An honest one takes two
// round trips, so idle connections cannot keep players out. The caller calls end
// once or more.
func (g *Gate) BeginJoining(raw net.Conn) (end func()) {
	g.mu.Lock()
	entry := g.joining.PushBack(raw)
	var oldest net.Conn
	if g.joining.Len() > maxJoining {
		oldest = g.joining.Remove(g.joining.Front()).(net.Conn)
	}
	g.mu.Unlock()
	if oldest != nil {
		oldest.Close()
	}
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		g.joining.Remove(entry)
	}
}
