package ui

import (
	"image"
	"slices"
	"strconv"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
)

var view = gfx.Rect(100, 100, 300, 200)

// longForm is a slider and twenty buttons in a low view, with one more button beneath it.
type longForm struct {
	*bench

	volume  int
	pressed []string
}

func newLongForm() *longForm {
	f := &longForm{volume: 50}
	f.bench = newBench(func(u *UI) {
		u.Scroll(view, func(room *image.Rectangle) {
			u.Slider(u.Row(room), "", &f.volume, 0, 100, 5)
			for i := range 20 {
				if name := strconv.Itoa(i); u.Button(u.Row(room), name) {
					f.pressed = append(f.pressed, name)
				}
			}
		})
		if u.Button(gfx.Rect(100, 308, 300, RowHeight), "start") {
			f.pressed = append(f.pressed, "start")
		}
	})
	return f
}

func (b *bench) place(text string) image.Rectangle {
	return b.Shown()[slices.IndexFunc(b.Shown(), func(i Item) bool { return i.Text == text })].Rect
}

// swipe moves a finger through points, and lifts it.
func (b *bench) swipe(points ...image.Point) {
	for _, at := range points {
		b.feed(input.Frame{Pointer: at, Mouse: [3]bool{true}, Touches: []image.Point{at}})
	}
	b.feed(input.Frame{Pointer: points[len(points)-1]})
}

func TestAScrollFollowsTheFocusThroughAllItsRows(t *testing.T) {
	f := newLongForm()
	for i := range 20 {
		f.press(ebiten.KeyArrowDown)
		if name := strconv.Itoa(i); f.focused() != name || !f.place(name).In(view) {
			t.Fatalf("the focus is on %q, and %q is at %v", f.focused(), name, f.place(name))
		}
	}
	if f.press(ebiten.KeyArrowDown); f.focused() != "start" {
		t.Errorf("after the last row comes %q", f.focused())
	}
}

func TestADragScrollsAndPressesNothing(t *testing.T) {
	for name, from := range map[string]image.Point{"a button": {150, 200}, "the slider": {150, 130}} {
		f := newLongForm()
		before := f.place("5")
		f.swipe(from, from.Sub(image.Pt(1, 4)), from.Sub(image.Pt(2, 30)), from.Sub(image.Pt(2, 60)))
		if f.place("5").Min.Y > before.Min.Y-50 || len(f.pressed) > 0 || f.volume != 50 {
			t.Errorf("from %s: a row went from %v to %v, with presses %v and volume %d", name, before, f.place("5"), f.pressed, f.volume)
		}
	}
}

func TestAFingerAlongASliderSetsItAndDoesNotScroll(t *testing.T) {
	f := newLongForm()
	before := f.place("5")
	f.swipe(image.Pt(200, 120), image.Pt(220, 120), image.Pt(390, 90))
	if f.volume != 100 || f.place("5") != before {
		t.Errorf("the volume is %d, and a row went from %v to %v", f.volume, before, f.place("5"))
	}
}

func TestTheWheelScrollsAndWhatIsOutOfViewTakesNoClick(t *testing.T) {
	f := newLongForm()
	f.swipe(image.Pt(150, 320)) // a row lies unseen behind the button
	f.swipe(image.Pt(150, 400))
	before := f.place("5")
	f.feed(input.Frame{Pointer: image.Pt(150, 150), Wheel: -1})
	if !slices.Equal(f.pressed, []string{"start"}) || f.place("5") != before.Sub(image.Pt(0, wheelStep)) {
		t.Errorf("pressed %v, and a row went from %v to %v", f.pressed, before, f.place("5"))
	}
}

func TestArrowsScrollATextThatHasNoControl(t *testing.T) {
	b := newBench(func(u *UI) {
		u.Scroll(view, func(room *image.Rectangle) {
			for i := range 20 {
				u.Text(room, strconv.Itoa(i), Body(sprite.White))
			}
		})
	})
	if b.press(slices.Repeat([]ebiten.Key{ebiten.KeyArrowDown}, 5)...); !b.place("19").In(view) {
		t.Errorf("the last line is at %v", b.place("19"))
	}
}

func TestAFieldKeepsTheKeyboardAndStaysAboveIt(t *testing.T) {
	var field Field
	for name, build := range map[string]func(*UI){
		"at the foot": func(u *UI) { u.Field(CutBottom(new(u.Safe), u.RowHeight), "Name", &field) },
		"in a sheet": func(u *UI) {
			u.Sheet(400, func(room *image.Rectangle) { u.Field(u.Row(room), "Name", &field) })
		},
	} {
		for _, w := range []input.Window{{Width: 390, Height: 664, Keyboard: 340}, {Width: 844, Height: 390, Keyboard: 300}} {
			field = Field{}
			w.Density, w.Touch = 3, true
			b := newBench(build)
			b.feed(input.Frame{Window: w})
			b.feed(input.Frame{Window: w, Typed: "Ada"})
			typing := b.in.Typing()
			b.feed(input.Frame{Window: w})
			if seen := slices.ContainsFunc(b.Shown(), func(i Item) bool { return i.Value == "Ada" && i.Rect.In(b.Clear) }); !seen || !typing {
				t.Errorf("%s, %+v: typing is %v, and above the keyboard, in %v, are %+v", name, w, typing, b.Clear, b.Shown())
			}
		}
	}
}

func TestTheFocusStaysWithItsControlWhenTheWindowTurns(t *testing.T) {
	b := newBench(func(u *UI) {
		if u.Narrow {
			u.Button(row(0), "more")
		}
		u.Buttons(new(u.Safe.Inset(200)), "yes", "no")
	})
	b.press(ebiten.KeyArrowRight)
	if b.feed(input.Frame{Window: input.Window{Width: 600, Height: 900}}); b.focused() != "no" {
		t.Errorf("the focus is on %q", b.focused())
	}
}
