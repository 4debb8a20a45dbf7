package ui

import (
	"image"
	"strconv"
	"testing"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
)

// bench runs a layout with frames of input.
type bench struct {
	*UI

	in    input.State
	build func(*UI)
}

func newBench(build func(*UI)) *bench {
	b := &bench{UI: New(lang.New("en"), nil), build: build}
	b.feed(input.Frame{}, input.Frame{})
	return b
}

func (b *bench) feed(frames ...input.Frame) {
	for _, f := range frames {
		b.in.Feed(f)
		b.Run(&b.in, b.build)
	}
}

func (b *bench) press(keys ...ebiten.Key) {
	for _, key := range keys {
		b.feed(input.Frame{Keys: []ebiten.Key{key}}, input.Frame{})
	}
}

func (b *bench) drag(from, to image.Point) {
	down := [3]bool{true}
	b.feed(input.Frame{Pointer: from, Mouse: down}, input.Frame{Pointer: to, Mouse: down}, input.Frame{Pointer: to})
}

func (b *bench) focused() string {
	for _, item := range b.Shown() {
		if item.Focused {
			return item.Text
		}
	}
	return ""
}

func row(n int) image.Rectangle { return gfx.Rect(100, 100+n*50, 400, RowHeight) }

func TestArrowsMoveTheFocusAndSkipWhatIsDisabled(t *testing.T) {
	b := newBench(func(u *UI) {
		u.Button(row(0), "top")
		u.Disabled = true
		u.Button(row(1), "off")
		u.Disabled = false
		u.Button(Column(row(2), 0, 2), "left")
		u.Button(Column(row(2), 1, 2), "right")
	})
	for _, step := range []struct {
		key  ebiten.Key
		want string
	}{
		{ebiten.KeyArrowDown, "left"}, {ebiten.KeyArrowRight, "right"}, {ebiten.KeyArrowRight, "right"},
		{ebiten.KeyArrowDown, "top"}, {ebiten.KeyArrowUp, "left"}, {ebiten.KeyTab, "right"},
	} {
		if b.press(step.key); b.focused() != step.want {
			t.Fatalf("%v leads to %q, want %q", step.key, b.focused(), step.want)
		}
	}
}

func TestAClickMustBeginAndEndOnTheButton(t *testing.T) {
	clicks, inside, outside := 0, image.Pt(110, 110), image.Pt(10, 10)
	b := newBench(func(u *UI) {
		if u.Button(row(0), "button") {
			clicks++
		}
	})
	b.drag(inside, outside)
	b.drag(outside, inside)
	b.drag(inside, inside)
	if clicks != 1 {
		t.Errorf("%d clicks, want 1", clicks)
	}
}

func TestADialogTakesAllInputAndBackPicksItsLastChoice(t *testing.T) {
	opened, answer := 0, ""
	b := newBench(func(u *UI) {
		if u.Button(row(0), "open") {
			opened++
			u.Ask("title", "text", Choice{"yes", func() { answer += "yes" }}, Choice{"no", func() { answer += "no" }})
		}
		if u.Back() {
			t.Error("the screen saw the dialog's Escape")
		}
	})
	b.press(ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeyEnter, ebiten.KeyEnter)
	if opened != 2 || answer != "noyes" || b.Busy() {
		t.Errorf("opened %d times, answered %q, still open: %v", opened, answer, b.Busy())
	}
}

func TestASliderFollowsKeysAndThePointerWithinItsRange(t *testing.T) {
	value := 95
	b := newBench(func(u *UI) { u.Slider(row(0), "volume", &value, 0, 100, 5) })
	if b.press(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowLeft); value != 95 {
		t.Errorf("by keys: %d", value)
	}
	if b.drag(image.Pt(400, 110), image.Pt(275, 300)); value != 0 {
		t.Errorf("dragged to the left end: %d", value)
	}
}

func TestAListKeepsItsSelectionInViewAndADragChoosesNothing(t *testing.T) {
	var list List
	chosen, first := -1, 0
	b := newBench(func(u *UI) {
		first = -1
		if u.List(gfx.Rect(0, 0, 300, 4*RowHeight+8), &list, 20, func(i int, r image.Rectangle) {
			if first < 0 {
				first = i
			}
			u.Label(r, strconv.Itoa(i), Body(0))
		}) {
			chosen = list.Selected
		}
	})
	if b.press(ebiten.KeyEnd, ebiten.KeyArrowUp, ebiten.KeyEnter); chosen != 18 || first != 16 {
		t.Errorf("chose %d with %d at the top, want 18 and 16", chosen, first)
	}
	if b.drag(image.Pt(50, 10), image.Pt(50, 10+3*RowHeight)); chosen != 18 || first != 13 {
		t.Errorf("after a drag, chose %d with %d at the top, want 18 and 13", chosen, first)
	}
	if b.drag(image.Pt(50, 50), image.Pt(50, 52)); chosen != 14 {
		t.Errorf("a tap chose %d, want 14", chosen)
	}
}

func TestAFieldEditsByCharactersOfAnyScript(t *testing.T) {
	f, sent := Field{Limit: 5}, false
	b := newBench(func(u *UI) { sent = u.Field(row(0), "name", &f) || sent })
	b.feed(input.Frame{Composing: "tan"}, input.Frame{Typed: "坦\x07克é"})
	b.press(ebiten.KeyArrowLeft, ebiten.KeyBackspace, ebiten.KeyHome)
	b.feed(input.Frame{Typed: "Жabcdef"})
	b.press(ebiten.KeyDelete, ebiten.KeyEnter)
	if f.Text != "Жabé" || !sent {
		t.Errorf("the text is %q, sent: %v", f.Text, sent)
	}
}

func TestNoEditingBreaksAField(t *testing.T) {
	keys := []ebiten.Key{
		ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyBackspace, ebiten.KeyDelete, ebiten.KeyHome, ebiten.KeyEnd,
		ebiten.KeyControlLeft, ebiten.KeyShiftLeft, ebiten.KeyA,
	}
	var f Field
	b := newBench(func(u *UI) { u.Field(row(0), "", &f) })
	rapid.Check(t, func(t *rapid.T) {
		f = Field{Limit: 40, Secret: rapid.Bool().Draw(t, "secret")}
		for range 30 {
			down := rapid.SliceOfN(rapid.SampledFrom(keys), 0, 3).Draw(t, "keys")
			clip := input.Clip{Kind: input.ClipKind(rapid.IntRange(0, int(input.Paste)).Draw(t, "clip")), Text: f.copyable()}
			if clip.Kind == input.Paste {
				clip.Text = string(rapid.SliceOf(rapid.Byte()).Draw(t, "pasted"))
			}
			b.feed(input.Frame{
				Keys: down, Struck: down, Clip: clip, Typed: rapid.StringN(0, 4, -1).Draw(t, "typed"),
				Pointer: image.Pt(rapid.IntRange(0, 600).Draw(t, "x"), 110), Mouse: [3]bool{rapid.Bool().Draw(t, "down")},
			})
			if !utf8.ValidString(f.Text[:f.cursor]) || !utf8.ValidString(f.Text[:f.anchor]) || !utf8.ValidString(f.Text) || utf8.RuneCountInString(f.Text) > f.Limit {
				t.Fatalf("the text is %q with the cursor at %d", f.Text, f.cursor)
			}
		}
	})
}
