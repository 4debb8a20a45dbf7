package input

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestAClipReachesOnlyTheFieldThatAskedForIt(t *testing.T) {
	password, chat := image.Rect(0, 0, 9, 9), image.Rect(0, 20, 9, 29)
	for place, want := range map[image.Rectangle]string{password: "secret", chat: ""} {
		var s State
		s.WantText(TextField{Place: place})
		done := make(clips, 1)
		done.put(Clip{Kind: Paste, Text: "secret", field: password})
		if got := done.take(&s).Text; got != want {
			t.Errorf("the field at %v gets %q", place, got)
		}
	}
}

func TestEachSystemHasItsOwnKeysForText(t *testing.T) {
	for _, c := range []struct {
		mac    bool
		keys   []ebiten.Key
		stride Stride
		clip   ClipKind
	}{
		{false, []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyC}, ByWord, Copy},
		{false, []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyAltRight, ebiten.KeyX}, ByChar, NoClip},
		{false, []ebiten.Key{ebiten.KeyShiftLeft, ebiten.KeyInsert}, ByChar, Paste},
		{false, []ebiten.Key{ebiten.KeyShiftLeft, ebiten.KeyDelete}, ByChar, Cut},
		{true, []ebiten.Key{ebiten.KeyMetaLeft, ebiten.KeyV}, ByLine, Paste},
		{true, []ebiten.Key{ebiten.KeyAltLeft, ebiten.KeyV}, ByWord, NoClip},
	} {
		beOnMac(t, c.mac)
		var s State
		s.Feed(strike(c.keys...))
		if stride, clip := s.Stride(), s.clipAsked(); stride != c.stride || clip != c.clip {
			t.Errorf("%+v: stride %d, clip %d", c, stride, clip)
		}
	}
}
