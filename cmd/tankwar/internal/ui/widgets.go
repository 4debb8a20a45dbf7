package ui

import (
	"image"
	"slices"
	"strconv"

	"github.com/hajimehoshi/ebiten/v2"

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

// Button reports whether the player pressed it.
func (u *UI) Button(r image.Rectangle, label string) bool {
	res := u.Control(r, label)
	room := image.Rect(r.Min.X+4, r.Min.Y, r.Max.X-4, r.Max.Y)
	u.printFitted(room, label, Aligned(Body(u.Face(r, res)), gfx.Centre))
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
	u.printFitted(r, label, gfx.Style{Color: sprite.Ink, Scale: 2, Bold: true, Align: gfx.Centre})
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

// BackButton is for the pointer alone: keys and gamepads have Back, which it stands for.
func (u *UI) BackButton(r image.Rectangle) {
	res := u.Target(r, BackName)
	res.Focused, u.hasBack = res.Hovered && u.In.Device != input.Touch, true
	u.Icon(r, "ui.left", u.Face(r, res))
	if res.Clicked {
		u.In.Inject(input.Back)
	}
}

// BackName is what Shown calls a BackButton.
const BackName = "←"

// labelled lays out a control with its label at the left, and returns the room for its
// value, which needs so much width. If both do not fit, the label goes above or gets smaller.
func (u *UI) labelled(r image.Rectangle, label, value string, need int) (Response, image.Rectangle, sprite.Color) {
	res := u.Control(r, label)
	u.shown[len(u.shown)-1].Value = value
	color := u.Face(r, res)
	room := image.Rect(r.Min.X+inset, r.Min.Y, r.Max.X-inset, r.Max.Y)
	width, spare := gfx.Width(label, 2)+Gap, room.Dx()-need
	switch {
	case label == "":
	case width > spare && need > room.Dx()/4 && r.Dy() >= 2*LinePitch(2):
		room = Centred(room, room.Dx(), 2*LinePitch(2)-2)
		u.print(gfx.Rect(room.Min.X, room.Min.Y, room.Dx(), LinePitch(2)), label, Body(color))
		room.Min.Y += LinePitch(2) - 2
	default:
		width = min(max(width, min(room.Dx()*9/20, spare)), max(spare, room.Dx()*11/20))
		u.printFitted(gfx.Rect(room.Min.X, room.Min.Y, width-Gap, room.Dy()), label, Body(color))
		room.Min.X += width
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

// Steps makes left and right belong to the control just laid out, so that they do not move the
// focus. It returns -1 or 1 if the player pressed one of them there, and otherwise 0.
func (u *UI) Steps() int {
	u.shown[len(u.shown)-1].Sideways = true
	return u.sideways(u.last)
}

// Stepper shows a value between two arrows. It returns -1 or 1 when the player
// asks for the one before or after, and otherwise 0.
func (u *UI) Stepper(r image.Rectangle, label, value string) int {
	res, room, color := u.labelled(r, label, value, gfx.Width(value, 2)+2*iconSide)
	u.shown[len(u.shown)-1].Sideways = true
	left, right := CutLeft(&room, iconSide-Gap), CutRight(&room, iconSide-Gap)
	u.printFitted(room, value, Aligned(Body(sprite.White), gfx.Centre))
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
	res, room, color := u.labelled(r, label, value, gfx.Width(value, 2)+2*iconSide)
	CutLeft(&room, iconSide-Gap)
	icon := CutRight(&room, iconSide-Gap)
	u.printFitted(room, value, Aligned(Body(sprite.White), gfx.Centre))
	if !u.Disabled {
		u.Icon(icon, "ui.down", color)
	}
	return u.click(res.Activated())
}

// Toggle is a switch. It reports whether it changed *on.
func (u *UI) Toggle(r image.Rectangle, label string, on *bool) bool {
	res, room, _ := u.labelled(r, label, strconv.FormatBool(*on), 44)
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

// sliding reports whether the pointer sets a slider. A finger must tap it or move along
// it, since one that moves up or down is scrolling.
func (u *UI) sliding(res Response) bool {
	moved := u.In.PointerDelta
	along := !u.In.MousePressed(ebiten.MouseButtonLeft) && max(moved.X, -moved.X) > max(moved.Y, -moved.Y)
	u.dragTaken = u.dragTaken || res.Held && (along || u.In.Device != input.Touch)
	return res.Clicked || res.Held && u.dragTaken
}

// Slider sets *value from low to high, in steps. It reports whether it changed it.
func (u *UI) Slider(r image.Rectangle, label string, value *int, low, high, step int) bool {
	res, room, _ := u.labelled(r, label, strconv.Itoa(*value), 168)
	u.shown[len(u.shown)-1].Sideways = true
	number := CutRight(&room, 40)
	track := Centred(room, room.Dx()-Gap, 10)
	before := *value
	*value += step * u.sideways(res)
	if x := u.In.Pointer.X - track.Min.X; u.sliding(res) && x > -2*inset {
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
