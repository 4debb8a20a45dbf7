package relay

import (
	"net"
	"slices"
)

const (
	// firstPort is the lowest of an allocation's made-up ports. They need differ only
	// between the two ends of one guest's connection.
	firstPort = 49152
	// maxQueued is how many datagrams may wait in an allocation. More are lost.
	maxQueued = 256
)

// allocation is what pion takes for the socket of a TURN allocation.
type allocation struct {
	*mailbox
	server  *turnServer
	end     *end
	channel channel // guarded by server.mu
}

func newAllocation(t *turnServer, e *end) *allocation {
	port := firstPort
	for onPort(e.allocations, port) != nil || onPort(e.peer.allocations, port) != nil {
		port++
	}
	return &allocation{mailbox: newMailbox(&net.UDPAddr{IP: e.relayed.AsSlice(), Port: port}, maxQueued), server: t, end: e}
}

func onPort(allocations []*allocation, port int) *allocation {
	for _, a := range allocations {
		if a.address.Port == port {
			return a
		}
	}
	return nil
}

// WriteTo hands a datagram to the other end's allocation at that address, if there is one.
func (a *allocation) WriteTo(data []byte, address net.Addr) (int, error) {
	t, to := a.server, address.(*net.UDPAddr)
	t.mu.RLock()
	peer := onPort(a.end.peer.allocations, to.Port)
	t.mu.RUnlock()
	if peer != nil && peer.address.IP.Equal(to.IP) && a.end.share.allows(len(data)+packetCost) && peer.put(data, a.address) {
		t.counts.datagramBytes.Add(uint64(len(data)))
	} else {
		t.counts.rejectedDatagrams.Add(1)
	}
	return len(data), nil
}

func (a *allocation) Close() error {
	a.server.mu.Lock()
	defer a.server.mu.Unlock()
	a.end.allocations = slices.DeleteFunc(a.end.allocations, func(other *allocation) bool { return other == a })
	return a.mailbox.Close()
}
