package input

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/maps/cause"
)

// Button is a gamepad button in the standard layout, or a push of the left stick.
type Button uint8

// The buttons, named as on an Xbox pad. Those before StickUp are in Ebitengine's order.
const (
	A Button = iota
	B
	X
	Y
	LB
	RB
	LT
	RT
	Select
	Start
	LS
	RS
	PadUp
	PadDown
	PadLeft
	PadRight
	StickUp
	StickDown
	StickLeft
	StickRight
	numButtons
)

var buttonNames = [numButtons]string{
	"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS",
	"PadUp", "PadDown", "PadLeft", "PadRight", "StickUp", "StickDown", "StickLeft", "StickRight",
}

// String returns the button's name as the settings file spells it.
func (b Button) String() string { return buttonNames[b] }

// MarshalText implements encoding.TextMarshaler.
func (b Button) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (b *Button) UnmarshalText(text []byte) error {
	i := slices.IndexFunc(buttonNames[:], func(name string) bool { return strings.EqualFold(name, string(text)) })
	if i < 0 {
		return cause.Errorf("toml_button", "unknown button %q: use one of %s", text, strings.Join(buttonNames[:], ", "))
	}
	*b = Button(i)
	return nil
}

// Buttons is a set of buttons.
type Buttons uint32

// Hold returns the set of these buttons.
func Hold(buttons ...Button) Buttons {
	var set Buttons
	for _, b := range buttons {
		set |= 1 << b
	}
	return set
}

// Has reports whether b is in the set.
func (set Buttons) Has(b Button) bool { return set&(1<<b) != 0 }

// Pad is one connected gamepad during one tick.
type Pad struct {
	ID   ebiten.GamepadID
	Held Buttons
}

// Stick returns the directions of a stick at (x, y), each from -1 to 1. A
// direction must be nearly as strong as the other to count, so that a thumb a
// little off the axis does not turn the tank.
func Stick(x, y float64) Buttons {
	const deadZone, diagonal = 0.4, 0.65
	least := max(deadZone, diagonal*max(x, -x, y, -y))
	var set Buttons
	for i, push := range [...]float64{-y, y, -x, x} {
		if push >= least {
			set |= Hold(StickUp + Button(i))
		}
	}
	return set
}

type padState struct {
	id          ebiten.GamepadID
	player      int
	held, stale Buttons
	ticks       [numButtons]int
}

func releasedPads(pads []Pad) []Pad {
	for i := range pads {
		pads[i].Held = 0
	}
	return pads
}

func (s *State) feedPads(pads []Pad) {
	s.pads = slices.DeleteFunc(s.pads, func(old padState) bool {
		return !slices.ContainsFunc(pads, func(p Pad) bool { return p.ID == old.id })
	})
	for _, pad := range pads {
		i := slices.IndexFunc(s.pads, func(old padState) bool { return old.id == pad.ID })
		if i < 0 {
			i = len(s.pads)
			s.pads = append(s.pads, padState{id: pad.ID, player: s.playerWithoutPad()})
		}
		p := &s.pads[i]
		if pad.Held&^p.held != 0 {
			s.Device = Gamepad
		}
		p.held, p.stale = pad.Held, p.stale&pad.Held
		for b := range numButtons {
			if p.ticks[b]++; !p.held.Has(b) {
				p.ticks[b] = 0
			}
		}
	}
}

// playerWithoutPad returns who gets a gamepad that has just been plugged in.
func (s *State) playerWithoutPad() int {
	for player := s.players - 1; player > 0; player-- {
		if !s.HasPad(player) {
			return player
		}
	}
	return 0
}

// SharePads shares the gamepads out among so many players. With too few, the last
// players get them, since the first has the best place at the keyboard. Until the
// number changes a pad stays with its player, whatever else is plugged in or out.
func (s *State) SharePads(players int) {
	if players == s.players || players < 1 {
		return
	}
	s.players = players
	for i := range s.pads {
		s.pads[i].player = (max(0, players-len(s.pads)) + i) % players
	}
}

// HasPad reports whether a player, counted from 0, has a gamepad.
func (s *State) HasPad(player int) bool {
	return slices.ContainsFunc(s.pads, func(p padState) bool { return p.player == player })
}

// buttonTicks returns how long b has been down on the pad where it was pressed last.
func (s *State) buttonTicks(b Button) int {
	ticks := 0
	for i := range s.pads {
		if p := &s.pads[i]; p.ticks[b] > 0 && !p.stale.Has(b) && (ticks == 0 || p.ticks[b] < ticks) {
			ticks = p.ticks[b]
		}
	}
	return ticks
}

// ButtonHeld reports whether b is down on any gamepad.
func (s *State) ButtonHeld(b Button) bool { return s.buttonTicks(b) > 0 }

// ButtonPressed reports whether b went down on any gamepad during this tick.
func (s *State) ButtonPressed(b Button) bool { return s.buttonTicks(b) == 1 }

// PressedButton returns a button that went down during this tick, if any did.
func (s *State) PressedButton() (Button, bool) {
	for b := range numButtons {
		if s.ButtonPressed(b) {
			return b, true
		}
	}
	return 0, false
}
