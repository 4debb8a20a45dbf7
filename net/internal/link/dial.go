package link

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
)

// busyNotice is all that a host sends, in place of a TLS handshake, to an address
// that has too many connections. It is as long as a TLS record header.
const busyNotice = "BUSY\n"

// Dialer connects to hosts. Its zero value is ready to use.
type Dialer struct {
	// NoUDP keeps everything on the stream.
	NoUDP bool
}

// Dial connects to an address in any form that [WithPort] takes, within
// [HandshakeTime]. The context covers connecting only, not the link's life.
func (d Dialer) Dial(ctx context.Context, address string) (*Conn, error) {
	target, err := WithPort(address)
	if err != nil {
		return nil, err
	}
	if target[0] == ':' {
		return nil, fmt.Errorf("%q: %w", address, ErrBadAddress)
	}
	ctx, cancel := context.WithTimeout(ctx, HandshakeTime)
	defer cancel()
	raw, err := new(net.Dialer).DialContext(ctx, "tcp", target)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", target, dialFailure(err))
	}
	c, err := greet(ctx, raw)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", target, err)
	}
	if !d.NoUDP {
		c.openUDP = dialUDP
	}
	c.start()
	return c, nil
}

// Over makes a client's link on a connection that is already open, such as a
// WebSocket, whose other end went to [Listener.Adopt]. It owns raw from then on,
// even if it fails.
func Over(ctx context.Context, raw net.Conn) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, HandshakeTime)
	defer cancel()
	c, err := greet(ctx, newForeign(raw))
	if err != nil {
		return nil, err
	}
	c.start()
	return c, nil
}

func greet(ctx context.Context, raw net.Conn) (*Conn, error) {
	// A host makes its own certificate, so there is nobody to vouch for it. A
	// password, proved against Binding, is what exposes someone in the middle.
	c, err := secure(ctx, raw, &tls.Config{MinVersion: tls.VersionTLS13, InsecureSkipVerify: true}, false)
	if err == nil {
		return c, nil
	}
	raw.Close()
	record, notTLS := errors.AsType[tls.RecordHeaderError](err)
	switch {
	case notTLS && string(record.RecordHeader[:]) == busyNotice:
		return nil, ErrBusy
	case ctx.Err() != nil:
		return nil, dialFailure(ctx.Err())
	}
	return nil, ErrNotAHost
}

func dialFailure(err error) error {
	_, lookup := errors.AsType[*net.DNSError](err)
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case lookup:
		return ErrUnknownHost
	case errors.Is(err, errnoRefused):
		return ErrRefused
	}
	return ErrUnreachable
}
