package playtest

import (
	"bufio"
	"cmp"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"tankwar/cmd/internal/need"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/ui"
)

// blindHertz is the usual refresh rate of a Blind launch. The game still ticks 60 times a second.
const blindHertz = 30

// Program builds tankwar, once, and runs it in real windows. Each window has an X
// server to itself, so that it always has the focus.
type Program struct {
	// Dir receives what is built.
	Dir string

	mu sync.Mutex
}

// Launch says how to start the game.
type Launch struct {
	// Args follow the program's name. Discovery is off unless they have --local-discovery.
	Args     []string
	Language string      // "" for English
	Size     image.Point // of the window; zero for 960×600
	Home     string      // the player's folder; "" for an empty one
	Layout   string      // of the keyboard, as setxkbmap names it; "" for the US one
	// Managed runs a window manager, on a screen twice the size of the window.
	Managed bool
	// Blind spares the processor in a test that takes no Picture: the game draws, but Mesa fills in no pixels.
	Blind bool
	// Hertz, unless 0, is the screen's refresh rate. Xvfb waits for no refresh, so Ebitengine keeps to it by sleeping.
	Hertz int
	// Settings adjusts the settings that the game starts with.
	Settings func(*settings.Settings)
	// Executable, unless "", is run in place of the program that Build makes.
	Executable string
	Env        []string // added to the environment
}

// Build returns the path of the program.
func (p *Program) Build(tb testing.TB) string { return p.build(tb, "tankwar", "tankwar/cmd/tankwar") }

func (p *Program) build(tb testing.TB, name string, args ...string) string {
	tb.Helper()
	p.mu.Lock()
	defer p.mu.Unlock()
	path := filepath.Join(p.Dir, name+".exe")
	if _, err := os.Stat(path); err != nil {
		if out, err := exec.Command("go", append([]string{"build", "-buildvcs=false", "-ldflags=-w", "-o", path}, args...)...).CombinedOutput(); err != nil {
			tb.Fatalf("go build: %v\n%s", err, out)
		}
	}
	return path
}

// Window starts the game under Xvfb, with a keyboard and a mouse. The test skips if Xvfb or xdotool is missing.
func (p *Program) Window(tb testing.TB, l Launch) *Window {
	tb.Helper()
	need.Program(tb, "xdotool")
	w := newWindow(tb, &l)
	if l.Executable == "" {
		l.Executable = p.Build(tb)
	}
	w.start(l, exec.Command(l.Executable))
	w.Wait("the window", func(Screen) bool {
		return w.Command("xdotool", "search", "--onlyvisible", "--name", "Tank War", "windowmove", "0", "0", "windowfocus").Run() == nil
	})
	return w
}

// WithGamepad starts the game under Xvfb with a gamepad and nothing else. Ebitengine's
// vmhost supplies the gamepad, and shows the game's frames in a window of its own.
func (p *Program) WithGamepad(tb testing.TB, l Launch) *Window {
	tb.Helper()
	w := newWindow(tb, &l)
	cmd := exec.Command(p.build(tb, "padhost", "tankwar/cmd/tankwar/internal/playtest/testdata/padhost"),
		p.build(tb, "guest", "-tags", "ebitenginevmguest", "tankwar/cmd/tankwar"))
	pad, err := cmd.StdinPipe()
	w.check(err)
	w.pad, w.Hand = pad, Gamepad
	w.start(l, cmd)
	return w
}

func newWindow(tb testing.TB, l *Launch) *Window {
	tb.Helper()
	xvfb := need.Program(tb, "Xvfb")
	l.Language, l.Size, l.Home = cmp.Or(l.Language, "en"), cmp.Or(l.Size, image.Pt(ui.Width, ui.Height)), cmp.Or(l.Home, tb.TempDir())
	w := &Window{Home: l.Home, size: l.Size, frames: tb.TempDir(), exited: make(chan struct{})}
	w.Player = &Player{Lang: lang.New(l.Language), Patience: patience, tb: tb, machine: w}

	if l.Managed {
		w.size = l.Size.Mul(2)
	}
	server := exec.Command(xvfb, "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", w.frames,
		"-screen", "0", fmt.Sprintf("%dx%dx24", w.size.X, w.size.Y))
	out, err := server.StdoutPipe()
	w.check(err)
	w.check(server.Start())
	tb.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // it may have ended already
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	w.check(err)
	w.display = "DISPLAY=:" + strings.TrimSpace(number)
	if l.Layout != "" {
		w.Run("setxkbmap", l.Layout)
	}
	if l.Blind { // or else it would spend what it saves on more frames
		l.Hertz = cmp.Or(l.Hertz, blindHertz)
	}
	if l.Hertz != 0 {
		w.check(setRefreshRate(":"+strings.TrimSpace(number), w.size, l.Hertz))
	}
	if l.Managed {
		w.startManager()
	}
	return w
}

func (w *Window) startManager() {
	w.tb.Helper()
	manager := w.Command("openbox", "--sm-disable")
	manager.Env = append(manager.Env, "HOME="+w.tb.TempDir())
	w.check(manager.Start())
	w.tb.Cleanup(func() {
		_ = manager.Process.Kill() // it may have ended already
		_ = manager.Wait()
	})
	w.Wait("the window manager", func(Screen) bool { return w.Command("wmctrl", "-m").Run() == nil })
}

func (w *Window) start(l Launch, cmd *exec.Cmd) {
	w.tb.Helper()
	path, s := filepath.Join(l.Home, "settings.toml"), settings.Default()
	if store.Load(path, &s) == nil { // a file with a mistake is there on purpose
		s.Language, s.Display.Window = l.Language, settings.Size{Width: l.Size.X, Height: l.Size.Y}
		s.Sound = settings.Sound{}
		if l.Settings != nil {
			l.Settings(&s)
		}
		data, err := store.Encode(s)
		w.check(err)
		w.check(store.Save(path, data))
	}
	cmd.Args = append(append(cmd.Args, l.Args...), "--debug")
	if !strings.Contains(strings.Join(l.Args, " "), "--local-discovery") {
		cmd.Args = append(cmd.Args, "--no-discovery")
	}
	// One thread of software drawing leaves the other cores to the other windows.
	cmd.Env = append(os.Environ(), w.display, "TANKWAR_HOME="+l.Home, "USER=Player", "LP_NUM_THREADS=0", fmt.Sprint("LP_NO_RAST=", l.Blind))
	cmd.Env = append(cmd.Env, l.Env...)
	log, err := cmd.StderrPipe()
	w.check(err)
	w.Started = time.Now()
	w.check(cmd.Start())
	w.process = cmd.Process
	go func() {
		w.read(log)
		w.exitErr = cmd.Wait()
		close(w.exited)
	}()
	w.tb.Cleanup(w.Quit)
	w.Wait("the first screen", func(s Screen) bool { return s.Page != "" })
}
