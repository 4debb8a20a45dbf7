//go:build !js && !linux

package link

import (
	"net"
	"time"
)

// newHostSocket takes over conn. Only Linux has a faster way for a host.
func newHostSocket(conn net.PacketConn, _ time.Duration, receive func(arrival)) socket {
	return newSocket(conn, receive)
}
