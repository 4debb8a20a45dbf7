// Package hosting serves a player's game to others: the host, its announcement on
// the LAN, the page for browsers, and the invitation from afar. It draws nothing.
package hosting

import (
	"cmp"
	"log/slog"
	"net"
	"net/netip"

	"tankwar/game"
	"tankwar/net/discovery"
	"tankwar/net/host"
	"tankwar/net/protocol"
	"tankwar/net/web"
)

// Config describes a game that others can join.
type Config struct {
	Name      string
	Setup     game.Setup
	Arsenal   protocol.Switch
	Party     int    // how many matches; 0 for no party
	Listen    string // "" for the usual port on every interface
	Password  string
	NoStandby bool   // the game ends when this player leaves
	Web       string // where to serve the browser's client; "" for nowhere
}

// Server is a host that is listening, with what goes with it. It is not safe for concurrent use.
type Server struct {
	Host *host.Host

	bound     netip.AddrPort
	addresses []netip.Addr // by which friends can reach it, the likeliest first
	announcer *discovery.Announcer
	locked    bool
	web       *web.Server
	webAt     string
	inviter   *inviter // the latest
	inviting  bool     // it has not been stopped
}

// Open starts a server, and announces it on lan unless that is nil. It may wait on the network.
func Open(c Config, lan *discovery.Network) (*Server, error) {
	h, err := host.New(host.Config{
		Name: c.Name, Setup: c.Setup, Arsenal: c.Arsenal, Party: c.Party,
		Grow: true, Standby: !c.NoStandby, Password: c.Password, Log: slog.Default(),
	})
	if err != nil {
		return nil, err
	}
	s := &Server{Host: h, locked: c.Password != ""}
	addr, err := h.Listen(c.Listen)
	if err == nil {
		s.bound, err = netip.ParseAddrPort(addr.String())
	}
	s.webAt = cmp.Or(c.Web, netip.AddrPortFrom(s.bound.Addr(), web.DefaultPort).String())
	if err == nil && c.Web != "" {
		err = s.StartWeb()
	}
	if err != nil {
		h.Close()
		return nil, err
	}
	s.announce(lan)
	return s, nil
}

// announce finds the server's addresses, and lists it on lan unless that is nil.
func (s *Server) announce(lan *discovery.Network) {
	var err error
	s.addresses = reachable(s.bound.Addr())
	if lan != nil && (lan.LoopbackOnly || !s.bound.Addr().IsLoopback()) {
		if s.announcer, err = lan.Announce(s.bound, s.Host.Rooms); err != nil {
			slog.Warn("the game will not be listed on the LAN, but can be joined by its address", "error", err)
		}
	}
}

// StopAnnouncing takes the game off the LAN's lists.
func (s *Server) StopAnnouncing() {
	if s.announcer != nil {
		s.announcer.Close()
		s.announcer = nil
	}
}

// Close stops the server, and waits a moment for its players to hear of it.
func (s *Server) Close() {
	s.StopAnnouncing()
	s.StopWeb()
	if s.Invitation().Relay == "" { // a relay must first carry the goodbyes
		s.Uninvite()
	}
	s.Host.Close()
	if s.Uninvite(); s.inviter != nil {
		<-s.inviter.done
	}
}

// Addresses returns what a friend can type to join, the likeliest first. There is at least one.
func (s *Server) Addresses() (typed []string) {
	for _, addr := range s.addresses {
		if s.bound.Port() == protocol.DefaultPort {
			typed = append(typed, addr.String())
		} else {
			typed = append(typed, netip.AddrPortFrom(addr, s.bound.Port()).String())
		}
	}
	return typed
}

// Locked reports whether joining needs a password.
func (s *Server) Locked() bool { return s.locked }

// SetPassword changes the password. An empty one opens the game to all.
func (s *Server) SetPassword(password string) {
	s.locked = password != ""
	s.Host.SetPassword(password)
}

// StartWeb begins to serve the browser's client.
func (s *Server) StartWeb() (err error) {
	s.web, err = web.Listen(s.webAt, s.Host.ServeConn)
	return err
}

// StopWeb stops serving the browser's client, if it is served.
func (s *Server) StopWeb() {
	if s.web != nil {
		s.web.Close()
		s.web = nil
	}
}

// WebLink returns what a friend opens in a browser, or "" if that is not served.
func (s *Server) WebLink() string {
	if s.web == nil {
		return ""
	}
	_, port, _ := net.SplitHostPort(s.web.Addr().String())
	return "http://" + net.JoinHostPort(s.addresses[0].String(), port) + "/"
}
