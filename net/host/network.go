package host

import (
	"context"
	"net"

	"tankwar/net/internal/dial"
	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
)

// network is where a host listens, and where a server looks for its standbys.
// The trials on virtual time have one in memory.
type network interface {
	Listen(address string) (net.Listener, []net.PacketConn, error)
	Dial(ctx context.Context, address string) (*link.Conn, error)
}

// sockets is the machine's own network.
type sockets struct{}

func (sockets) Listen(address string) (net.Listener, []net.PacketConn, error) {
	return direct.Listen(address)
}

func (sockets) Dial(ctx context.Context, address string) (*link.Conn, error) {
	return dial.Link(ctx, address, nil)
}
