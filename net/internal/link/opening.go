package link

import (
	"context"
	"net"

	"tankwar/net/internal/direct"
)

// The errors of package direct.
var (
	ErrRefused   = direct.ErrRefused
	ErrPortInUse = direct.ErrPortInUse
)

// Listen is [direct.Listen] and then [Serve].
func Listen(address string, config Config) (*Listener, error) {
	streams, datagrams, err := direct.Listen(address)
	if err != nil {
		return nil, err
	}
	return Serve(streams, datagrams, config)
}

// Dialer connects by a direct path.
type Dialer struct{}

// Dial is [direct.Dial] and then [Connect].
func (Dialer) Dial(ctx context.Context, address string) (*Conn, error) {
	stream, datagrams, err := direct.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	return Connect(ctx, Path{Stream: stream, Datagrams: datagrams})
}

// Over is [Connect] with a stream alone.
func Over(ctx context.Context, stream net.Conn) (*Conn, error) {
	return Connect(ctx, Path{Stream: stream})
}
