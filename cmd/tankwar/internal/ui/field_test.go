package ui

import (
	"errors"
	"image"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/clipboard"
	"tankwar/cmd/tankwar/internal/input"
)

// fieldBench shows f with a button beside it, and returns the toasts that come up.
func fieldBench(f *Field) (*bench, *Toasts) {
	b, toasts := newBench(func(u *UI) {
		u.Field(row(0), "", f)
		u.Button(row(0).Add(image.Pt(420, 0)), "beside")
	}), new(Toasts)
	b.WithToasts(toasts)
	return b, toasts
}

// marked returns the text with its selection in brackets.
func (f *Field) marked() string {
	from, to := f.selection()
	return f.Text[:from] + "[" + f.Text[from:to] + "]" + f.Text[to:]
}

func TestKeysSelectInAField(t *testing.T) {
	for keys, want := range map[string]string{
		"ShiftLeft+Left ShiftLeft+Left":                         "join 10.0.0.7 [坦克]",
		"ShiftLeft+Right":                                       "join 10.0.0.7 坦克[]",
		"ControlLeft+Left ControlLeft+ShiftLeft+Left":           "join 10.0.0.[7 ]坦克",
		"Home ControlLeft+ShiftLeft+Right":                      "[join] 10.0.0.7 坦克",
		"Home ControlLeft+ShiftLeft+Right Right":                "join[] 10.0.0.7 坦克",
		"Left ShiftLeft+Home":                                   "[join 10.0.0.7 坦]克",
		"ControlLeft+A":                                         "[join 10.0.0.7 坦克]",
		"ControlLeft+A Left":                                    "[]join 10.0.0.7 坦克",
		"ControlLeft+A Backspace":                               "[]",
		"ControlLeft+AltRight+A":                                "join 10.0.0.7 坦克[]",
		"ControlLeft+Backspace ControlLeft+Backspace":           "join 10.0.0.[]",
		"Home ShiftLeft+Right Delete ShiftLeft+End Tab Tab Tab": "oin 10.0.0.7 坦克[]",
	} {
		f := Field{Text: "join 10.0.0.7 坦克"}
		b, _ := fieldBench(&f)
		for chord := range strings.FieldsSeq(keys) {
			var down []ebiten.Key
			for name := range strings.SplitSeq(chord, "+") {
				var key ebiten.Key
				if err := key.UnmarshalText([]byte(name)); err != nil {
					t.Fatal(err)
				}
				down = append(down, key)
			}
			b.feed(input.Frame{Keys: down, Struck: down}, input.Frame{})
		}
		if got := f.marked(); got != want || b.focused() == "beside" != strings.HasSuffix(keys, "Tab") {
			t.Errorf("%s: %s with the focus on %q, want %s", keys, got, b.focused(), want)
		}
	}
}

func TestThePointerSelectsInAField(t *testing.T) {
	f := Field{Text: "one two three"}
	b, _ := fieldBench(&f)
	at := func(place int) image.Point { // the gap before a character
		for x := row(0).Min.X; ; x++ {
			b.drag(image.Pt(x, 110), image.Pt(x, 110))
			if b.feed(make([]input.Frame, multiClickTicks)...); f.cursor == place {
				return image.Pt(x+2, 110)
			}
		}
	}
	n, w, r := at(1), at(5), at(10)
	expect := func(want string) {
		t.Helper()
		if f.marked() != want {
			t.Errorf("got %s, want %s", f.marked(), want)
		}
	}
	b.drag(r, n)
	expect("o[ne two th]ree")
	b.feed(input.Frame{Pointer: w, Mouse: [3]bool{true}, Keys: []ebiten.Key{ebiten.KeyShiftLeft}}, input.Frame{})
	expect("one t[wo th]ree")
	for _, want := range []string{"o[]ne two three", "[one] two three", "[one two three]"} {
		b.drag(n, n)
		expect(want)
	}
	b.drag(w, w)
	b.drag(w, r)
	expect("one [two three]")
	b.feed(input.Frame{Typed: "2"})
	expect("one 2[]")
}

func TestAFieldUsesTheClipboardOrSaysWhyNot(t *testing.T) {
	paste := func(text string) input.Clip { return input.Clip{Kind: input.Paste, Text: text} }
	for name, c := range map[string]struct {
		field       Field
		clip        input.Clip
		want, toast string
	}{
		"lines":        {clip: paste("\ufeff a  b \r\n\r\n\tc\x00\u202e\xff\n"), want: "a  b c[]"},
		"an exact fit": {field: Field{Limit: 4}, clip: paste("坦克大战\n"), want: "坦克大战[]"},
		"too long":     {field: Field{Limit: 4}, clip: paste("12345"), want: "[old]", toast: "has 5 characters, and there is room for 4"},
		"far too long": {clip: input.Clip{Kind: input.Paste, Err: clipboard.ErrTooLong}, want: "[old]", toast: "room for 255"},
		"nothing":      {clip: paste(" \n"), want: "[old]", toast: "no text"},
		"a cut":        {clip: input.Clip{Kind: input.Cut, Text: "old"}, want: "[]"},
		"a late cut":   {clip: input.Clip{Kind: input.Cut, Text: "older"}, want: "[old]"},
		"a failed cut": {clip: input.Clip{Kind: input.Cut, Text: "old", Err: errors.New("busy")}, want: "[old]", toast: "busy"},
		"a secret":     {field: Field{Secret: true}, clip: input.Clip{Kind: input.Cut}, want: "[old]", toast: "password"},
		"a private":    {field: Field{Private: true}, clip: input.Clip{Kind: input.Copy}, want: "[old]", toast: "password"},
	} {
		f := c.field
		f.Text = "old"
		b, toasts := fieldBench(&f)
		f.anchor = 0
		if (f.copyable() == "") != (f.Secret || f.Private) {
			t.Errorf("%s: the field offers %q", name, f.copyable())
		}
		b.feed(input.Frame{Clip: c.clip})
		said := ""
		for _, toast := range toasts.list {
			said += toast.text
		}
		if f.marked() != c.want || !strings.Contains(said, c.toast) || (said == "") != (c.toast == "") {
			t.Errorf("%s: %s and %q, want %s and %q", name, f.marked(), said, c.want, c.toast)
		}
	}
}
