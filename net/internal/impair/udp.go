package impair

import (
	"bytes"
	"errors"
	"net"
	"net/netip"
	"time"
)

func (r *Relay) forwardUp() {
	readEach(r.udp, func(datagram []byte, client netip.AddrPort) {
		if port := r.port(client); port != nil {
			r.pass(Up, datagram, func() { _, _ = port.Write(datagram) })
		}
	})
}

// port returns the socket that stands for a client, or nil if there can be none.
func (r *Relay) port(client netip.AddrPort) *net.UDPConn {
	r.mu.Lock()
	defer r.mu.Unlock()
	if port := r.ports[client]; port != nil || r.ctx.Err() != nil {
		return port
	}
	port, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(r.host))
	if err != nil {
		return nil
	}
	r.ports[client] = port
	r.workers.Go(func() {
		readEach(port, func(datagram []byte, _ netip.AddrPort) {
			r.pass(Down, datagram, func() { _, _ = r.udp.WriteToUDPAddrPort(datagram, client) })
		})
	})
	return port
}

// pass calls deliver for each copy of a datagram, when it is due.
func (r *Relay) pass(way Direction, datagram []byte, deliver func()) {
	r.mu.Lock()
	if r.tap != nil {
		r.tap("udp", way, datagram)
	}
	delays := r.conditions.datagramDelays(way, r.dice)
	if most := r.conditions.MaxDatagram; most > 0 && len(datagram) > most {
		delays = nil
	}
	r.mu.Unlock()
	for _, delay := range delays {
		if delay == 0 {
			deliver()
		} else {
			time.AfterFunc(delay, deliver)
		}
	}
}

func readEach(conn *net.UDPConn, each func(datagram []byte, from netip.AddrPort)) {
	buf := make([]byte, 2048)
	for {
		n, from, err := conn.ReadFromUDPAddrPort(buf)
		if err == nil {
			each(bytes.Clone(buf[:n]), from)
		} else if errors.Is(err, net.ErrClosed) {
			return
		}
	}
}
