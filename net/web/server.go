//go:build !js

package web

import (
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/web/internal/page"
)

// The limits on fetching the page. A WebSocket is under the host's limits instead.
const (
	maxFetches           = 512
	maxFetchesPerAddress = 32
	maxClosing           = 32 // closed WebSockets that may wait for the peer to agree
	maxHeaderBytes       = 16 << 10
	requestTimeout       = 10 * time.Second
	idleTimeout          = 30 * time.Second
	downloadTimeout      = 10 * time.Minute
)

// Server serves the page on a port of its own, with limits on time and connections.
type Server struct {
	http     *http.Server
	listener net.Listener

	mu      sync.Mutex
	fetches map[net.Conn]netip.Prefix
	lifted  bool
}

// Listen serves the page on a TCP address, with or without a port, and calls
// accept with each WebSocket. The connection's RemoteAddr is the browser's, and
// accept must see that it is closed. A WebSocket opened by a page from any other
// origin is refused. Listen fails with ErrNoClient if there is no client to serve.
func Listen(addr string, accept func(net.Conn)) (*Server, error) {
	client, err := readClient(built)
	if err != nil {
		return nil, err
	}
	return listen(addr, newHandler(client.Served(page.Host), accept))
}

// HasClient reports whether this program was built with the web client.
func HasClient() bool {
	_, err := readClient(built)
	return err == nil
}

// ServeRelay is [Listen] for a relay, on the TCP connections that it has taken for those of
// browsers. The page joins the invite in its link's fragment. With no client, it says so.
func ServeRelay(browsers net.Listener, accept func(net.Conn)) *Server {
	client, err := readClient(built)
	if err != nil {
		return serve(browsers, http.HandlerFunc(apologise))
	}
	return serve(browsers, newHandler(client.Served(page.Relay), accept))
}

func listen(addr string, handler http.Handler) (*Server, error) {
	addr, err := direct.WithPort(addr, DefaultPort)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the web page: %w", err)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("cannot serve the web page: %w", err)
	}
	return serve(listener, handler), nil
}

func serve(listener net.Listener, handler http.Handler) *Server {
	s := &Server{listener: listener, fetches: map[net.Conn]netip.Prefix{}}
	s.http = &http.Server{
		Handler:        handler,
		ConnState:      s.track,
		MaxHeaderBytes: maxHeaderBytes,
		ReadTimeout:    requestTimeout,
		IdleTimeout:    idleTimeout,
		WriteTimeout:   downloadTimeout,
		ErrorLog:       slog.NewLogLogger(slog.Default().Handler(), slog.LevelDebug),
	}
	go s.http.Serve(listener) //nolint:errcheck // it retries what can be retried, and ends at Close
	return s
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// LiftAddressLimit lets one address, such as a proxy's, use all of the server's connections.
func (s *Server) LiftAddressLimit() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.lifted = true
}

// Close stops serving the page. Players who have joined play on.
func (s *Server) Close() error {
	defer s.listener.Close() // in case Serve has yet to take it
	return s.http.Close()
}

// track closes a new connection that is past the limits.
func (s *Server) track(conn net.Conn, state http.ConnState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if state == http.StateClosed || state == http.StateHijacked {
		delete(s.fetches, conn)
	}
	if state != http.StateNew {
		return
	}
	origin, same := link.Origin(conn.RemoteAddr().(*net.TCPAddr).AddrPort().Addr()), 0
	for _, other := range s.fetches {
		if other == origin {
			same++
		}
	}
	if same >= maxFetchesPerAddress && !s.lifted || len(s.fetches) >= maxFetches {
		conn.Close()
		return
	}
	s.fetches[conn] = origin
}
