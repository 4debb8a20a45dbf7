//go:build !js

package screen

import (
	"errors"
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/web"
)

// Sizes in px.
const (
	codeSide    = 104
	inviteWidth = 116
)

// invite takes off room what tells friends how to join, and the switches for how they may.
func (r *Room) invite(u *ui.UI, room *image.Rectangle) { r.inviteTo(u, room, r.WebLink()) }

// inviteTo is invite with a link for browsers, unless that is "".
func (r *Room) inviteTo(u *ui.UI, room *image.Rectangle, link string) {
	text := *room
	if link != "" {
		r.code.set(link)
		place := ui.CutRight(&text, codeSide)
		r.code.button(u, ui.CutTop(&place, codeSide))
		room.Min.Y = place.Min.Y
	}
	line := func(text *image.Rectangle, words string, style gfx.Style) {
		if u.TextWidth(words, style) > text.Dx() {
			style.Scale = u.MinScale
		}
		u.Text(text, words, style)
		text.Min.Y -= ui.Gap
	}
	beside := text // the button
	button := ui.CutRight(&beside, inviteWidth)
	button = u.Row(&button)
	r.sheet.button(u, button)
	addresses, caption := r.Addresses(), u.T("host.friends_join")
	if len(addresses) > 1 {
		caption = u.T("host.friends_join_or", "Others", strings.Join(addresses[1:], ", "))
	}
	line(&beside, caption, u.Small(sprite.Steel))
	line(&beside, addresses[0], ui.Heading())
	text.Min.Y = max(beside.Min.Y, button.Max.Y)
	if link != "" {
		line(&text, u.T("host.web_link"), u.Small(sprite.Steel))
		line(&text, link, gfx.Style{Color: sprite.Cyan, Scale: 2, Bold: true})
	}
	room.Min.Y = max(room.Min.Y, text.Min.Y+ui.Gap/2)

	locked, serving, cells := r.Locked(), link != "", ui.Grid(room, 2, 200, u.RowHeight)
	if u.Toggle(cells[0], u.T("host.password"), &locked) {
		r.switchPassword(u, locked)
	}
	u.Tip(u.T("host.password_tip"))
	if u.Toggle(cells[1], u.T("host.web"), &serving) {
		r.switchWeb(serving)
	}
	u.Tip(u.T("host.web_tip"))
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
