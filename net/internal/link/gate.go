package link

import (
	"container/list"
	"net"
	"net/netip"
	"sync"
)

// maxJoining bounds the connections that the host has not yet admitted.
const maxJoining = 1024

// gate counts connections by origin, and bounds those that are still joining.
type gate struct {
	perOrigin int // 0 for no limit

	mu      sync.Mutex
	open    map[netip.Prefix]int
	joining list.List // of net.Conn, oldest first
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

// beginJoining makes room by closing the oldest joiner. An honest one takes two
// round trips, so idle connections cannot keep players out. The caller calls end
// once or more.
func (g *gate) beginJoining(raw net.Conn) (end func()) {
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
