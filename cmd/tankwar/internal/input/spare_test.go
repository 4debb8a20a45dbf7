package input

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/game"
)

func TestEachPlayerAndTheGamepadCanUseAWeapon(t *testing.T) {
	b := DefaultBindings()
	if b.FreeUse(); !reflect.DeepEqual(b, DefaultBindings()) {
		t.Errorf("the defaults collide, and became %+v", b)
	}
	for player := range MaxPlayers {
		var s State
		s.Feed(Frame{Keys: b.Keys.Player(player).Use})
		if got := s.Drive(&b, player, MaxPlayers); got != game.KeyUse {
			t.Errorf("player %d holds %b", player+1, got)
		}
	}
	var s State
	s.Feed(Frame{Pads: []Pad{{Held: Hold(X)}}})
	if got := s.Drive(&b, 0, 1); got != game.KeyUse {
		t.Errorf("the gamepad holds %b", got)
	}
}

func TestUseMovesOffKeysThatHaveAnotherJob(t *testing.T) {
	b := DefaultBindings()
	b.Keys.Player1.Up, b.Keys.Chat = []ebiten.Key{ebiten.KeyE}, []ebiten.Key{ebiten.KeyQ}
	b.Keys.Player3.Use = []ebiten.Key{ebiten.KeyP} // the player's own choice, though it also pauses
	b.Gamepad.Fire = []Button{X}
	b.FreeUse()
	if k := b.Keys; !slices.Equal(k.Player1.Use, []ebiten.Key{ebiten.KeyF}) || k.Player3.Use[0] != ebiten.KeyP || !slices.Equal(b.Gamepad.Use, []Button{LT}) {
		t.Errorf("the bindings became %+v", b)
	}
}
