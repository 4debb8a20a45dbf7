//go:build !js

package link

import (
	"net"
	"net/netip"
	"sync"
)

// Port is a host's kind of UDP socket, for a server that has no tick at which to poll it.
type Port struct {
	socket socket

	mu     sync.RWMutex
	closed bool
}

// NewPort takes over conn, and calls receive with each datagram, one at a time. The slice is
// valid only during the call.
func NewPort(conn net.PacketConn, receive func(datagram []byte, from netip.AddrPort)) *Port {
	return &Port{socket: newHostSocket(conn, func(a arrival) { receive(a.datagram, a.from.ip) })}
}

// Send never waits. Source is nil, or comes from [SourceControl].
func (p *Port) Send(datagram []byte, to netip.AddrPort, source []byte) {
	p.mu.RLock()
	defer p.mu.RUnlock()
	if !p.closed {
		p.socket.send(datagram, endpoint{ip: to}, source)
	}
}

// Close returns when receive is no longer running.
func (p *Port) Close() {
	p.mu.Lock()
	p.closed = true
	p.mu.Unlock()
	p.socket.close()
}
