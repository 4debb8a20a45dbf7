package store

import (
	"io/fs"
	"time"

	"tankwar/maps"
	"tankwar/net/replay"
)

// FS is where the player's files are. Its paths are those of package filepath, as the
// player gives them. Any goroutine may call it, but a call may be slow: not the frame's.
type FS interface {
	fs.StatFS
	fs.ReadDirFS
	replay.FS
	// Write replaces a file, whole or not at all, making its folder if need be.
	Write(path string, data []byte) error
	// WriteMap is Write for a map, in a folder that exists. It refuses a read-only file.
	WriteMap(path string, m *maps.Map, format maps.Format) error
	// MakeDir makes a folder, and those above it.
	MakeDir(path string) error
	// Lock waits until no other window is changing a file in the folder of path.
	Lock(path string) (unlock func())
}

// Files is the window's one way to a file: the disk, or in a browser the page's storage.
var Files FS = system{}

// Exchange is how files pass between a browser's storage and the player's device.
type Exchange interface {
	// Pick opens a file picker. Unless the player cancels, it then calls picked on a goroutine of its own.
	Pick(picked func(fs.FS))
	// Download offers the player a file to save.
	Download(name string, data []byte)
}

// Page is the browser's Exchange. It is nil on a desktop.
var Page Exchange

// minReplay is how long a match must have run to be worth a replay when it is abandoned.
const minReplay = 10 * time.Second

// Replays returns the store of replays in a folder of Files.
func Replays(dir string) replay.Store {
	return replay.Store{Dir: dir, FS: Files, MaxBytes: replayBytes, MinLength: minReplay}
}
