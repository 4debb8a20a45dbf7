package rendezvous

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"time"

	"tankwar/net/internal/direct"
	"tankwar/net/invite"
)

// dialTime is how long a relay has to take a connection, and again to reply to its request.
const dialTime = 8 * time.Second

// Dial opens a connection to the relay at a "host:port". Nobody vouches for a relay, and
// nothing needs it: the TLS only keeps codes from those who listen on the way.
func Dial(ctx context.Context, address string, certificates ...tls.Certificate) (*tls.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	raw, err := direct.DialStream(ctx, address)
	switch {
	case errors.Is(err, direct.ErrBadAddress):
		return nil, ErrBadRelay
	case errors.Is(err, direct.ErrUnknownHost):
		return nil, ErrRelayName
	case err != nil:
		return nil, ErrRelayDown
	}
	conn := tls.Client(raw, &tls.Config{
		MinVersion: tls.VersionTLS13, InsecureSkipVerify: true, NextProtos: []string{Protocol}, Certificates: certificates,
	})
	err = conn.HandshakeContext(ctx)
	if err == nil && conn.ConnectionState().NegotiatedProtocol == Protocol {
		return conn, nil
	}
	raw.Close()
	if err == nil || spokeOtherwise(err) {
		return nil, ErrNotARelay
	}
	return nil, ErrRelayDown
}

// spokeOtherwise reports whether a handshake failed on what came back, and not for lack of it.
func spokeOtherwise(err error) bool {
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	op, ok := errors.AsType[*net.OpError](err)
	return notTLS || ok && op.Op == "remote error"
}

// Knock asks a relay for the host of an invite. If it succeeds, conn leads to that host.
// If not, conn is closed.
func Knock(ctx context.Context, conn net.Conn, code invite.Code) (Ticket, error) {
	reply, err := ask(ctx, conn, Request{Role: AsGuest, Pin: code.Pin, Door: code.Door})
	return reply.Ticket, err
}

// ask sends a request and returns the reply. If that fails, it closes conn.
func ask(ctx context.Context, conn net.Conn, request Request) (reply Notice, err error) {
	ctx, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	stillOpen := context.AfterFunc(ctx, func() { conn.Close() })
	request.Version = Version
	if err = Write(conn, request); err == nil {
		reply, err = Read[Notice](conn)
	}
	switch {
	case errors.Is(err, ErrMalformed):
		err = ErrNotARelay
	case err != nil || !stillOpen():
		err = ErrRelayDown
	case reply.Refusal != "":
		err = refusal(reply.Refusal)
	default:
		return reply, nil
	}
	conn.Close()
	return Notice{}, err
}
