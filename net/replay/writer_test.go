package replay

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tankwar/game"
	"tankwar/maps"
)

// newWriter starts a replay that is not in a file.
func newWriter(out io.Writer, h Header) (*Writer, error) {
	header, err := encodeHeader(h)
	if err != nil {
		return nil, err
	}
	return start(out, h, header), nil
}

// stuckDisk takes no write until open is closed.
type stuckDisk struct {
	bytes.Buffer
	open chan struct{}
}

func (d *stuckDisk) Write(p []byte) (int, error) {
	<-d.open
	return d.Buffer.Write(p)
}

func TestALiveRecordingNeverWaitsForTheDisk(t *testing.T) {
	for stuck, want := range map[uint32]error{150: nil, 600: errStalled} { // in seconds
		synctest.Test(t, func(t *testing.T) {
			m, header := newMatch(t, twoSeats(game.Classic))
			disk := &stuckDisk{open: make(chan struct{})}
			w, err := newWriter(disk, header)
			if err != nil {
				t.Fatal(err)
			}
			w.live = true
			last := stuck * game.TicksPerSecond
			for v := m.World.View(); v.Tick <= last; v.Tick++ {
				w.Record(v, m.World.Terrain(), nil)
				time.Sleep(time.Second / game.TicksPerSecond)
			}
			close(disk.open)
			if err := w.Close(nil); !errors.Is(err, want) {
				t.Errorf("stuck for %d s: got %v, want %v", stuck, err, want)
			}
			path := filepath.Join(t.TempDir(), "a"+Extension)
			if err := os.WriteFile(path, disk.Bytes(), 0o600); err != nil {
				t.Fatal(err)
			}
			if r, err := Open(path); err != nil || r.Complete != (want == nil) || r.Complete != (r.LastTick == last) {
				t.Errorf("stuck for %d s: %v, or the replay is not as complete as it should be", stuck, err)
			}
		})
	}
}

// A client that was held up is handed all that it missed at once.
func TestAnyAmountOfNewsInOneViewIsRecorded(t *testing.T) {
	for _, n := range []int{0, 1, 2048, 4096, 10_000} {
		setup := twoSeats(game.Classic)
		setup.Map = maps.New(101, 101)
		m, header := newMatch(t, setup)
		path := filepath.Join(t.TempDir(), "a"+Extension)
		w, err := Create(path, header)
		if err != nil {
			t.Fatal(err)
		}
		tiles := slices.Clone(m.World.Terrain().Tiles())
		for i := range n / 2 {
			tiles[i].Cell = maps.Steel
		}
		w.Record(m.World.View(), game.RestoreTerrain(101, 101, tiles, uint32(n)), make([]game.Event, n))
		if err := w.Close(nil); err != nil {
			t.Fatal(err)
		}
		r, err := Open(path)
		if err != nil {
			t.Fatalf("%d events: %v", n, err)
		}
		if len(r.Events) != n || !slices.Equal(r.Play().Terrain().Tiles(), tiles) {
			t.Errorf("of %d events %d came back, or the terrain differs", n, len(r.Events))
		}
	}
}
