//go:build !js

package screen

import (
	"errors"
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hosting"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/web"
)

// Hosting describes a game that others can join.
type Hosting = hosting.Config

// Room is a game that this player hosts, as the menus show it.
type Room struct {
	*hosting.Server

	menus *Menus
	first setup.Choice // the map and script that it opened with
}

// GameName returns what this player's game is called in lists and in its lobby.
func (m *Menus) GameName() string { return m.App.Lang.T("host.game_name", "Name", m.App.Name()) }

// Open starts a host. It may wait on the network, so a screen calls it through app.Go.
func (m *Menus) Open(h Hosting) (*Room, error) {
	server, err := hosting.Open(h, m.Discovery)
	if err != nil {
		return nil, err
	}
	return &Room{server, m, setup.Choice{Map: h.Setup.Map, Script: h.Setup.Script}}, nil
}

// Enter takes the hosting player into the room's lobby. The room closes when that player leaves.
func (r *Room) Enter() {
	m := r.menus
	m.App.Push(match.New(m.App, match.Options{
		Dial:   func(string) *client.Client { return client.Local(r.Host, m.clientConfig(m.Players)) },
		Invite: r.invite, Choose: r.Host.Choose, Chosen: r.first, Closed: r.Close,
	}))
}

func (r *Room) invite(u *ui.UI, room image.Rectangle) {
	foot := ui.CutBottom(&room, 32)
	room.Min.X += ui.Gap
	room.Min.Y -= ui.Gap / 2
	line := func(height int) image.Rectangle {
		room.Min.Y += height
		return gfx.Rect(room.Min.X, room.Min.Y-height, room.Dx(), height)
	}
	addresses, caption := r.Addresses(), u.T("host.friends_join")
	if len(addresses) > 1 {
		caption = u.T("host.friends_join_or", "Others", strings.Join(addresses[1:], ", "))
	}
	u.Label(line(gfx.LineHeight), caption, ui.Small(sprite.Steel))
	showAddress(u, line(24), addresses[0], sprite.Yellow)
	link := r.WebLink()
	if link != "" {
		row, label := line(26), u.T("host.web_link")
		u.Label(ui.CutRight(&row, gfx.Width(label, 1)), label, ui.Small(sprite.Steel))
		showAddress(u, row, link, sprite.Cyan)
	}

	locked, serving := r.Locked(), link != ""
	if u.Toggle(ui.Column(foot, 0, 2), u.T("host.password"), &locked) {
		r.switchPassword(u, locked)
	}
	u.Tip(u.T("host.password_tip"))
	if u.Toggle(ui.Column(foot, 1, 2), u.T("host.web"), &serving) {
		r.switchWeb(serving)
	}
	u.Tip(u.T("host.web_tip"))
}

// showAddress shows an address large enough to read across a room, unless it would be cut off.
func showAddress(u *ui.UI, r image.Rectangle, address string, color sprite.Color) {
	style := ui.Heading()
	if style.Color = color; gfx.Width(address, style.Scale) > r.Dx() {
		style.Scale = 1
	}
	u.Label(r, address, style)
}

func (r *Room) switchPassword(u *ui.UI, on bool) {
	if on {
		u.Prompt(u.T("host.password"), ui.Field{Private: true}, r.SetPassword)
	} else {
		r.SetPassword("")
	}
}

func (r *Room) switchWeb(on bool) {
	if !on {
		r.StopWeb()
		return
	}
	a := r.menus.App
	switch err := r.StartWeb(); { // binding a numeric address takes no time
	case errors.Is(err, web.ErrNoClient):
		a.Alert(a.Lang.T("host.web"), a.Lang.T("host.no_web_client"))
	case err != nil:
		a.Alert(a.Lang.T("host.web"), a.Lang.T("host.cannot_listen", "Cause", a.Lang.Explain(err)))
	}
}
