package replay

import (
	"io"
	"path/filepath"
	"slices"
	"testing"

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
