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
	return &Room{
		Server: server, menus: m, book: campaign.BookOf(h.Setup.Folder), first: setup.Choice{Map: h.Setup.Map, Script: h.Setup.Script},
		sheet: inviteSheet{app: m.App, server: server, writeClipboard: clipboard.Write},
	}, nil
}

// Enter takes the hosting player into the room's lobby. The room closes when that player leaves.
func (r *Room) Enter() {
	m := r.menus
	m.App.Push(match.New(m.App, match.Options{
		Dial:   func(string) *client.Client { return client.Local(r.Host, m.clientConfig(m.Players)) },
		Invite: r.invite,
		Choose: r.Host.Choose, Chosen: r.first, Book: r.book, Closed: r.Close,
	}))
}
