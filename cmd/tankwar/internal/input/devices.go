package input

import (
	"image"
	"log/slog"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// How often the focus, and one key of the layout, are looked at. Asking waits for
// the main thread and, on X11, for the server, which takes longer than the rest of an update.
const (
	focusTicks  = 6
	layoutTicks = 2 * focusTicks
)

// Devices reads the real keyboard, mouse, touch screen and gamepads. The zero value is ready for use.
type Devices struct {
	frame     Frame
	hadFocus  bool
	cursor    image.Point
	padIDs    []ebiten.GamepadID
	touchIDs  []ebiten.TouchID
	composer  *textinput.Composer
	clipboard *clipboardLink
	passKey   bool // this tick's commit came with a key that is the game's too
}

// Poll feeds s with this tick's frame. Call it once at the start of each update.
func (d *Devices) Poll(s *State) {
	f := &d.frame
	// Ebitengine reports a key that went down and up within the tick as pressed.
	f.Keys = inpututil.AppendPressedKeys(f.Keys[:0])
	f.Struck = slices.DeleteFunc(inpututil.AppendJustPressedKeys(f.Struck[:0]), isEitherSide)
	if ebiten.Tick()%focusTicks == 0 || len(f.Struck) > 0 {
		d.pollFocus()
	}
	if f.Printed == nil {
		f.Printed = map[ebiten.Key]rune{}
	}
	clear(f.Printed)
	for _, key := range f.Struck {
		f.Printed[key] = labels.check(key)
	}
	if ebiten.Tick()%layoutTicks == 0 && !f.Blurred {
		labels.checkNext()
	}
	d.pollPointer()
	d.pollPads()
	d.pollText(s)
	if d.clipboard == nil {
		d.clipboard = newClipboardLink(s)
	}
	f.Clip = d.clipboard.done.take(s)
	s.Feed(*f)
	d.clipboard.follow(s)
}

func (d *Devices) pollFocus() {
	// With no window manager, keys can reach a window that never gets the focus.
	focused := ebiten.IsFocused()
	d.hadFocus = focused || d.hadFocus && len(d.frame.Struck) == 0
	d.frame.Minimised = !focused && ebiten.IsWindowMinimized()
	d.frame.Blurred = d.hadFocus && !focused || d.frame.Minimised
}

// isEitherSide reports whether key is Ebitengine's name for either of a left and a right key.
func isEitherSide(key ebiten.Key) bool {
	return key == ebiten.KeyAlt || key == ebiten.KeyControl || key == ebiten.KeyShift || key == ebiten.KeyMeta
}

func (d *Devices) pollPointer() {
	f := &d.frame
	for b := range f.Mouse {
		f.Mouse[b] = ebiten.IsMouseButtonPressed(ebiten.MouseButton(b))
	}
	_, turned := ebiten.Wheel()
	f.Wheel = turned / wheelPerNotch
	if cursor := image.Pt(ebiten.CursorPosition()); cursor != d.cursor {
		d.cursor, f.Pointer = cursor, cursor
	}
	d.touchIDs = ebiten.AppendTouchIDs(d.touchIDs[:0])
	f.Touches = f.Touches[:0]
	for _, id := range d.touchIDs {
		f.Touches = append(f.Touches, image.Pt(ebiten.TouchPosition(id)))
	}
	if len(f.Touches) > 0 {
		f.Pointer, f.Mouse[ebiten.MouseButtonLeft] = f.Touches[0], true
	}
}

func (d *Devices) pollPads() {
	d.padIDs = ebiten.AppendGamepadIDs(d.padIDs[:0])
	d.frame.Pads = d.frame.Pads[:0]
	for _, id := range d.padIDs {
		// A pad that Ebitengine does not know still has numbered buttons and a first stick.
		known := ebiten.IsStandardGamepadLayoutAvailable(id)
		held := Stick(ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1))
		if known {
			held = Stick(ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
				ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical))
		}
		for b := range StickUp {
			if known && ebiten.IsStandardGamepadButtonPressed(id, ebiten.StandardGamepadButton(b)) ||
				!known && ebiten.IsGamepadButtonPressed(id, ebiten.GamepadButton(b)) {
				held |= Hold(b)
			}
		}
		d.frame.Pads = append(d.frame.Pads, Pad{id, held})
	}
}

func (d *Devices) pollText(s *State) {
	f := &d.frame
	if d.composer == nil {
		d.composer = &textinput.Composer{
			OnNewSession:  func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: s.field.Caret} },
			OnComposition: func(c *textinput.Composition) { f.Composing = c.Text() },
			OnCommit:      func(c *textinput.Commit) { f.Typed, d.passKey = f.Typed+c.Text(), c.HasPassthroughKey() },
		}
	}
	f.Typed, d.passKey = "", false
	if !s.wantText {
		d.composer.Cancel()
		return
	}
	wasComposing := f.Composing != ""
	if _, err := d.composer.Update(); err != nil {
		slog.Debug("the input method failed", "error", err)
	}
	// On a phone all that is typed stays unfinished until Enter. A tap elsewhere must not lose it.
	if f.Composing != "" && f.Mouse[ebiten.MouseButtonLeft] {
		d.composer.Confirm()
	}
	if (wasComposing || f.Composing != "") && !d.passKey { // Enter, Escape and the arrows belong to the input method
		f.Keys, f.Struck = f.Keys[:0], f.Struck[:0]
	}
}
