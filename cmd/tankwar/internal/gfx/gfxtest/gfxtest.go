// Package gfxtest lets tests draw through the real graphics library and read the
// pixels back. It runs Ebitengine on an X server of its own, so no window opens
// on the desktop.
package gfxtest

import (
	"bufio"
	"fmt"
	"image"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/need"
	"tankwar/cmd/tankwar/internal/gfx"
)

// Display runs work inside Ebitengine's frames. The zero value is ready for Main.
type Display struct {
	work   chan func()
	absent string // why there is no display
	canvas *gfx.Canvas
	screen *ebiten.Image
}

// Main runs a package's tests. Call it from TestMain, because Ebitengine needs the main thread.
func (d *Display) Main(m *testing.M) {
	stop, err := startServer()
	if err != nil {
		d.absent = "drawing needs Xvfb: " + err.Error()
		m.Run()
		return
	}
	defer stop()
	d.work = make(chan func())
	go func() {
		defer close(d.work)
		m.Run()
	}()
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetWindowSize(64, 64)
	if err := ebiten.RunGame(loop{d}); err != nil {
		d.absent = "drawing needs OpenGL: " + err.Error()
		for job := range d.work {
			job()
		}
	}
}

func startServer() (stop func(), err error) {
	if runtime.GOOS != "linux" {
		return nil, fmt.Errorf("this is %s", runtime.GOOS)
	}
	// With -terminate the server ends with its last client, even after a panic.
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-terminate", "5")
	out, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	stop = func() {
		_ = server.Process.Signal(os.Interrupt) // it may have ended already
		_ = server.Wait()
	}
	number, err := bufio.NewReader(out).ReadString('\n')
	if err == nil {
		err = os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
	}
	if err != nil {
		stop()
	}
	return stop, err
}

type loop struct{ *Display }

func (l loop) Layout(int, int) (width, height int) { return 64, 64 }

func (l loop) Draw(*ebiten.Image) {}

func (l loop) Update() error {
	job, ok := <-l.work
	if !ok {
		return ebiten.Termination
	}
	job()
	return nil
}

// Do runs job in a frame of its own and waits for it. It skips the test if
// nothing can be drawn here. The job must not call t.Fatal.
func (d *Display) Do(t testing.TB, job func()) {
	t.Helper()
	if d.work != nil {
		done := make(chan struct{})
		d.work <- func() {
			defer close(done)
			if d.absent == "" {
				job()
			}
		}
		<-done
	}
	if d.absent != "" {
		need.Missing(t, d.absent)
	}
}

// Canvas returns the canvas that all tests share.
func (d *Display) Canvas(t testing.TB) *gfx.Canvas {
	t.Helper()
	d.Do(t, func() {
		if d.canvas == nil {
			d.canvas = gfx.New()
			d.screen = ebiten.NewImageWithOptions(image.Rect(0, 0, 960, 600), &ebiten.NewImageOptions{Unmanaged: true})
		}
	})
	return d.canvas
}

// Frame calls draw between the canvas's Begin and End. Only a job may call it.
func (d *Display) Frame(draw func()) {
	d.canvas.Begin(d.screen)
	draw()
	d.canvas.End()
}

// Shot returns what draw puts on a clear 960×600 screen.
func (d *Display) Shot(t testing.TB, draw func()) *image.RGBA {
	t.Helper()
	d.Canvas(t)
	img := image.NewRGBA(d.screen.Bounds())
	d.Do(t, func() {
		d.screen.Clear()
		d.Frame(draw)
		d.screen.ReadPixels(img.Pix)
	})
	return img
}

// Picture returns what paint puts on a clear screen with those bounds.
func (d *Display) Picture(t testing.TB, bounds image.Rectangle, paint func(screen *ebiten.Image)) *image.RGBA {
	t.Helper()
	img := image.NewRGBA(bounds)
	d.Do(t, func() {
		screen := ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
		defer screen.Deallocate()
		paint(screen)
		screen.ReadPixels(img.Pix)
	})
	return img
}

// Changed returns the smallest rectangle that holds every pixel in which two shots differ.
func Changed(a, b *image.RGBA) (box image.Rectangle) {
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				box = box.Union(gfx.Rect(x, y, 1, 1))
			}
		}
	}
	return box
}

// Count returns how many pixels of an area have exactly that opaque colour.
func Count(img *image.RGBA, area image.Rectangle, color sprite.Color) (n int) {
	want := color.NRGBA()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if got := img.RGBAAt(x, y); got.R == want.R && got.G == want.G && got.B == want.B && got.A == want.A {
				n++
			}
		}
	}
	return n
}
