//go:build !js

package store

import (
	"bytes"
	"cmp"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/natefinch/atomic"
)

// Folders returns where the player's settings belong, and where the rest does.
// TANKWAR_HOME names one folder for both.
func Folders() (config, data string, err error) {
	if home := os.Getenv("TANKWAR_HOME"); home != "" {
		return home, home, nil
	}
	config, err = os.UserConfigDir()
	data = config
	if home, homeErr := os.UserHomeDir(); homeErr == nil && runtime.GOOS == "linux" {
		data = cmp.Or(os.Getenv("XDG_DATA_HOME"), filepath.Join(home, ".local", "share"))
	}
	return filepath.Join(config, "tankwar"), filepath.Join(data, "tankwar"), err
}

func open(path string) (io.ReadCloser, error) { return os.Open(path) }

// Save replaces the file at path, whole or not at all, making its folder if need be.
func Save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
