package input

import "github.com/hajimehoshi/ebiten/v2"

// Action is something that a player does in a menu, on any device. These keys are
// fixed, so that no rebinding can lock a player out of the menus.
type Action uint8

// The actions.
const (
	NoAction Action = iota
	Up
	Down
	Left
	Right
	PageUp
	PageDown
	Next // Tab; with Shift it is Previous
	Previous
	Accept
	Back
	Remove // Delete, or X on a gamepad
	Extra  // F2, or Y on a gamepad: a screen's own second command
)

type actionKeys struct {
	keys    []ebiten.Key
	letters []ebiten.Key // count only while no text field has the keyboard
	buttons Buttons
	repeat  bool
}

var actions = [...]actionKeys{
	Up:       {[]ebiten.Key{ebiten.KeyArrowUp}, []ebiten.Key{ebiten.KeyW, ebiten.KeyNumpad8}, Hold(PadUp, StickUp), true},
	Down:     {[]ebiten.Key{ebiten.KeyArrowDown}, []ebiten.Key{ebiten.KeyS, ebiten.KeyNumpad2}, Hold(PadDown, StickDown), true},
	Left:     {[]ebiten.Key{ebiten.KeyArrowLeft}, []ebiten.Key{ebiten.KeyA, ebiten.KeyNumpad4}, Hold(PadLeft, StickLeft), true},
	Right:    {[]ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyD, ebiten.KeyNumpad6}, Hold(PadRight, StickRight), true},
	PageUp:   {[]ebiten.Key{ebiten.KeyPageUp}, nil, Hold(LB), true},
	PageDown: {[]ebiten.Key{ebiten.KeyPageDown}, nil, Hold(RB), true},
	Next:     {[]ebiten.Key{ebiten.KeyTab}, nil, 0, true},
	Previous: {[]ebiten.Key{ebiten.KeyTab}, nil, 0, true},
	Accept:   {[]ebiten.Key{ebiten.KeyEnter, ebiten.KeyNumpadEnter}, []ebiten.Key{ebiten.KeySpace}, Hold(A), false},
	Back:     {[]ebiten.Key{ebiten.KeyEscape}, nil, Hold(B), false},
	Remove:   {nil, []ebiten.Key{ebiten.KeyDelete, ebiten.KeyBackspace}, Hold(X), false},
	Extra:    {[]ebiten.Key{ebiten.KeyF2}, nil, Hold(Y), false},
}

// Did reports whether the player did a during this tick. Movements repeat while held.
func (s *State) Did(a Action) bool {
	if s.taken&(1<<a) != 0 {
		return false
	}
	if s.injected&(1<<a) != 0 {
		return true
	}
	if a == Next && s.Shift() || a == Previous && !s.Shift() {
		return false
	}
	spec := &actions[a]
	triggers := func(ticks int) bool { return ticks == 1 || spec.repeat && repeats(ticks) }
	for _, key := range spec.keys {
		if triggers(s.ticks(key)) {
			return true
		}
	}
	for _, key := range spec.letters {
		if !s.typing && !s.Control() && triggers(s.ticks(key)) {
			return true
		}
	}
	for b := range numButtons {
		if spec.buttons.Has(b) && triggers(s.buttonTicks(b)) {
			return true
		}
	}
	return false
}

// Take is Did, and also uses the action up: nothing else sees it during this tick,
// though a held key goes on repeating.
func (s *State) Take(a Action) bool {
	did := s.Did(a)
	if did {
		s.taken |= 1 << a
	}
	return did
}

// Inject makes the next tick report a, as when the player clicks its hint.
func (s *State) Inject(a Action) { s.queued |= 1 << a }

// Label returns what is printed on the key or button that does a.
func (a Action) Label(d Device) string {
	labels := [...][2]string{
		Up: {"↑↓", "↑↓"}, Down: {"↑↓", "↑↓"}, Left: {"←→", "←→"}, Right: {"←→", "←→"},
		PageUp: {"PgUp", "LB"}, PageDown: {"PgDn", "RB"}, Next: {"Tab", ""}, Previous: {"Shift+Tab", ""},
		Accept: {"Enter", "A"}, Back: {"Esc", "B"}, Remove: {"Del", "X"}, Extra: {"F2", "Y"},
	}
	if d == Gamepad {
		return labels[a][1]
	}
	return labels[a][0]
}
