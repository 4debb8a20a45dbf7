package playtest

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/internal/need"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// Window is the real program, and a Player of it. It follows the screen through the program's debug log.
type Window struct {
	*Player

	Home    string    // the player's folder
	Started time.Time // when the program was

	size    image.Point
	display string // as an environment variable
	frames  string // the folder of the X server's frame buffer
	pad     io.Writer
	process *os.Process
	exited  chan struct{}
	exitErr error
	killed  bool

	mu      sync.Mutex
	shown   Screen
	presses int
	log     strings.Builder // every other line
}

func (w *Window) check(err error) {
	w.tb.Helper()
	if err != nil {
		w.tb.Fatal(err)
	}
}

func (w *Window) read(log io.Reader) {
	lines := bufio.NewScanner(log)
	for lines.Buffer(nil, 1<<20); lines.Scan(); {
		var line struct {
			Screen

			Msg     string `json:"msg"`
			Presses int    `json:"presses"`
		}
		// ALSA writes its complaints in pieces, so a record may begin in the middle of one.
		start := max(0, bytes.Index(lines.Bytes(), []byte(`{"time"`)))
		err := json.Unmarshal(lines.Bytes()[start:], &line)
		w.mu.Lock()
		if err == nil && line.Msg == "shown" {
			w.shown, w.presses = line.Screen, line.Presses
		} else {
			w.log.WriteString(lines.Text() + "\n")
		}
		w.mu.Unlock()
	}
}

// Quit interrupts the program if it still runs, and fails the test unless it ends cleanly.
func (w *Window) Quit() {
	w.tb.Helper()
	_ = w.process.Signal(os.Interrupt) // it may have ended already
	w.WaitExit()
}

// WaitExit waits for the program to end, and fails the test unless it does so cleanly.
func (w *Window) WaitExit() {
	w.tb.Helper()
	select {
	case <-w.exited:
		if w.exitErr != nil && !w.killed {
			w.tb.Errorf("the game ended with %v", w.exitErr)
		}
		if w.tb.Failed() {
			w.tb.Logf("the game's log:\n%s", &w.log)
		}
	case <-time.After(patience):
		w.Kill()
		w.tb.Errorf("the game did not end")
	}
}

// Kill ends the program with no goodbye, as a crash would.
func (w *Window) Kill() {
	w.killed = true
	_ = w.process.Kill() // it may have ended already
}

// Log returns all that the program has logged so far, but for what its screen showed.
func (w *Window) Log() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.log.String()
}

// Pid returns the id of the program's process.
func (w *Window) Pid() int { return w.process.Pid }

// Picture returns the window's pixels.
func (w *Window) Picture() *image.RGBA {
	w.tb.Helper()
	xwd, err := os.ReadFile(filepath.Join(w.frames, "Xvfb_screen0"))
	w.check(err)
	const bytesPerLineAt = 48 // in an XWD header
	stride := int(binary.BigEndian.Uint32(xwd[bytesPerLineAt:]))
	img := &image.RGBA{Pix: xwd[len(xwd)-stride*w.size.Y:], Stride: stride, Rect: image.Rectangle{Max: w.size}}
	for p := img.Pix; len(p) > 0; p = p[4:] {
		p[0], p[2], p[3] = p[2], p[0], 0xff
	}
	return img
}

func (w *Window) screen() Screen {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.shown
}

func (w *Window) pass() {
	w.tb.Helper()
	select {
	case <-w.exited:
		w.tb.Fatalf("the game has ended (%v):\n%s", w.exitErr, &w.log)
	case <-time.After(5 * time.Millisecond):
	}
}

// Command returns another program, to run on the window's display. The test skips if it is missing.
func (w *Window) Command(program string, args ...string) *exec.Cmd {
	w.tb.Helper()
	cmd := exec.Command(need.Program(w.tb, program), args...)
	cmd.Env = append(os.Environ(), w.display, "LC_ALL=C.UTF-8")
	return cmd
}

// Run runs a Command to its end, and returns what it prints.
func (w *Window) Run(program string, args ...string) string {
	w.tb.Helper()
	out, err := w.Command(program, args...).CombinedOutput()
	if err != nil {
		w.tb.Fatalf("%s %v: %v\n%s", program, args, err, out)
	}
	return string(out)
}

func (w *Window) xdotool(args ...string) { w.Run("xdotool", args...) }

// Visible reports whether the window is on the screen.
func (w *Window) Visible() bool {
	return w.Command("xdotool", "search", "--onlyvisible", "--name", "Tank War").Run() == nil
}

// Minimise has the manager of a Managed launch take the window off the screen. Press a key first:
// a window that is still opening asks for the focus, which brings it back.
func (w *Window) Minimise() {
	w.xdotool("search", "--onlyvisible", "--name", "Tank War", "windowminimize", "--sync")
}

// WithControl taps the key that has an X name, such as "z" or "Cyrillic_ya", in the
// layout in use, while Ctrl is down.
func (w *Window) WithControl(name string) {
	w.Hold(ebiten.KeyControlLeft)
	w.seen(func() { w.xdotool("key", name) })
	w.Release(ebiten.KeyControlLeft)
}

// seen does something, and waits until the game has counted a press or has ended.
func (w *Window) seen(do func()) {
	w.tb.Helper()
	count := func() int {
		w.mu.Lock()
		defer w.mu.Unlock()
		return w.presses
	}
	before := count()
	do()
	for deadline := time.After(patience); count() == before; {
		select {
		case <-w.exited:
			return
		case <-deadline:
			w.tb.Fatalf("the game did not see a press; it shows %v", w.screen())
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// keysym returns the X name of a key.
func keysym(key ebiten.Key) string {
	name := key.String()
	if len(name) == 1 {
		return strings.ToLower(name)
	}
	return strings.NewReplacer("Arrow", "", "Digit", "", "Numpad", "KP_", "Enter", "Return", "Space", "space", "Slash", "slash",
		"Backspace", "BackSpace", "PageUp", "Prior", "PageDown", "Next", "ControlLeft", "Control_L", "ShiftLeft", "Shift_L").Replace(name)
}

func (w *Window) press(key ebiten.Key) { w.seen(func() { w.xdotool("key", keysym(key)) }) }

func (w *Window) hold(key ebiten.Key, down bool) {
	if down {
		w.seen(func() { w.xdotool("keydown", keysym(key)) })
	} else {
		w.xdotool("keyup", keysym(key))
	}
}

func (w *Window) write(text string) {
	w.Wait("a field to take text", func(s Screen) bool { return s.Typing })
	w.giveKeys(text)
	w.xdotool("type", "--", text)
}

// giveKeys puts each character of text that a US keyboard lacks on a spare key. xdotool
// would lend it one, but takes that back before a slow window has looked the key up.
func (w *Window) giveKeys(text string) {
	w.tb.Helper()
	const firstSpare = 208
	var keys []string
	for _, r := range text {
		if r >= utf8.RuneSelf {
			keys = append(keys, fmt.Sprintf("key <I%d> {[U%04X]};", firstSpare+len(keys), r))
		}
	}
	if len(keys) == 0 {
		return
	}
	cmd := exec.Command("xkbcomp", "-", strings.TrimPrefix(w.display, "DISPLAY=")) // Xvfb depends on it
	cmd.Stdin = strings.NewReader(`xkb_keymap { xkb_keycodes {include "evdev"}; xkb_types {include "complete"};
		xkb_compat {include "complete"}; xkb_symbols {include "pc+us" ` + strings.Join(keys, " ") + `}; };`)
	if out, err := cmd.CombinedOutput(); err != nil {
		w.tb.Fatalf("xkbcomp: %v\n%s", err, out)
	}
}

func (w *Window) click(at image.Point) {
	scale := ui.Measure(input.Window{Width: float64(w.size.X), Height: float64(w.size.Y)}).Zoom
	x, y := int(float64(at.X)*scale), int(float64(at.Y)*scale)
	w.seen(func() { w.xdotool("mousemove", strconv.Itoa(x), strconv.Itoa(y), "click", "1") })
}

func (w *Window) push(b input.Button) {
	w.seen(func() {
		_, err := fmt.Fprintln(w.pad, int(b))
		w.check(err)
	})
}
