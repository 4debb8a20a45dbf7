//go:build !js

package app

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockFile waits until no other window is saving a file in the folder of path. Two
// windows in one match save at the same moment. Where there can be no lock the save
// goes ahead without one, and meets and reports any fault of the folder itself.
func lockFile(path string) (unlock func()) {
	dir := filepath.Dir(path)
	_ = os.MkdirAll(dir, 0o755)
	lock := flock.New(filepath.Join(dir, ".lock"))
	_ = lock.Lock()
	return func() { _ = lock.Unlock() }
}
