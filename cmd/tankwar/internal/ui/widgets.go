package ui

import (
	"image"
	"slices"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

const inset = 12 // from a widget's edge to its text

// Face paints the plate of a control, and returns the colour for its text.
func (u *UI) Face(r image.Rectangle, res Response) sprite.Color {
	face, text := sprite.Slate, sprite.Silver
	switch {
	case u.Disabled:
		u.Paint(func(c *gfx.Canvas) { c.Plate(r, sprite.Slate.Alpha(0x70)) })
		return sprite.Steel
	case res.Held:
		face, text = sprite.Night, sprite.White
	case res.Focused:
		face, text = sprite.Iron, sprite.White
	}
	u.Paint(func(c *gfx.Canvas) { c.Panel(r, face) })
	u.Ring(r, res)
	return text
}

// Ring marks r if it has the focus.
func (u *UI) Ring(r image.Rectangle, res Response) {
	if res.Focused {
		u.Paint(func(c *gfx.Canvas) { c.Border(r, 2, sprite.Yellow) })
	}
}

func (u *UI) click(activated bool) bool {
	if activated {
		u.sound(Clicked)
	}
	return activated
}

// fittingStyle returns Body, or Small for a text or a widget that is too small for that.
func fittingStyle(r image.Rectangle, text string, color sprite.Color, align gfx.Align) gfx.Style {
	if r.Dy() < 28 || gfx.Width(text, 2) > r.Dx() {
		return Aligned(Small(color), align)
	}
	return Aligned(Body(color), align)
}

// Button reports whether the player pressed it.
func (u *UI) Button(r image.Rectangle, label string) bool {
	res := u.Control(r, label)
	room := image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-4, r.Max.Y)
	u.print(room, label, fittingStyle(room, label, u.Face(r, res), gfx.Centre))
	return u.click(res.Activated())
}

// Primary is a Button that stands out as the way forward.
func (u *UI) Primary(r image.Rectangle, label string) bool {
	if u.Disabled {
		return u.Button(r, label)
	}
	res := u.Control(r, label)
	face := sprite.PlayerRamp(0)[sprite.Shade]
	if res.Focused && !res.Held {
		face = sprite.Yellow
	}
	u.Paint(func(c *gfx.Canvas) {
		c.Panel(r, face)
		if res.Focused {
			c.Border(r, 2, sprite.White)
		}
	})
	u.print(r, label, gfx.Style{Color: sprite.Ink, Scale: 2, Bold: true, Align: gfx.Centre})
	return u.click(res.Activated())
}

// IconButton is a Button that shows a sprite, lit if on. Its name is its Tip.
func (u *UI) IconButton(r image.Rectangle, icon, name string, on bool) bool {
	res := u.Control(r, name)
	color := u.Face(r, res)
	if on {
		color = sprite.Yellow
		u.Fill(gfx.Rect(r.Min.X+4, r.Max.Y-6, r.Dx()-8, 2), color)
	}
	u.Icon(r, icon, color)
	u.Tip(name)
	return u.click(res.Activated())
}

// backButton is for the pointer alone: keys and gamepads have Back.
func (u *UI) backButton(r image.Rectangle) {
	res := u.point(r)
	res.Focused = res.Hovered
	u.Icon(r, "ui.left", u.Face(r, res))
	if res.Clicked {
		u.In.Inject(input.Back)
	}
}

// labelled lays out a control with its label at the left, and returns the room for its value.
func (u *UI) labelled(r image.Rectangle, label, value string) (Response, image.Rectangle, sprite.Color) {
	res := u.Control(r, label)
	u.shown[len(u.shown)-1].Value = value
	color := u.Face(r, res)
	room := image.Rect(r.Min.X+inset, r.Min.Y, r.Max.X-inset, r.Max.Y)
	if label != "" {
		u.print(room, label, fittingStyle(room, label, color, gfx.Left))
		room.Min.X += max(room.Dx()*9/20, gfx.Width(label, 2)+Gap)
	}
	return res, room, color
}

// sideways returns -1 or 1 if the player pressed left or right on a control, and otherwise 0.
func (u *UI) sideways(res Response) int {
	switch {
	case res.Focused && u.In.Take(input.Left):
		return -1
	case res.Focused && u.In.Take(input.Right):
		return 1
	}
	return 0
}

// Stepper shows a value between two arrows. It returns -1 or 1 when the player
// asks for the one before or after, and otherwise 0.
func (u *UI) Stepper(r image.Rectangle, label, value string) int {
	res, room, color := u.labelled(r, label, value)
	u.shown[len(u.shown)-1].Sideways = true
	left, right := CutLeft(&room, iconSide-Gap), CutRight(&room, iconSide-Gap)
	u.print(room, value, fittingStyle(room, value, sprite.White, gfx.Centre))
	if u.Disabled {
		return 0
	}
	if res.Focused {
		color = sprite.Yellow
	}
	u.Icon(left, "ui.left", color)
	u.Icon(right, "ui.right", color)
	step := u.sideways(res)
	if res.Activated() {
		step = 1
	}
	if x := u.In.Pointer.X; res.Clicked && x >= left.Min.X-2*inset && x < room.Min.X+room.Dx()/3 {
		step = -1
	}
	u.click(step != 0)
	return step
}

// Choose is a Stepper that goes round the options. It reports whether it changed *value.
func Choose[T comparable](u *UI, r image.Rectangle, label string, value *T, options []T, name func(T) string) bool {
	step := u.Stepper(r, label, name(*value))
	if step == 0 || len(options) == 0 {
		return false
	}
	before, at := *value, slices.Index(options, *value)
	if at < 0 {
		at, step = 0, 0
	}
	*value = options[(at+step+len(options))%len(options)]
	return *value != before
}

// Count is a Stepper over the numbers from low to high. It reports whether it changed *value.
func (u *UI) Count(r image.Rectangle, label string, value *int, low, high int) bool {
	var options []int
	for n := low; n <= high; n++ {
		options = append(options, n)
	}
	return Choose(u, r, label, value, options, strconv.Itoa)
}

// Opener shows a value that is changed somewhere else. It reports whether the player pressed it.
func (u *UI) Opener(r image.Rectangle, label, value string) bool {
	res, room, color := u.labelled(r, label, value)
	CutLeft(&room, iconSide-Gap)
	icon := CutRight(&room, iconSide-Gap)
	u.print(room, value, fittingStyle(room, value, sprite.White, gfx.Centre))
	if !u.Disabled {
		u.Icon(icon, "ui.down", color)
	}
	return u.click(res.Activated())
}

// Toggle is a switch. It reports whether it changed *on.
func (u *UI) Toggle(r image.Rectangle, label string, on *bool) bool {
	res, room, _ := u.labelled(r, label, strconv.FormatBool(*on))
	changed := u.click(res.Activated())
	if changed {
		*on = !*on
	}
	track := Centred(CutRight(&room, 44), 44, 22)
	knob, color := gfx.Rect(track.Min.X, track.Min.Y, 22, 22), sprite.Ink
	if *on {
		knob, color = knob.Add(image.Pt(22, 0)), sprite.Green
	}
	u.Paint(func(c *gfx.Canvas) {
		c.Panel(track, color)
		c.Panel(knob, sprite.Silver)
	})
	return changed
}

// Slider sets *value from low to high, in steps. It reports whether it changed it.
func (u *UI) Slider(r image.Rectangle, label string, value *int, low, high, step int) bool {
	res, room, _ := u.labelled(r, label, strconv.Itoa(*value))
	u.shown[len(u.shown)-1].Sideways = true
	number := CutRight(&room, 40)
	track := Centred(room, room.Dx()-Gap, 10)
	before := *value
	*value += step * u.sideways(res)
	if x := u.In.Pointer.X - track.Min.X; res.Held && x > -2*inset {
		*value = low + (x*(high-low)/step+track.Dx()/2)/track.Dx()*step
	}
	*value = min(max(*value, low), high)
	filled := track.Dx() * (*value - low) / (high - low)
	u.Paint(func(c *gfx.Canvas) {
		c.Plate(track, sprite.Ink)
		c.Fill(gfx.Rect(track.Min.X+2, track.Min.Y+2, max(filled-2, 0), 6), sprite.Yellow)
		c.Panel(gfx.Rect(track.Min.X+filled-6, track.Min.Y-6, 12, 22), sprite.Silver)
	})
	u.print(number, strconv.Itoa(*value), Aligned(Body(sprite.White), gfx.Right))
	if *value != before {
		u.sound(Moved)
	}
	return *value != before
}
