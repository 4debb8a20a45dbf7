package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestTheWholeMapKeyGivesWayToAnotherUse(t *testing.T) {
	m := []ebiten.Key{ebiten.KeyM}
	for name, rebind := range map[string]func(*Bindings){
		"nothing": func(*Bindings) {},
		"fire":    func(b *Bindings) { b.Keys.Player2.Fire = m },
		"pause":   func(b *Bindings) { b.Keys.Pause = m },
	} {
		var s State
		b := DefaultBindings()
		rebind(&b)
		s.Feed(Frame{Keys: m, Struck: m})
		if gave := s.Gave(&b, WholeMap); gave != (name == "nothing") {
			t.Errorf("with M also set for %s, it switches the view: %v", name, gave)
		}
	}
}
