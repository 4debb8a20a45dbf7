//go:build !js && !linux

package link

import "net"

// newHostSocket takes over conn. Only Linux has a faster way for a host.
func newHostSocket(conn net.PacketConn, receive func(arrival)) socket {
	return newSocket(conn, receive)
}
