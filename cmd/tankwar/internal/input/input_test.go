package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/game"
)

func strike(keys ...ebiten.Key) Frame { return Frame{Keys: keys, Struck: keys} }
func keep(keys ...ebiten.Key) Frame   { return Frame{Keys: keys} }

func TestTheKeyboardIsSharedOut(t *testing.T) {
	b := DefaultBindings()
	for _, c := range []struct {
		key             ebiten.Key
		player, players int
		want            game.Input
	}{
		{ebiten.KeyW, 0, 1, game.KeyUp},
		{ebiten.KeyArrowLeft, 0, 1, game.KeyLeft},
		{ebiten.KeyNumpad2, 0, 1, game.KeyDown},
		{ebiten.KeySpace, 0, 1, game.KeyFire},
		{ebiten.KeyArrowLeft, 0, 2, 0},
		{ebiten.KeyArrowLeft, 1, 2, game.KeyLeft},
		{ebiten.KeyNumpad6, 1, 2, game.KeyRight},
		{ebiten.KeySpace, 1, 2, 0},
		{ebiten.KeyNumpad6, 1, 4, 0},
		{ebiten.KeyNumpad0, 3, 4, game.KeyFire},
	} {
		var s State
		s.Feed(strike(c.key))
		if got := s.Drive(&b, c.player, c.players); got != c.want {
			t.Errorf("%v gives player %d of %d the keys %05b, want %05b", c.key, c.player+1, c.players, got, c.want)
		}
	}
}

func TestTapsOnConsecutiveTicksBothCount(t *testing.T) {
	var s State
	for tap := range 2 {
		s.Feed(strike(ebiten.KeyEnter))
		if !s.Did(Accept) {
			t.Errorf("tap %d was lost", tap+1)
		}
	}
}

func TestOnlyMovementRepeats(t *testing.T) {
	var s State
	downs, accepts := 0, 0
	for range repeatDelay + 2*repeatEvery {
		s.Feed(keep(ebiten.KeyArrowDown, ebiten.KeyEnter))
		if s.Take(Down) && !s.Did(Down) {
			downs++
		}
		if s.Did(Accept) {
			accepts++
		}
	}
	if downs != 3 || accepts != 1 {
		t.Errorf("%d downs and %d accepts, want 3 and 1", downs, accepts)
	}
}

func TestReleasedKeysOnlySteerUntilPressedAgain(t *testing.T) {
	b, s := DefaultBindings(), State{}
	held := func() Frame { return Frame{Keys: []ebiten.Key{ebiten.KeyW}, Pads: []Pad{{Held: Hold(A)}}} }
	s.Feed(held())
	s.Release()
	s.Feed(held())
	if got := s.Drive(&b, 0, 1); got != game.KeyUp || s.KeyHeld(ebiten.KeyW) {
		t.Errorf("after Release the tank gets %05b", got)
	}
	s.Feed(Frame{Pads: []Pad{{}}})
	s.Feed(held())
	if got := s.Drive(&b, 0, 1); got != game.KeyUp|game.KeyFire {
		t.Errorf("pressed again, the tank gets %05b", got)
	}
	blurred := held()
	blurred.Blurred = true
	s.Feed(blurred)
	if got := s.Drive(&b, 0, 1); got != 0 {
		t.Errorf("without the focus the tank gets %05b", got)
	}
}

func TestLettersAreTextWhileAFieldWantsThem(t *testing.T) {
	var s State
	s.WantText(TextField{})
	s.Feed(strike(ebiten.KeyS, ebiten.KeySpace))
	if s.Did(Down) || s.Did(Accept) {
		t.Error("typing worked the menu")
	}
	s.Feed(strike(ebiten.KeyS))
	if !s.Did(Down) {
		t.Error("S does not move down once the field has gone")
	}
}

func TestAGamepadStaysWithItsPlayer(t *testing.T) {
	b, s := DefaultBindings(), State{}
	check := func(when string, pads []Pad, want ...game.Input) {
		t.Helper()
		s.Feed(Frame{Pads: pads})
		for player, keys := range want {
			if got := s.Drive(&b, player, len(want)); got != keys {
				t.Errorf("%s: player %d gets %05b, want %05b", when, player+1, got, keys)
			}
		}
	}
	up, left, fire := Pad{1, Hold(PadUp)}, Pad{2, Hold(StickLeft)}, Pad{3, Hold(RT)}
	check("alone with two pads", []Pad{up, left}, game.KeyUp|game.KeyLeft)
	check("three players and two pads", []Pad{up, left}, 0, game.KeyUp, game.KeyLeft)
	check("the last unplugged", []Pad{up}, 0, game.KeyUp, 0)
	check("another plugged in", []Pad{up, fire}, 0, game.KeyUp, game.KeyFire)
	check("one each", []Pad{up, fire, left}, game.KeyLeft, game.KeyUp, game.KeyFire)
}

func TestStick(t *testing.T) {
	for _, c := range []struct {
		x, y float64
		want Buttons
	}{{0.2, -0.3, 0}, {0, -1, Hold(StickUp)}, {0.9, 0.45, Hold(StickRight)}, {-0.7, 0.7, Hold(StickLeft, StickDown)}} {
		if got := Stick(c.x, c.y); got != c.want {
			t.Errorf("Stick(%v, %v) = %b, want %b", c.x, c.y, got, c.want)
		}
	}
}
