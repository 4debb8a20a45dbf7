// Package relay is the server through which hosts and their guests meet when neither can be
// reached from the internet. A host registers its key, and a guest asks for it by an invite
// code. The relay joins their two streams, and gives them STUN and TURN for datagrams.
// It cannot read what passes, and never sends to anyone who has not connected to it.
// docs/invites.md is the guide.
package relay

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/invite"
	"tankwar/net/protocol"
)

// The defaults of a [Config].
const (
	DefaultMaxHosts  = 256
	DefaultMaxGuests = 2048
	DefaultMaxPerIP  = 1024
	DefaultMaxRate   = 50_000_000
)

const (
	// requestTime is how long a connection has for TLS and its request.
	requestTime = 10 * time.Second
	// writeTime is how long the relay waits for someone to take a notice.
	writeTime = 5 * time.Second
	// acceptPause follows a failed accept, in case the next fails too.
	acceptPause = 50 * time.Millisecond
)

// ErrPortInUse is what an error from [Listen] wraps when another program has the port.
var ErrPortInUse = direct.ErrPortInUse

// Config describes a relay. The zero value takes any host, within the default limits.
type Config struct {
	// HostKey, unless empty, is a password that hosts must have. Guests need only a code.
	HostKey string
	// MaxHosts limits the invites. One address may have a quarter of them.
	MaxHosts int
	// MaxGuests limits the guests of all hosts together.
	MaxGuests int
	// MaxPerIP limits the connections from one address: a host has one, and one for each
	// guest. A negative value lifts every limit on an address.
	MaxPerIP int
	// MaxRate limits what the relay carries in all, in bytes a second.
	MaxRate int
	// Certificate, unless nil, lets browsers in on the relay's port: see [Server.Browsers].
	Certificate func(*tls.ClientHelloInfo) (*tls.Certificate, error)
	// Log receives hosts' comings and goings, and must not block; nil discards them.
	Log *slog.Logger
}

// Server is a running relay. Its methods are safe for concurrent use.
type Server struct {
	config   Config
	streams  net.Listener
	tls      *tls.Config
	gate     link.Gate
	registry *registry
	turn     *turnServer
	budget   *rate.Limiter // of bytes, for all guests
	browsers browsers
	counts   counters

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
}

// Listen starts a relay on one port number for TCP and UDP. The port may be left out of
// address, and an empty host means every interface. The caller must Close it.
func Listen(address string, config Config) (*Server, error) {
	if config.MaxHosts < 0 || config.MaxGuests < 0 || config.MaxRate < 0 {
		return nil, errors.New("the limits on hosts, guests and bytes cannot be negative")
	}
	config.MaxHosts, config.MaxGuests = cmp.Or(config.MaxHosts, DefaultMaxHosts), cmp.Or(config.MaxGuests, DefaultMaxGuests)
	config.MaxPerIP = max(cmp.Or(config.MaxPerIP, DefaultMaxPerIP), 0) // from here on, 0 is no limit
	config.MaxRate = cmp.Or(config.MaxRate, DefaultMaxRate)
	config.Log = cmp.Or(config.Log, slog.New(slog.DiscardHandler))

	address, err := direct.WithPort(address, invite.DefaultRelayPort)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, gate: link.Gate{PerOrigin: config.MaxPerIP}, registry: newRegistry(config),
		budget: rate.NewLimiter(rate.Limit(config.MaxRate), max(config.MaxRate, guestBurst)),
	}
	if s.tls, err = serverTLS(config); err != nil {
		return nil, err
	}
	streams, datagrams, err := direct.Listen(address)
	if err != nil {
		return nil, err
	}
	if s.turn, err = newTURNServer(datagrams, &s.counts); err != nil {
		streams.Close()
		return nil, err
	}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.streams, s.browsers = streams, newBrowsers(s.ctx, streams.Addr())
	s.workers.Go(s.accept)
	return s, nil
}

// serverTLS tells the game from a browser by the protocol that it asks for. A host shows
// its own certificate, by whose key the relay knows its invite.
func serverTLS(config Config) (*tls.Config, error) {
	certificate, err := link.NewKey().Certificate()
	forGames := &tls.Config{
		MinVersion: tls.VersionTLS13, Certificates: []tls.Certificate{certificate}, NextProtos: []string{rendezvous.Protocol},
		ClientAuth: tls.RequestClientCert, SessionTicketsDisabled: true,
	}
	return &tls.Config{
		GetCertificate: config.Certificate, NextProtos: []string{"http/1.1"},
		GetConfigForClient: func(hello *tls.ClientHelloInfo) (*tls.Config, error) {
			if slices.Contains(hello.SupportedProtos, rendezvous.Protocol) {
				return forGames, nil
			}
			return nil, nil
		},
	}, err
}

// Addr returns the address that the relay listens on.
func (s *Server) Addr() net.Addr { return s.streams.Addr() }

// Close hangs up on everyone. Hosts register again by themselves when a relay is back at this address.
func (s *Server) Close() {
	s.cancel()
	s.streams.Close()
	s.turn.close()
	s.workers.Wait()
}

func (s *Server) accept() {
	for s.ctx.Err() == nil {
		if raw, err := s.streams.Accept(); err == nil {
			s.workers.Go(func() { s.serve(tls.Server(raw, s.tls), raw) })
			continue
		}
		select { // out of descriptors, most likely: some will come free
		case <-time.After(acceptPause):
		case <-s.ctx.Done():
		}
	}
}

// ServeGuest serves a guest who came another way, such as through a WebSocket, under the
// same limits, by its RemoteAddr. It returns when the guest has gone and conn is closed.
func (s *Server) ServeGuest(conn net.Conn) { s.serve(conn, conn) }

// serve sees a connection through from its first byte to its end. Closing raw ends it at once.
func (s *Server) serve(conn, raw net.Conn) {
	from := originOf(conn)
	hasRoom := s.gate.Enter(from)
	if hasRoom {
		defer s.gate.Leave(from)
	}
	defer context.AfterFunc(s.ctx, func() { raw.Close() })()

	request, isBrowser, err := s.readRequest(conn, raw)
	if isBrowser && hasRoom && s.browsers.offer(conn) {
		return
	}
	defer raw.Close()
	secure, isTLS := conn.(*tls.Conn)
	var refusal *protocol.Error
	switch {
	case err != nil || isBrowser:
		s.counts.rejectedConnections.Add(1)
	case !hasRoom:
		refusal = rendezvous.ErrFull
	case request.Version != rendezvous.Version:
		refusal = rendezvous.ErrVersion
	case request.Role == rendezvous.AsGuest:
		refusal = s.serveGuest(conn, request)
	case request.Role == rendezvous.AsHost && isTLS:
		refusal = s.serveHost(secure, request)
	case request.Role == rendezvous.AsAnswer:
		refusal = s.registry.answer(request.Call, conn)
	default:
		refusal = rendezvous.ErrVersion
	}
	if refusal != nil {
		s.counts.refusals.Add(1)
		_ = notify(conn, rendezvous.Notice{Refusal: refusal.Code}) // it ends either way
	}
}

func (s *Server) readRequest(conn, raw net.Conn) (request rendezvous.Request, isBrowser bool, err error) {
	defer s.gate.BeginJoining(raw)()
	defer time.AfterFunc(requestTime, func() { raw.Close() }).Stop()
	if secure, ok := conn.(*tls.Conn); ok {
		if err = secure.Handshake(); err != nil || secure.ConnectionState().NegotiatedProtocol != rendezvous.Protocol {
			return request, err == nil, err
		}
	}
	request, err = rendezvous.Read[rendezvous.Request](conn)
	return request, false, err
}

func notify(conn net.Conn, notice rendezvous.Notice) error {
	defer time.AfterFunc(writeTime, func() { conn.Close() }).Stop()
	return rendezvous.Write(conn, notice)
}

func addrPort(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // the zero value, for a network with no IP
	return netip.AddrPortFrom(parsed.Addr().Unmap(), parsed.Port())
}

func originOf(conn net.Conn) netip.Prefix { return link.Origin(addrPort(conn.RemoteAddr()).Addr()) }
