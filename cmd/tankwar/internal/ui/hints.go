package ui

import (
	"image"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

// hintsHeight is the least height of the bar that Hints lays along the foot of the screen.
const hintsHeight = 28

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

// Room returns the part of Safe that the Hints leave.
func (u *UI) Room() image.Rectangle {
	room := u.Safe
	room.Max.Y -= max(u.foot, u.footText())
	return room
}

// footText returns the height of the Hints when they are only text. A narrow screen gets two lines.
func (u *UI) footText() int {
	height := max(hintsHeight, LinePitch(u.MinScale)+4)
	if u.Safe.Dx() < 720*u.MinScale && u.Narrow {
		height += LinePitch(u.MinScale)
	}
	return height
}

// ByTouch reports whether the player is using a touch screen, so that hints must not speak of keys.
func (u *UI) ByTouch() bool { return u.Touch && u.In.Device == input.Touch }

// Hints shows the keys along the foot of the screen, and the Tip of the control
// that has the focus. With no hints it shows those of a menu. On a touch screen it shows
// a button for each hint that a tap on a widget cannot stand for. Call it after the widgets.
func (u *UI) Hints(hints ...Hint) {
	if len(hints) == 0 {
		hints = []Hint{u.Hint(input.Up, "menu.move"), u.Hint(input.Left, "menu.change"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back")}
	}
	u.foot = u.footText()
	if u.ByTouch() {
		hints = slices.DeleteFunc(slices.Clone(hints), func(h Hint) bool {
			return h.Action == input.NoAction || h.Action == input.Accept || h.Action == input.Back && u.hasBack
		})
		if len(hints) > 0 {
			u.foot = u.RowHeight + Gap
		}
	}
	bar := image.Rect(u.Safe.Min.X+u.Margin(), u.Safe.Max.Y-u.foot, u.Safe.Max.X-u.Margin(), u.Safe.Max.Y)
	u.Fill(image.Rect(0, bar.Min.Y, u.Screen.Max.X, u.Screen.Max.Y), sprite.Ink)
	switch {
	case !u.ByTouch():
		u.keyHints(bar, hints)
	case len(hints) > 0:
		u.touchHints(bar.Inset(Gap/2), hints)
	case u.tip != "":
		u.footNote(bar, u.tip, sprite.Yellow, gfx.Centre)
	case slices.ContainsFunc(u.panes, func(p *pane) bool { return p.height > p.view.Dy() }):
		u.footNote(bar, u.T("menu.tap_or_drag"), sprite.Steel, gfx.Centre)
	default:
		u.footNote(bar, u.T("menu.tap"), sprite.Steel, gfx.Centre)
	}
}

func (u *UI) footNote(bar image.Rectangle, text string, color sprite.Color, align gfx.Align) {
	u.shown = append(u.shown, Item{Text: text, Rect: bar})
	u.printFitted(bar, text, Aligned(u.Small(color), align))
}

// keyHints shows as many hints as fit in bar, and the tip beside them or else in their place.
func (u *UI) keyHints(bar image.Rectangle, hints []Hint) {
	width := 0
	for _, h := range hints {
		width += u.HintWidth(h) + Pad
	}
	if u.tip != "" && u.Compact && width+gfx.Width(u.tip, u.MinScale) > bar.Dx() {
		u.footNote(bar, u.tip, sprite.Yellow, gfx.Centre)
		return
	}
	height := keyHeight(u.MinScale)
	lines := max(1, (bar.Dy()+2)/height)
	at := image.Pt(bar.Min.X, bar.Min.Y+(bar.Dy()-lines*height)/2)
	for _, h := range hints {
		if at.X+u.HintWidth(h) > bar.Max.X && lines > 1 {
			at, lines = image.Pt(bar.Min.X, at.Y+height), lines-1
		}
		if h.Key != "" && (at.X+u.HintWidth(h) <= bar.Max.X || !u.Compact) {
			width, _ := u.KeyHint(at, h)
			at.X += width + Pad
		}
	}
	if bar.Min.X = at.X; u.tip != "" {
		u.footNote(bar, u.tip, sprite.Yellow, gfx.Right)
	}
}

// touchHints shows a button for each hint.
func (u *UI) touchHints(bar image.Rectangle, hints []Hint) {
	bar = Centred(bar, min(bar.Dx(), 280*len(hints)), bar.Dy())
	for i, h := range hints {
		r := Column(bar, i, len(hints))
		res := u.Target(r, h.Text)
		u.printFitted(r.Inset(2), h.Text, Aligned(Body(u.Face(r, res)), gfx.Centre))
		if res.Clicked {
			u.In.Inject(h.Action)
		}
	}
}

// HintWidth returns the width that KeyHint takes.
func (m Metrics) HintWidth(h Hint) int {
	return keyWidth(h.Key, m.MinScale) + 6 + gfx.Width(h.Text, m.MinScale)
}

// KeyHint shows one hint from its top left corner. It returns its width, and whether it was clicked.
func (u *UI) KeyHint(at image.Point, h Hint) (width int, clicked bool) {
	key := u.KeyCap(at, h.Key, u.MinScale)
	text := gfx.Rect(key.Max.X+6, at.Y, gfx.Width(h.Text, u.MinScale), key.Dy())
	whole := key.Union(text)
	clicked = u.point(whole).Clicked
	if clicked && h.Action != input.NoAction {
		u.In.Inject(h.Action)
	}
	u.shown = append(u.shown, Item{key: h.Key, Text: h.Text, Rect: whole})
	u.print(text, h.Text, u.Small(sprite.Silver))
	return whole.Dx(), clicked
}

func keyHeight(scale int) int { return 10 + 10*scale }

func keyWidth(label string, scale int) int { return max(keyHeight(scale), gfx.Width(label, scale)+10) }

// KeyCap draws a key with its top left corner at a point, and returns its place.
func (u *UI) KeyCap(at image.Point, label string, scale int) image.Rectangle {
	scale = max(scale, u.MinScale)
	key := gfx.Rect(at.X, at.Y, keyWidth(label, scale), keyHeight(scale))
	u.Mark(Mark{Rect: key, Text: label, Style: gfx.Style{Color: sprite.Ink, Scale: scale, Align: gfx.Centre}, Draw: func(c *gfx.Canvas, m *Mark) {
		face := gfx.Rect(m.Rect.Min.X, m.Rect.Min.Y, m.Rect.Dx(), m.Rect.Dy()-2)
		c.Plate(m.Rect, sprite.Iron)
		c.Plate(face, sprite.Silver)
		c.Text(m.Text, face.Min.X+face.Dx()/2, face.Min.Y+(face.Dy()-gfx.LineHeight*m.Style.Scale)/2, m.Style)
	}})
	return key
}
