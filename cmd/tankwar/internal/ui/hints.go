package ui

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

// HintsHeight is the height of the bar that Hints lays along the foot of the screen.
const HintsHeight = 28

// Hint tells the player what a key does.
type Hint struct {
	Key    string // as printed on it
	Text   string
	Action input.Action // what a click on the hint does, if anything
}

// Hint returns the hint for an action on the device in use, with the text of a message key.
func (u *UI) Hint(a input.Action, key string) Hint {
	h := Hint{Key: a.Label(u.In.Device), Text: u.T(key)}
	if a > input.Right {
		h.Action = a
	}
	return h
}

// Hints shows the keys along the foot of the screen, and the Tip of the control
// that has the focus. With no hints it shows those of a menu. Call it after the widgets.
func (u *UI) Hints(hints ...Hint) {
	if len(hints) == 0 {
		hints = []Hint{u.Hint(input.Up, "menu.move"), u.Hint(input.Left, "menu.change"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back")}
	}
	bar := gfx.Rect(0, Height-HintsHeight, Width, HintsHeight)
	u.Fill(bar, sprite.Ink)
	bar.Min.X, bar.Max.X = Pad, Width-Pad
	for _, h := range hints {
		if h.Key != "" {
			width, _ := u.KeyHint(image.Pt(bar.Min.X, bar.Min.Y+4), h)
			bar.Min.X += width + Pad
		}
	}
	if u.tip != "" {
		u.Label(bar, u.tip, Aligned(Small(sprite.Yellow), gfx.Right))
	}
}

// KeyHint shows one hint, 20 px high, from its top left corner. It returns its
// width, and whether it was clicked.
func (u *UI) KeyHint(at image.Point, h Hint) (width int, clicked bool) {
	key := u.KeyCap(at, h.Key, 1)
	text := gfx.Rect(key.Max.X+6, at.Y, gfx.Width(h.Text, 1), 20)
	whole := key.Union(text)
	clicked = u.point(whole).Clicked
	if clicked && h.Action != input.NoAction {
		u.In.Inject(h.Action)
	}
	u.shown = append(u.shown, Item{Text: h.Key + " " + h.Text, Rect: whole, Cut: whole.Max.X > Width})
	u.print(text, h.Text, Small(sprite.Silver))
	return whole.Dx(), clicked
}

// KeyCap draws a key with its top left corner at a point, and returns its place.
func (u *UI) KeyCap(at image.Point, label string, scale int) image.Rectangle {
	height := 10 + 10*scale
	key := gfx.Rect(at.X, at.Y, max(height, gfx.Width(label, scale)+10), height)
	u.Paint(func(c *gfx.Canvas) {
		c.Plate(key, sprite.Iron)
		c.Plate(gfx.Rect(key.Min.X, key.Min.Y, key.Dx(), height-2), sprite.Silver)
		c.Text(label, key.Min.X+key.Dx()/2, at.Y+(height-2-gfx.LineHeight*scale)/2, gfx.Style{Color: sprite.Ink, Scale: scale, Align: gfx.Centre})
	})
	return key
}
