//go:build !js

package screen

import (
	"errors"
	"image"
	"strings"

	qr "github.com/piglig/go-qr"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/web"
)

const codeSide = 104 // px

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
	line := func(words string, style gfx.Style) {
		if u.TextWidth(words, style) > text.Dx() {
			style.Scale = u.MinScale
		}
		u.Text(&text, words, style)
		text.Min.Y -= ui.Gap
	}
	addresses, caption := r.Addresses(), u.T("host.friends_join")
	if len(addresses) > 1 {
		caption = u.T("host.friends_join_or", "Others", strings.Join(addresses[1:], ", "))
	}
	line(caption, u.Small(sprite.Steel))
	line(addresses[0], ui.Heading())
	if link != "" {
		line(u.T("host.web_link"), u.Small(sprite.Steel))
		line(link, gfx.Style{Color: sprite.Cyan, Scale: 2, Bold: true})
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

// linkCode is a link as a QR code.
type linkCode struct {
	link string
	code *qr.QrCode
}

func (l *linkCode) set(link string) {
	if link != l.link {
		l.link = link
		l.code, _ = qr.EncodeText(link, qr.Low) // it fails only for thousands of characters
	}
}

// button shows the code in r. Pressing it shows it large enough to scan across a room.
func (l *linkCode) button(u *ui.UI, r image.Rectangle) {
	res := u.Control(r, u.T("invite.code"))
	u.Tip(u.T("invite.code_tip"))
	l.show(u, r.Inset(2))
	u.Ring(r, res)
	if !res.Activated() {
		return
	}
	u.Sound(ui.Clicked)
	u.Modal(func(m *ui.UI) bool {
		side, closed := min(m.Room().Dx()-3*ui.Pad, m.Room().Dy()-m.Rows(2)-4*ui.Pad), false
		m.Sheet(max(side+2*ui.Pad, 440), func(room *image.Rectangle) {
			l.show(m, ui.CutTop(room, side))
			m.Fitted(m.Row(room), l.link, ui.Aligned(ui.Body(sprite.Cyan), gfx.Centre))
			closed = m.Button(m.Row(room), m.T("menu.ok"))
		})
		m.Hints(m.Hint(input.Back, "menu.back"))
		return !closed && !m.Back()
	})
}

func (l *linkCode) show(u *ui.UI, r image.Rectangle) {
	u.Paint(func(c *gfx.Canvas) { l.draw(r, c.Fill) })
}

// draw puts the code in the middle of r, with the clear margin that a scanner needs.
func (l *linkCode) draw(r image.Rectangle, fill func(image.Rectangle, sprite.Color)) {
	const margin = 4 // modules
	modules := l.code.Size() + 2*margin
	px := max(1, min(r.Dx(), r.Dy())/modules)
	r = ui.Centred(r, px*modules, px*modules)
	fill(r, sprite.White)
	for y := range l.code.Size() {
		for x := range l.code.Size() {
			if l.code.Module(x, y) {
				fill(gfx.Rect(r.Min.X+(margin+x)*px, r.Min.Y+(margin+y)*px, px, px), sprite.Ink)
			}
		}
	}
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
