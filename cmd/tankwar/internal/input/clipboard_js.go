package input

import (
	"strings"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// clipboardLink follows the page's copy, cut and paste events. Unlike navigator.clipboard
// they work on plain HTTP and ask for no permission.
type clipboardLink struct{ done clips }

func newClipboardLink(s *State) *clipboardLink {
	l := &clipboardLink{make(clips, maxClips)}
	inField := func(kind string, handle func(js.Value)) {
		listen(kind, func(e js.Value) {
			if s.wantText {
				handle(e)
			}
		})
	}
	inField("keydown", func(e js.Value) {
		if asksForClip(e) {
			e.Call("stopPropagation") // or Ebitengine cancels the key, and no event follows
		}
	})
	for _, kind := range []string{"beforecopy", "beforecut"} { // Safari sees nothing selected, and needs telling
		inField(kind, func(e js.Value) { e.Call("preventDefault") })
	}
	for name, kind := range map[string]ClipKind{"copy": Copy, "cut": Cut, "paste": Paste} {
		inField(name, func(e js.Value) {
			e.Call("preventDefault")
			clip := Clip{Kind: kind, Text: s.field.Selected, field: s.field.Place}
			if data := e.Get("clipboardData"); kind == Paste {
				clip.Text = data.Call("getData", "text/plain").String()
			} else if clip.Text != "" {
				data.Call("setData", "text/plain", clip.Text)
			}
			l.done.put(clip)
		})
	}
	return l
}

// asksForClip reports whether a keydown event is one of the clipboard's shortcuts.
func asksForClip(e js.Value) bool {
	var key ebiten.Key
	if key.UnmarshalText([]byte(strings.TrimPrefix(e.Get("code").String(), "Key"))) != nil {
		return false
	}
	f := Frame{Keys: []ebiten.Key{key}, Struck: []ebiten.Key{key}}
	if typed := []rune(e.Get("key").String()); len(typed) == 1 && !isForeign(typed[0]) {
		f.Printed = map[ebiten.Key]rune{key: typed[0]}
	}
	for name, modifier := range map[string]ebiten.Key{
		"ctrlKey": ebiten.KeyControlLeft, "metaKey": ebiten.KeyMetaLeft, "shiftKey": ebiten.KeyShiftLeft, "altKey": ebiten.KeyAltLeft,
	} {
		if e.Get(name).Truthy() {
			f.Keys = append(f.Keys, modifier)
		}
	}
	var s State
	s.Feed(f)
	return s.clipAsked() != NoClip
}

// follow has nothing to do: the browser knows the keys.
func (*clipboardLink) follow(*State) {}
