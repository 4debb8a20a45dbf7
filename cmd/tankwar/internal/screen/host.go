package screen

import (
	"cmp"
	"errors"
	"image"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/discovery"
	"tankwar/net/host"
	"tankwar/net/protocol"
	"tankwar/net/web"
)

// Hosting describes a game that others can join.
type Hosting struct {
	Name     string
	Setup    game.Setup
	Listen   string // "" for the usual port on every interface
	Password string
	Web      string // where to serve the browser's client; "" for nowhere
}

// Room is a host that is listening, with what goes with it.
type Room struct {
	menus     *Menus
	host      *host.Host
	bound     netip.AddrPort
	addresses []netip.Addr // by which friends can reach it, the likeliest first
	announcer *discovery.Announcer
	password  string
	web       *web.Server
	webAt     string
}

// GameName returns what this player's game is called in lists and in its lobby.
func (m *Menus) GameName() string { return m.App.Lang.T("host.game_name", "Name", m.App.Name()) }

// Open starts a host. It may wait on the network, so a screen calls it through app.Go.
func (m *Menus) Open(h Hosting) (*Room, error) {
	hosted, err := host.New(host.Config{Name: h.Name, Setup: h.Setup, Password: h.Password, Log: slog.Default()})
	if err != nil {
		return nil, err
	}
	r := &Room{menus: m, host: hosted, password: h.Password}
	addr, err := hosted.Listen(h.Listen)
	if err == nil {
		r.bound, err = netip.ParseAddrPort(addr.String())
	}
	if err == nil && h.Web != "" {
		r.web, err = web.Listen(h.Web, hosted.ServeConn)
	}
	if err != nil {
		hosted.Close()
		return nil, err
	}
	r.addresses = reachable(r.bound.Addr())
	r.webAt = cmp.Or(h.Web, netip.AddrPortFrom(r.bound.Addr(), web.DefaultPort).String())
	if d := m.Discovery; d != nil && (d.LoopbackOnly || !r.bound.Addr().IsLoopback()) {
		if r.announcer, err = d.Announce(r.bound, hosted.Rooms); err != nil {
			slog.Warn("the game will not be listed on the LAN, but can be joined by its address", "error", err)
		}
	}
	return r, nil
}

// reachable returns the addresses at which a listener on bound can be reached.
func reachable(bound netip.Addr) []netip.Addr {
	if !bound.IsUnspecified() {
		return []netip.Addr{bound}
	}
	var all []netip.Addr
	interfaces, _ := net.Interfaces() // with none, loopback is still right
	for _, in := range interfaces {
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			if p, err := netip.ParsePrefix(addr.String()); err == nil && in.Flags&net.FlagRunning != 0 && p.Addr().IsGlobalUnicast() {
				all = append(all, p.Addr())
			}
		}
	}
	if len(all) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	slices.SortStableFunc(all, func(a, b netip.Addr) int { return unlikeliness(a) - unlikeliness(b) })
	return all
}

// unlikeliness ranks an address as the one to give a friend. Home routers hand out
// 192.168, while 172.16 mostly belongs to containers and virtual machines.
func unlikeliness(a netip.Addr) int {
	switch {
	case !a.Is4():
		return 3
	case !a.IsPrivate() || a.As4()[0] == 172:
		return 2
	case a.As4()[0] == 10:
		return 1
	}
	return 0
}

// Enter takes the hosting player into the room's lobby. The room closes when that player leaves.
func (r *Room) Enter() {
	m := r.menus
	m.App.Push(match.New(m.App, match.Options{
		Dial:   func(string) *client.Client { return client.Local(r.host, m.clientConfig(m.Players)) },
		Invite: r.invite, Choose: r.host.Choose, Closed: r.Close,
	}))
}

// Close stops the room, and waits up to a second for its players to hear of it.
func (r *Room) Close() {
	if r.announcer != nil {
		r.announcer.Close()
	}
	if r.web != nil {
		r.web.Close()
	}
	r.host.Close()
}

// typed returns what a friend types to reach the room at an address.
func (r *Room) typed(addr netip.Addr) string {
	if r.bound.Port() == protocol.DefaultPort {
		return addr.String()
	}
	return netip.AddrPortFrom(addr, r.bound.Port()).String()
}

func (r *Room) invite(u *ui.UI, room image.Rectangle) {
	foot := ui.CutBottom(&room, 32)
	room.Min.X += ui.Gap
	line := func(height int) image.Rectangle {
		defer func() { room.Min.Y -= ui.Gap }()
		return ui.CutTop(&room, height)
	}
	caption := u.T("host.friends_join")
	if len(r.addresses) > 1 {
		var others []string
		for _, addr := range r.addresses[1:] {
			others = append(others, r.typed(addr))
		}
		caption = u.T("host.friends_join_or", "Others", strings.Join(others, ", "))
	}
	u.Label(line(gfx.LineHeight), caption, ui.Small(sprite.Steel))
	first, style := r.typed(r.addresses[0]), ui.Heading()
	if gfx.Width(first, 2) > room.Dx() {
		style.Scale = 1
	}
	u.Label(line(28), first, style)
	if r.web != nil {
		_, port, _ := net.SplitHostPort(r.web.Addr().String())
		link := "http://" + net.JoinHostPort(r.addresses[0].String(), port) + "/"
		u.Label(line(gfx.LineHeight), u.T("host.web_link", "Link", link), ui.Small(sprite.Cyan))
	}

	locked := r.password != ""
	if u.Toggle(ui.Column(foot, 0, 2), u.T("host.password"), &locked) {
		r.switchPassword(u, locked)
	}
	u.Tip(u.T("host.password_tip"))
	serving := r.web != nil
	if u.Toggle(ui.Column(foot, 1, 2), u.T("host.web"), &serving) {
		r.switchWeb(serving)
	}
	u.Tip(u.T("host.web_tip"))
}

func (r *Room) switchPassword(u *ui.UI, on bool) {
	set := func(password string) {
		r.password = password
		r.host.SetPassword(password)
	}
	if on {
		u.Prompt(u.T("host.password"), ui.Field{}, set)
	} else {
		set("")
	}
}

func (r *Room) switchWeb(on bool) {
	a := r.menus.App
	if !on {
		r.web.Close()
		r.web = nil
		return
	}
	var err error
	switch r.web, err = web.Listen(r.webAt, r.host.ServeConn); { // binding a numeric address takes no time
	case errors.Is(err, web.ErrNoClient):
		a.Alert(a.Lang.T("host.web"), a.Lang.T("host.no_web_client"))
	case err != nil:
		a.Alert(a.Lang.T("host.web"), a.Lang.T("host.cannot_listen", "Cause", err.Error()))
	}
}
