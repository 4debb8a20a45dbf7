//go:build !js && !linux

package link

import (
	"net"
	"sync"
)

// socket is one of a host's UDP sockets, with the goroutine that reads it.
type socket struct {
	conn   *net.UDPConn
	reader sync.WaitGroup
}

// newSocket takes over conn.
func newSocket(conn *net.UDPConn, receive func(arrival)) (*socket, error) {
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

// poll has nothing to do, since datagrams are delivered as they come.
func (*socket) poll() {}

func (s *socket) close() {
	s.conn.Close()
	s.reader.Wait()
}
