//go:build !js

package link

import (
	"net"
	"net/netip"
	"sync"
)

// socketBuffer holds a burst from some thousands of peers. The system may grant less.
const socketBuffer = 4 << 20

// socket is one of a host's UDP sockets, with the goroutine that reads it.
type socket struct {
	conn   *net.UDPConn
	reader sync.WaitGroup
}

func listenSocket(network string, address netip.AddrPort, receive func([]byte, netip.AddrPort)) (*socket, error) {
	conn, err := net.ListenUDP(network, net.UDPAddrFromAddrPort(address))
	if err != nil {
		return nil, err
	}
	_ = conn.SetReadBuffer(socketBuffer)
	_ = conn.SetWriteBuffer(socketBuffer)
	s := &socket{conn: conn}
	s.reader.Go(func() { readDatagrams(conn, receive) })
	return s, nil
}

// send lets the system choose the source address if it refuses ours.
func (s *socket) send(datagram []byte, to destination) {
	if to.source != nil {
		if _, _, err := s.conn.WriteMsgUDPAddrPort(datagram, to.source, to.remote); err == nil {
			return
		}
	}
	_, _ = s.conn.WriteToUDPAddrPort(datagram, to.remote)
}

func (s *socket) close() {
	s.conn.Close()
	s.reader.Wait()
}
