package web

import "net"

// A browser cannot listen, and leaving net/http out of its build keeps the download small.

// Server stands for the server of other builds.
type Server struct{}

// Listen fails with ErrNoClient.
func Listen(string, func(net.Conn)) (*Server, error) { return nil, ErrNoClient }

// HasClient returns false.
func HasClient() bool { return false }

// ServeRelay serves nothing.
func ServeRelay(net.Listener, func(net.Conn)) *Server { return nil }

// Addr returns nil.
func (*Server) Addr() net.Addr { return nil }

// LiftAddressLimit does nothing.
func (*Server) LiftAddressLimit() {}

// Close does nothing.
func (*Server) Close() error { return nil }
