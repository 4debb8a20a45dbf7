package protocol

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tankwar/game"
	"tankwar/maps"
)

func sampleUpdate() *Update {
	return &Update{
		Tick: 4321, Revision: 2, Changes: sampleView().Recent[:1],
		Events: []game.Event{
			{Tick: 4321, Kind: game.Killed, Actor: 1, Target: 3, Unit: game.Hunter, Points: 300, Pos: game.Point{X: 20, Y: 61}},
			{Tick: 4321, Kind: game.PickedUp, Target: game.NoSlot, Item: game.BombItem, Pos: game.Point{X: 220, Y: 140}},
		},
	}
}

func sampleTerrains() (start, now *game.Terrain) {
	start = game.NewTerrain(maps.New(21, 21))
	now = start.Clone()
	now.Apply(sampleView().Recent[1])
	now.Apply(sampleView().Recent[0])
	return start, now
}

func TestReliableLayoutsArePinned(t *testing.T) {
	c := NewCodec(sampleRules(), 7)
	start, now := sampleTerrains()
	pinned(t, "update", c.AppendUpdate(nil, sampleUpdate()))
	pinned(t, "resync", c.AppendResync(nil, start, now))
}

func sameUpdate(a, b *Update) bool {
	return a.Tick == b.Tick && a.Revision == b.Revision && slices.Equal(a.Changes, b.Changes) && slices.Equal(a.Events, b.Events)
}

func TestUpdateSurvivesEncoding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		c, lastSlot := NewCodec(r, 3), r.Seats()+r.EnemySlots-1
		want := Update{Tick: drawIn[uint32](t, 0, 1<<32-1), Revision: drawIn[uint32](t, 20, 1<<32-1)}
		for range drawIn(t, 0, 20) {
			want.Changes = append(want.Changes, drawChange(t, r))
		}
		for range drawIn(t, 0, 20) {
			want.Events = append(want.Events, game.Event{
				Tick: want.Tick, Kind: drawIn(t, game.Killed, game.BaseFell),
				Actor: drawIn(t, game.NoSlot, lastSlot), Target: drawIn(t, game.NoSlot, lastSlot),
				Unit: drawKind(t, r), Item: drawIn(t, game.NoItem, game.LifeItem),
				Points: drawIn(t, -game.MaxScore, game.MaxScore), Pos: drawPoint(t, r, game.Margin),
			})
		}
		message, got := c.AppendUpdate(nil, &want), sampleUpdate()
		if err := c.DecodeUpdate(message, got); err != nil || !sameUpdate(got, &want) {
			t.Fatalf("%v\n got %+v\nwant %+v", err, got, want)
		}
		if err := NewCodec(r, 4).DecodeUpdate(message, got); !errors.Is(err, ErrOtherMatch) {
			t.Fatalf("another match: %v", err)
		}
	})
}

func TestResyncRestoresTheTerrain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		r.LastCell = 0 // play makes no later object where the map has none
		m := maps.New(r.Width, r.Height)
		m.Cells[0], m.Cells[1] = maps.Water, maps.LastDecor
		c, start := NewCodec(r, 3), game.NewTerrain(m)
		want := start.Clone()
		for range drawIn(t, 0, 50) {
			want.Apply(drawChange(t, r))
		}
		got, err := c.DecodeResync(c.AppendResync(nil, start, want), start)
		if err != nil || !slices.Equal(got.Tiles(), want.Tiles()) || got.Revision() != want.Revision() || got.Checksum() != want.Checksum() {
			t.Fatalf("the terrain differs: %v", err)
		}
	})
}

func TestLargestResyncIsWithinItsBound(t *testing.T) {
	r := sampleRules()
	r.Width, r.Height = maps.MaxSide, maps.MaxSide
	start := game.NewTerrain(maps.New(r.Width, r.Height))
	now := start.Clone()
	for i := range now.Tiles() {
		now.Apply(game.CellChange{Index: i, Tile: game.Tile{Cell: maps.Brick}})
	}
	if size := len(NewCodec(r, 0).AppendResync(nil, start, now)); size > 57_000 {
		t.Errorf("%d bytes", size)
	}
}

func FuzzUpdate(f *testing.F) {
	c := NewCodec(sampleRules(), 7)
	f.Add(c.AppendUpdate(nil, sampleUpdate()))
	f.Fuzz(func(t *testing.T, message []byte) {
		var u, again Update
		if c.DecodeUpdate(message, &u) != nil {
			return
		}
		terrain, _ := sampleTerrains()
		for _, change := range u.Changes {
			terrain.Apply(change) // panics if it is off the map
		}
		if err := c.DecodeUpdate(c.AppendUpdate(nil, &u), &again); err != nil || !sameUpdate(&u, &again) {
			t.Errorf("%v\nfirst %+v\nagain %+v", err, u, again)
		}
	})
}

func FuzzResync(f *testing.F) {
	c := NewCodec(sampleRules(), 7)
	start, now := sampleTerrains()
	f.Add(c.AppendResync(nil, start, now))
	f.Fuzz(func(t *testing.T, message []byte) {
		terrain, err := c.DecodeResync(message, start)
		if err != nil {
			return
		}
		again, err := c.DecodeResync(c.AppendResync(nil, start, terrain), start)
		if err != nil || !slices.Equal(again.Tiles(), terrain.Tiles()) || start.Revision() != 0 {
			t.Errorf("the terrain differs: %v", err)
		}
	})
}
