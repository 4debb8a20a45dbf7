package ui

import (
	"cmp"
	"errors"
	"image"
	"strings"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/clipboard"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

// Clicks this close together, in ticks and in px, make a double or a triple click.
const (
	multiClickTicks = 24
	multiClickSlop  = 6
)

// Field is the state of a one-line text field. The zero value is empty and ready
// for use. A screen may set Text at any time, which puts the cursor at its end.
type Field struct {
	Text        string
	Name        string // says which field this is in Shown, if it has no label
	Placeholder string
	Limit       int  // characters; 0 for 255
	Secret      bool // shown as stars, and never copied
	Private     bool // shown as it is, but never copied

	edited         string // Text as the field last left it
	anchor, cursor int    // bytes into Text; what lies between them is selected
	scroll         int    // px
	sent           bool   // by the keyboard on the screen
	click          click  // the latest
	grabbed        bool   // that click is still down, and the text has not changed since
}

// click is a press of the pointer on a field.
type click struct {
	tick, x int
	place   int          // bytes into Text: where the selection grows from
	stride  input.Stride // a double click selects by words, and a triple click all
}

// Field shows a text field, which takes what is typed while it has the focus. On
// a gamepad it opens a keyboard on the screen. It reports whether the player
// pressed Enter, or that keyboard's Done.
func (u *UI) Field(r image.Rectangle, label string, f *Field) bool {
	if f.Text != f.edited {
		f.edited, f.grabbed = f.Text, false
		f.moveTo(len(f.Text), false)
	}
	res, room, _ := u.labelled(r, label, f.display(f.Text), 168)
	if label == "" {
		u.shown[len(u.shown)-1].Text = f.Name
	}
	well := image.Rect(room.Min.X-Gap, max(room.Min.Y, r.Min.Y+4), r.Max.X-4, r.Max.Y-4)
	room = image.Rect(well.Min.X+6, well.Min.Y-2, well.Max.X-6, well.Max.Y+2)
	if f.grabbed = f.grabbed && res.Held; res.Held {
		u.pointInField(f, f.placeAt(u.In.Pointer.X-room.Min.X+f.scroll))
	}
	if res.Focused && u.modal == nil {
		u.useClipboard(f, u.In.Clip)
		if !f.insert(u.In.Typed) {
			u.refuse(u.T("field.full", "Limit", cmp.Or(f.Limit, defaultFieldLimit)))
		}
		f.edit(u.In)
		caret := gfx.Rect(room.Min.X+f.width(f.cursor)-f.scroll, r.Min.Y, 2, r.Dy())
		u.In.WantText(input.TextField{Place: r, Caret: caret, Selected: f.copyable()})
		if r.Max.Y > u.Clear.Max.Y && u.Clear != u.Safe {
			u.dock = func() { u.dockField(label, f) }
		}
	} else if !res.Focused {
		f.anchor = f.cursor
	}
	u.Well(well)
	u.paintField(room, f, res.Focused)
	if res.Accepted && u.In.Device == input.Gamepad {
		u.openKeyboard(label, f)
		return false
	}
	sent := f.sent || res.Accepted
	f.sent = false
	return sent
}

// dockField shows a field that a phone's keyboard hides, just above that keyboard.
func (u *UI) dockField(label string, f *Field) {
	strip := image.Rect(0, u.Clear.Max.Y-u.RowHeight, u.Screen.Max.X, u.Clear.Max.Y)
	u.Fill(strip, sprite.Slate)
	u.docked = strip
	u.shown = append(u.shown, Item{Text: label, Value: f.display(f.Text), Rect: strip})
	room := strip.Intersect(u.Safe).Inset(Gap)
	if label != "" {
		u.print(CutLeft(&room, min(gfx.Width(label, 2), room.Dx()/2)), label, Body(sprite.Yellow))
	}
	u.Well(room)
	shown := *f // the copy scrolls to suit its own width
	u.paintField(image.Rect(room.Min.X+6, room.Min.Y, room.Max.X-6, room.Max.Y), &shown, true)
}

// pointInField selects with the pointer, which is down at a place in the text.
func (u *UI) pointInField(f *Field, place int) {
	if u.In.MousePressed(ebiten.MouseButtonLeft) {
		last, next := f.click, click{tick: u.tick, x: u.In.Pointer.X, place: place}
		if u.In.Shift() {
			next.place = f.anchor
		} else if last.tick > 0 && next.tick-last.tick <= multiClickTicks && max(next.x-last.x, last.x-next.x) <= multiClickSlop {
			next.stride = min(last.stride+1, input.ByLine)
		}
		f.click, f.grabbed = next, true
	}
	if !f.grabbed {
		return
	}
	first, last := f.around(f.click.place, f.click.stride)
	if from, to := f.around(place, f.click.stride); from < first {
		f.anchor, f.cursor = last, from
	} else {
		f.anchor, f.cursor = first, max(to, last)
	}
}

// useClipboard finishes a cut or a paste, or tells the player why nothing happened.
func (u *UI) useClipboard(f *Field, clip input.Clip) {
	switch {
	case clip.Kind == input.NoClip:
	case errors.Is(clip.Err, clipboard.ErrTooLong):
		u.refuse(u.T("field.far_too_long", "Room", f.room()))
	case clip.Err != nil:
		u.refuse(u.T("field.no_clipboard", "Cause", u.Explain(clip.Err)))
	case clip.Kind == input.Paste:
		u.paste(f, oneLine(clip.Text))
	case f.Secret || f.Private:
		u.refuse(u.T("field.not_copied"))
	case clip.Kind == input.Cut && clip.Text == f.copyable():
		f.replace("")
	}
}

func (u *UI) paste(f *Field, text string) {
	switch length := utf8.RuneCountInString(text); {
	case length == 0:
		u.refuse(u.T("field.no_text"))
	case length > f.room():
		u.refuse(u.T("field.too_long", "Length", length, "Room", f.room()))
	default:
		f.replace(text)
	}
}

func (u *UI) refuse(why string) {
	u.sound(Refused)
	u.toast(why)
}

func (u *UI) paintField(room image.Rectangle, f *Field, focused bool) {
	before, after, composing := f.display(f.Text[:f.cursor]), f.display(f.Text[f.cursor:]), ""
	from, to := f.selection()
	if focused && u.In.Composing != "" { // it is shown in place of the selection, which it will replace
		before, after, composing = f.display(f.Text[:from]), f.display(f.Text[to:]), f.display(u.In.Composing)
		to = from
	}
	if f.Text == "" && composing == "" {
		u.printFitted(room, f.Placeholder, Body(sprite.Iron))
	}
	caret := gfx.Width(before+composing, 2)
	f.scroll = min(f.scroll, caret, caret+gfx.Width(after, 2)-room.Dx())
	f.scroll = max(f.scroll, caret-room.Dx(), 0)
	x, y, lit := room.Min.X-f.scroll, room.Min.Y+room.Dy()/2, focused && u.tick%60 < 40
	selected := image.Rect(x+f.width(from), y-12, x+f.width(to), y+12)
	u.Paint(func(c *gfx.Canvas) {
		defer c.Unclip(c.Clip(room.Inset(-2)))
		c.Fill(selected, sprite.Cyan.Alpha(0x70))
		c.Text(before+composing+after, x, y-gfx.LineHeight, gfx.Style{Scale: 2})
		c.Fill(image.Rect(x+gfx.Width(before, 2), y+11, x+caret, y+13), sprite.Cyan)
		if lit {
			c.Fill(gfx.Rect(x+caret-1, y-11, 2, 22), sprite.Yellow)
		}
	})
}

func (f *Field) display(text string) string {
	if f.Secret {
		return strings.Repeat("*", utf8.RuneCountInString(text))
	}
	return text
}

// width returns how wide the text is up to a place, in px.
func (f *Field) width(place int) int { return gfx.Width(f.display(f.Text[:place]), 2) }

// placeAt returns the gap between characters that is nearest to x px from the start of the text.
func (f *Field) placeAt(x int) int {
	for place, r := range f.Text {
		if x < f.width(place)+gfx.Width(f.display(string(r)), 2)/2 {
			return place
		}
	}
	return len(f.Text)
}
