package replay

import (
	"reflect"
	"slices"
	"testing"

	"tankwar/ai"
	"tankwar/game"
)

func TestATapePlaysTheLastViewsAsTheyWere(t *testing.T) {
	const kept, played = 300, 1200
	m, err := ai.NewMatch(game.Setup{Mode: game.Deathmatch, Teams: make([]game.Team, 8), Arsenal: true}, game.Hard)
	if err != nil {
		t.Fatal(err)
	}
	w := m.World
	tape := NewTape(w.Rules(), w.Terrain(), kept)
	var views []*game.View
	var tiles [][]game.Tile
	var events []game.Event
	for range played {
		m.Step()
		tape.Record(w.View(), w.Terrain(), w.Events())
		view := game.NewView(w.Rules())
		view.CopyFrom(w.View())
		views, tiles = append(views, view), append(tiles, slices.Clone(w.Terrain().Tiles()))
		if view.Tick > played-kept+1 {
			events = append(events, w.Events()...)
		}
	}
	clone := tape.Clone()
	for range kept { // which must not reach the clone
		m.Step()
		tape.Record(w.View(), w.Terrain(), w.Events())
	}
	r, err := clone.Replay(Header{Rules: w.Rules(), Map: w.Map(), Players: make([]Player, 8)})
	if err != nil {
		t.Fatal(err)
	}
	if r.FirstTick != played-kept+1 || r.LastTick != played || len(events) == 0 || !slices.Equal(r.Events, events) {
		t.Fatalf("ticks %d to %d, with %d of %d events", r.FirstTick, r.LastTick, len(r.Events), len(events))
	}
	for c, i := r.Play(), played-kept; i < played; i++ {
		if !reflect.DeepEqual(c.View(), views[i]) || !slices.Equal(c.Terrain().Tiles(), tiles[i]) {
			t.Fatalf("tick %d differs", i+1)
		}
		c.Advance(1)
	}
}
