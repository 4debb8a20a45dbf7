package relay

import (
	"bytes"
	"errors"
	"net"
	"slices"
	"sync"
	"time"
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
	server  *turnServer
	end     *end
	address *net.UDPAddr
	queue   chan *datagram
	closed  chan struct{}
	closing sync.Once

	channel channel // guarded by server.mu
}

type datagram struct {
	data []byte
	from net.Addr
}

func newAllocation(t *turnServer, e *end) *allocation {
	port := firstPort
	for onPort(e.allocations, port) != nil || onPort(e.peer.allocations, port) != nil {
		port++
	}
	return &allocation{
		server: t, end: e, address: &net.UDPAddr{IP: e.relayed.AsSlice(), Port: port},
		queue: make(chan *datagram, maxQueued), closed: make(chan struct{}),
	}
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
	if peer != nil && peer.address.IP.Equal(to.IP) && a.end.share.allows(len(data)+packetCost) {
		select {
		case peer.queue <- &datagram{bytes.Clone(data), a.address}:
			t.counts.datagramBytes.Add(uint64(len(data)))
			return len(data), nil
		default:
		}
	}
	t.counts.rejectedDatagrams.Add(1)
	return len(data), nil
}

func (a *allocation) ReadFrom(buf []byte) (int, net.Addr, error) {
	select {
	case d := <-a.queue:
		return copy(buf, d.data), d.from, nil
	case <-a.closed:
		return 0, nil, net.ErrClosed
	}
}

func (a *allocation) Close() error {
	a.closing.Do(func() {
		close(a.closed)
		a.server.mu.Lock()
		defer a.server.mu.Unlock()
		a.end.allocations = slices.DeleteFunc(a.end.allocations, func(other *allocation) bool { return other == a })
	})
	return nil
}

func (a *allocation) LocalAddr() net.Addr            { return a.address }
func (*allocation) SetDeadline(time.Time) error      { return errors.ErrUnsupported }
func (*allocation) SetReadDeadline(time.Time) error  { return errors.ErrUnsupported }
func (*allocation) SetWriteDeadline(time.Time) error { return errors.ErrUnsupported }
