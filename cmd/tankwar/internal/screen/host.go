//go:build !js

package screen

import (
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/clipboard"
	"tankwar/cmd/tankwar/internal/hosting"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/net/client"
)

// Hosting describes a game that others can join.
type Hosting = hosting.Config

// Room is a game that this player hosts, as the menus show it.
type Room struct {
	*hosting.Server

	menus *Menus
	book  *campaign.Book // the folder of stages that it opened with, if any
	first setup.Choice   // the map and script that it opened with
	code  linkCode       // of the link for browsers on the LAN
	sheet inviteSheet
}

// GameName returns what this player's game is called in lists and in its lobby.
func (m *Menus) GameName() string { return m.App.Lang.T("host.game_name", "Name", m.App.Name()) }

// Open starts a host. It may wait on the network, so a screen calls it through app.Go.
func (m *Menus) Open(h Hosting) (*Room, error) {
	server, err := hosting.Open(h, m.Discovery)
	if err != nil {
		return nil, err
	}
	r := m.roomOn(server)
	r.book, r.first = campaign.BookOf(h.Setup.Folder), setup.Choice{Map: h.Setup.Map, Script: h.Setup.Script}
	return r, nil
}

func (m *Menus) roomOn(server *hosting.Server) *Room {
	return &Room{Server: server, menus: m, sheet: inviteSheet{app: m.App, server: server, writeClipboard: clipboard.Write}}
}

// Enter takes the hosting player into the room's lobby. When that player leaves, the
// room goes to a guest or else closes.
func (r *Room) Enter() {
	v := r.menus.newVisit(Target{}, "")
	v.steward.room = r
	v.local = func(config client.Config) *client.Client { return client.Local(r.Host, config) }
	o := r.menus.optionsFor(v)
	o.Chosen, o.Book = r.first, r.book
	r.menus.App.Push(match.New(r.menus.App, o))
}
