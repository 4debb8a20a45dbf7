// Package dial opens a link to a host, given an address or an invite code.
package dial

import (
	"context"
	"errors"
	"net"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/internal/rtc"
	"tankwar/net/internal/traverse"
	"tankwar/net/invite"
)

// Stream opens a connection in place of TCP, as a browser's WebSocket does. It leads to
// the relay if the target is a relay's invite, and otherwise to the host.
type Stream func(context.Context) (net.Conn, error)

// Link connects to a target: an address in any form that direct.WithPort takes, an invite
// code, or an invite's link. Stream may be nil.
func Link(ctx context.Context, target string, stream Stream) (*link.Conn, error) {
	path := link.Path{Offer: rtc.Offer}
	code, err := invite.Parse(target)
	if errors.Is(err, invite.ErrTypo) {
		return nil, rendezvous.ErrTypo
	} else if err == nil {
		target, path.Pin, path.Relayed = code.Address, &code.Pin, !code.Direct
	}
	switch {
	case path.Relayed:
		path.Stream, path.Scout, err = throughRelay(ctx, code, stream)
	case stream != nil:
		path.Stream, err = stream(ctx)
	default:
		path.Stream, path.Datagrams, err = direct.Dial(ctx, target)
	}
	if err != nil {
		return nil, err
	}
	conn, err := link.Connect(ctx, path)
	switch {
	case errors.Is(err, link.ErrImpostor):
		return nil, rendezvous.ErrImpostor
	case path.Relayed && (errors.Is(err, link.ErrNotAHost) || errors.Is(err, context.DeadlineExceeded)):
		return nil, rendezvous.ErrHostSilent
	}
	return conn, err
}

func throughRelay(ctx context.Context, code invite.Code, stream Stream) (net.Conn, link.Scout, error) {
	if stream != nil {
		conn, err := stream(ctx)
		if err != nil {
			return nil, nil, rendezvous.ErrRelayDown
		}
		_, err = rendezvous.Knock(ctx, conn, code)
		return conn, nil, err
	}
	conn, err := rendezvous.Dial(ctx, code.Address)
	if err != nil {
		return nil, nil, err
	}
	ticket, err := rendezvous.Knock(ctx, conn, code)
	return conn, traverse.At(conn.RemoteAddr(), ticket).Scout(), err
}
