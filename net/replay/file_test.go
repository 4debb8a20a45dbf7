package replay

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"tankwar/game"
	"tankwar/net/internal/netns"
)

func TestAFullDiskIsLeftWithNoEmptyReplay(t *testing.T) {
	if !netns.Isolate(t) {
		return
	}
	s := Store{Dir: t.TempDir()}
	netns.Run(t, "mount -t tmpfs -o size=4k tmpfs", s.Dir)
	defer netns.Run(t, "umount", s.Dir)
	if err := os.WriteFile(filepath.Join(s.Dir, "filler"), make([]byte, 1<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		t.Fatalf("the disk did not fill: %v", err)
	}
	named := func(h Header) (*Writer, error) { return Create(filepath.Join(s.Dir, "a"+Extension), h) }
	for _, create := range []func(Header) (*Writer, error){s.Create, named} {
		m, header := newMatch(t, twoSeats(game.Classic))
		w, err := create(header)
		if err != nil {
			t.Fatal(err)
		}
		for range 2 * batchViews {
			m.Step()
			w.Record(m.World.View(), m.World.Terrain(), nil)
		}
		if err := w.Close(nil); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("got %v", err)
		}
		if _, names := list(t, s); len(names) > 0 {
			t.Errorf("left %q", names)
		}
	}
}
