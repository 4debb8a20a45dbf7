// Package input turns keyboard, mouse, touch and gamepads into what screens ask
// about: menu actions, a pointer, typed text and each player's tank keys.
//
// Devices reads the hardware into a Frame, and State is plain logic over a
// series of frames, so a test can feed it frames of its own.
package input

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// A held key repeats after repeatDelay ticks, and then every repeatEvery.
const (
	repeatDelay = 22
	repeatEvery = 4
)

// Frame is what the devices report for one tick.
type Frame struct {
	Keys      []ebiten.Key        // down at any time during the tick
	Struck    []ebiten.Key        // those of Keys that went down during it
	Printed   map[ebiten.Key]rune // what the layout prints on each of Struck; a key that is missing is as on a US keyboard
	Pads      []Pad
	Pointer   image.Point // the mouse or the first finger, on the logical screen
	Mouse     [3]bool     // by ebiten.MouseButton; a finger is the left button
	Wheel     float64     // notches, with fractions from a touchpad; screens read State.Notches
	Touches   []image.Point
	Typed     string // entered since the last tick, while a field wants text
	Composing string // an input method's unfinished text
	Clip      Clip   // for that field
	Blurred   bool   // the window is not in focus
	Minimised bool
	Window    Window
}

// Device is a kind of thing that a player holds.
type Device uint8

// The devices. A mouse counts as Keyboard.
const (
	Keyboard Device = iota
	Gamepad
	Touch
)

// State is the input of the current tick. The zero value is ready for use.
type State struct {
	Frame

	// Device is the one last used, whose keys the hints should show.
	Device Device
	// PointerDelta is how far the pointer has moved since the last tick.
	PointerDelta image.Point
	// Notches is how far the wheel has turned during this tick, positive away from the player.
	Notches int

	keyTicks [ebiten.KeyMax + 1]int  // how long each has been down; 1 on the tick of the press
	stale    [ebiten.KeyMax + 1]bool // down, but counted as up until it is pressed again
	chars    [ebiten.KeyMax + 1]rune // what each stands for in a shortcut, as of its last press
	wheel    wheel
	pads     []padState
	players  int // among whom the pads are shared out
	mouseWas [3]bool

	injected, queued, taken uint32 // a bit for each Action: clicked for this tick, clicked for the next, used up

	field    TextField
	wantText bool // asked for during this tick
	typing   bool // asked for during the last
}

// Feed starts a new tick. The state keeps f's slices and map until the next.
func (s *State) Feed(f Frame) {
	if f.Blurred {
		f.Keys, f.Struck, f.Pads = nil, nil, releasedPads(f.Pads)
	}
	s.PointerDelta = f.Pointer.Sub(s.Pointer)
	if s.Pointer == (image.Point{}) { // a window that opens under the mouse has not seen it move
		s.PointerDelta = image.Point{}
	}
	if f.Window.Touch && !s.Window.Touch {
		s.Device = Touch
	}
	s.mouseWas = s.Mouse
	s.Frame = f
	s.Notches = s.wheel.turn(f.Wheel)
	s.injected, s.queued, s.taken = s.queued, 0, 0
	s.typing, s.wantText = s.wantText, false

	for _, key := range f.Struck {
		s.keyTicks[key], s.stale[key], s.chars[key] = 0, false, shortcutChar(key, f.Printed[key])
		if s.Device == Gamepad || !s.typing { // a phone's own keyboard sends keys too
			s.Device = Keyboard
		}
	}
	for key := range s.keyTicks {
		if slices.Contains(f.Keys, ebiten.Key(key)) {
			s.keyTicks[key]++
		} else {
			s.keyTicks[key], s.stale[key] = 0, false
		}
	}
	s.feedPads(f.Pads)
	if len(f.Touches) > 0 {
		s.Device = Touch
	} else if s.MousePressed(ebiten.MouseButtonLeft) {
		s.Device = Keyboard
	}
}

// Release makes every key and button that is down count as up until it is
// pressed again. Call it when the keys change their meaning, as when a menu opens.
func (s *State) Release() {
	for key, ticks := range s.keyTicks {
		s.stale[key] = ticks > 0
	}
	for i := range s.pads {
		s.pads[i].stale = s.pads[i].held
	}
	s.mouseWas = s.Mouse
	s.injected, s.Typed, s.Clip, s.Notches = 0, "", Clip{}, 0
}

func (s *State) ticks(key ebiten.Key) int {
	if s.stale[key] {
		return 0
	}
	return s.keyTicks[key]
}

func repeats(ticks int) bool {
	return ticks == 1 || ticks > repeatDelay && (ticks-repeatDelay)%repeatEvery == 0
}

// KeyHeld reports whether a key is down.
func (s *State) KeyHeld(key ebiten.Key) bool { return s.ticks(key) > 0 }

// KeyPressed reports whether a key went down during this tick.
func (s *State) KeyPressed(key ebiten.Key) bool { return s.ticks(key) == 1 }

// KeyRepeated is KeyPressed, and true again at intervals while the key stays down.
func (s *State) KeyRepeated(key ebiten.Key) bool { return repeats(s.ticks(key)) }

// Shift reports whether a Shift key is down.
func (s *State) Shift() bool { return s.anyDown(ebiten.KeyShiftLeft, ebiten.KeyShiftRight) }

// Alt reports whether an Alt key is down.
func (s *State) Alt() bool { return s.anyDown(ebiten.KeyAltLeft, ebiten.KeyAltRight) }

// Control reports whether the key of shortcuts is down: Ctrl, or on a Mac also Cmd.
// Ctrl with Alt does not count, because Windows reports AltGr so, and AltGr types letters.
func (s *State) Control() bool {
	return !s.Alt() && (s.anyDown(ebiten.KeyControlLeft, ebiten.KeyControlRight) || onMac && s.anyDown(ebiten.KeyMetaLeft, ebiten.KeyMetaRight))
}

func (s *State) anyDown(keys ...ebiten.Key) bool {
	return slices.ContainsFunc(keys, func(key ebiten.Key) bool { return s.keyTicks[key] > 0 })
}

// MouseHeld reports whether the left, middle or right button is down.
func (s *State) MouseHeld(b ebiten.MouseButton) bool { return s.Mouse[b] }

// MousePressed reports whether the button went down during this tick.
func (s *State) MousePressed(b ebiten.MouseButton) bool { return s.Mouse[b] && !s.mouseWas[b] }

// MouseReleased reports whether the button came up during this tick.
func (s *State) MouseReleased(b ebiten.MouseButton) bool { return !s.Mouse[b] && s.mouseWas[b] }
