package clip

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"log/slog"
	"path/filepath"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
	"tankwar/net/replay"
)

// The lengths of a GIF, in seconds.
const (
	LastSeconds = 8  // of a live match
	MostSeconds = 20 // of a replay
)

const frameTicks = frameDelay * game.TicksPerSecond / 100

// Angle says how a GIF looks at a match.
type Angle struct {
	Seats    []int // through whose eyes; none for a spectator's
	Followed int   // the seat that a spectator follows
	WholeMap bool
}

// Saver saves parts of matches as GIFs, one at a time, and tells the player how that went.
// A GIF is drawn a picture to a frame and packed in the background, and outlasts the screen that asked for it.
// Quitting waits for it.
type Saver struct {
	App *app.App

	finished func() // nil unless a GIF is being saved
}

// SaveLast saves the end of what r has recorded.
func (s *Saver) SaveLast(r *Recorder, angle Angle) {
	if !s.begin() {
		return
	}
	app.Go(s.App, r.Take(), func(r *replay.Replay, err error) {
		if err != nil {
			s.end("", err)
			return
		}
		s.shoot(r, float64(r.LastTick)-LastSeconds*game.TicksPerSecond, float64(r.LastTick), angle)
	})
}

// Save saves r from one tick to another. It reports false if it is still busy with the last GIF.
func (s *Saver) Save(r *replay.Replay, from, to float64, angle Angle) bool {
	if !s.begin() {
		return false
	}
	s.shoot(r, from, to, angle)
	return true
}

func (s *Saver) begin() bool {
	if s.finished != nil {
		s.App.Toast(s.App.Lang.T("clip.busy"))
		return false
	}
	s.finished = s.App.Linger(s.App.Lang.T("clip.saving"))
	s.App.Toast(s.App.Lang.T("clip.saving"))
	return true
}

func (s *Saver) end(path string, err error) {
	s.finished()
	if s.finished = nil; err != nil {
		slog.Warn("a GIF could not be saved", "err", err) // the window may be closing
		s.App.Toast(s.App.Lang.T("clip.unsaved", "Cause", s.App.Lang.Explain(err)))
	} else {
		s.App.Toast(s.App.Lang.T("clip.saved", "File", strings.TrimPrefix(path, s.App.Folders.Data+string(filepath.Separator))))
	}
}

// shoot draws a picture, has it packed, and goes on so until the last.
func (s *Saver) shoot(r *replay.Replay, from, to float64, angle Angle) {
	a, l, gif := s.App, newReel(s.App, r, from), new(animation)
	l.scene.Local, l.renderer.Options.WholeMap, l.renderer.Options.NoShake = angle.Seats, angle.WholeMap, true
	l.renderer.Follow(angle.Followed)
	l.play(0)
	bounds := camera.Picture(r.Rules, angle.WholeMap)
	film := ebiten.NewImageWithOptions(bounds, &ebiten.NewImageOptions{Unmanaged: true})
	var next func()
	next = func() {
		a.Canvas.Begin(film)
		l.renderer.Draw(bounds)
		a.Canvas.End()
		frame := image.NewRGBA(bounds)
		film.ReadPixels(frame.Pix)
		last := l.Ended() || l.Tick()+frameTicks > to
		l.play(frameTicks)
		app.Go(a, func() (path string, err error) {
			if err := gif.add(frame); err != nil || !last {
				return "", err
			}
			return deliver(a.Folders.Clips(), time.Now().Format("2006-01-02_15-04-05_")+r.Rules.Mode.String(), gif.bytes())
		}, func(path string, err error) {
			if err != nil || last {
				s.end(path, err)
			} else {
				a.BeforePaint(next)
			}
		})
	}
	a.BeforePaint(next)
}

// deliver writes a GIF into dir and replaces none, or hands it to a browser. It returns what to call the file.
func deliver(dir, stem string, data []byte) (string, error) {
	name := stem + ".gif"
	if store.Page != nil {
		store.Page.Download(name, data)
		return name, nil
	}
	defer store.Files.Lock(filepath.Join(dir, name))()
	for n := 2; ; n++ {
		path := filepath.Join(dir, name)
		if _, err := store.Files.Stat(path); errors.Is(err, fs.ErrNotExist) {
			return path, store.Files.Write(path, data)
		} else if err != nil {
			return "", err
		}
		name = fmt.Sprintf("%s-%d.gif", stem, n)
	}
}
