package link

import (
	"context"
	"crypto/tls"
	"errors"
	"net"

	"tankwar/net/invite"
)

// busyNotice is all that a host sends, in place of a TLS handshake, to an address
// that has too many connections. It is as long as a TLS record header.
const busyNotice = "BUSY\n"

// Path is a client's way to its host.
type Path struct {
	// Stream is an open connection to the host's [Listener].
	Stream net.Conn
	// Pin, unless nil, is that of the key which the host must have.
	Pin *invite.Pin
	// Datagrams, unless nil, reaches one of that listener's datagram sockets.
	Datagrams net.PacketConn
	// Host is where Datagrams sends to. A connected UDP socket needs none.
	Host net.Addr
	// Offer, unless nil, is a browser's stand-in for Datagrams.
	Offer OpenChannel
	// Relayed says that Stream goes through a relay, so the link roams. Its datagrams
	// then go where the Scout, unless nil, finds a way.
	Relayed bool
	Scout   Scout
}

// Connect makes a client's link, within [HandshakeTime]. The link owns the path's
// sockets from then on, even if it fails. The context covers connecting only.
func Connect(ctx context.Context, path Path) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, HandshakeTime)
	defer cancel()
	stream := withDeadlines(path.Stream)
	config := clientTLS(path.Pin)
	if path.Relayed {
		config.NextProtos = []string{roamProtocol}
	}
	c, err := secure(ctx, stream, config, false)
	if err != nil {
		stream.Close()
		if path.Datagrams != nil {
			path.Datagrams.Close()
		}
		return nil, handshakeFailure(ctx, err)
	}
	if path.Datagrams != nil {
		c.openUDP, c.ownSocket = path.openUDP, path.Datagrams
	}
	c.channel.open = path.Offer
	c.UseScout(path.Scout)
	c.start()
	return c, nil
}

func handshakeFailure(ctx context.Context, err error) error {
	record, notTLS := errors.AsType[tls.RecordHeaderError](err)
	switch {
	case notTLS && string(record.RecordHeader[:]) == busyNotice:
		return ErrBusy
	case errors.Is(err, ErrImpostor):
		return ErrImpostor
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return ErrNotAHost
}
