//go:build !js

package store

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/maps"
	"tankwar/net/replay"
)

// InBrowser says that the player has no file manager, and that paths mean nothing to them.
const InBrowser = false

// replayBytes is the room for the replays that are not kept.
const replayBytes = replay.DefaultMaxBytes

// Folders returns where the player's settings belong, and where the rest does.
// TANKWAR_HOME names one folder for both.
func Folders() (config, data string, err error) {
	if home := os.Getenv("TANKWAR_HOME"); home != "" {
		return home, home, nil
	}
	config, err = os.UserConfigDir()
	data = config
	if home := Home(); home != "" && runtime.GOOS == "linux" {
		data = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
	return filepath.Join(config, "tankwar"), filepath.Join(data, "tankwar"), err
}

// Home returns the user's home folder, or "" if there is none.
func Home() string {
	home, _ := os.UserHomeDir()
	return home
}

// system is the disk.
type system struct{ matchfiles.Disk }

func (system) MakeDir(path string) error { return os.MkdirAll(path, 0o755) }
func (system) Remove(path string) error  { return os.Remove(path) }

func (s system) Write(path string, data []byte) error {
	if err := s.MakeDir(filepath.Dir(path)); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

func (system) WriteMap(path string, m *maps.Map, format maps.Format) error {
	return maps.WriteFile(path, m, format)
}

func (s system) Create(path string) (io.WriteCloser, error) {
	if err := s.MakeDir(filepath.Dir(path)); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
}

func (s system) Rename(from, to string) error {
	if err := s.MakeDir(filepath.Dir(to)); err != nil {
		return err
	}
	return os.Rename(from, to)
}

// Lock matters because two windows in one match save at the same moment. Where there can
// be no lock the save goes ahead without one, and meets and reports any fault of the folder itself.
func (s system) Lock(path string) (unlock func()) {
	dir := filepath.Dir(path)
	_ = s.MakeDir(dir)
	lock := flock.New(filepath.Join(dir, ".lock"))
	_ = lock.Lock()
	return func() { _ = lock.Unlock() }
}
