//go:build !js

package screen

import (
	"image"

	qr "github.com/piglig/go-qr"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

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
