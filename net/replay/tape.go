package replay

import (
	"bytes"
	"slices"

	"tankwar/game"
	"tankwar/net/protocol"
)

// Tape keeps the last few seconds of a match in memory, to be shown again at once.
type Tape struct {
	codec  *protocol.Codec
	bodies [][]byte // a ring of encoded views
	ticks  []uint32 // beside bodies
	count  int      // of views ever recorded

	first, last *game.Terrain // as at the oldest view kept, and the newest
	revision    uint32        // of the terrain that last is a copy of
	changes     []timedChange // from first to last
	events      []game.Event
}

type timedChange struct {
	tick uint32
	game.CellChange
}

// NewTape returns a tape that holds so many views of a match. It must be shown the
// terrain at the start, which is game.NewTerrain of the match's map.
func NewTape(rules *game.Rules, start *game.Terrain, views int) *Tape {
	t := &Tape{codec: protocol.NewCodec(rules, 0), ticks: make([]uint32, views), first: start.Clone(), last: start.Clone()}
	t.bodies = slices.Collect(slices.Chunk(make([]byte, views*t.codec.SnapshotSize()), t.codec.SnapshotSize()))
	return t
}

// Record is as [Writer.Record], and forgets the oldest view once the tape is full.
func (t *Tape) Record(v *game.View, terrain *game.Terrain, events []game.Event) {
	if t.count == 0 || v.Tick > t.newest() {
		i := t.count % len(t.ticks)
		t.bodies[i], t.ticks[i] = t.codec.AppendView(t.bodies[i][:0], v), v.Tick
		t.count++
	}
	if terrain.Revision() != t.revision || terrain.Checksum() != t.last.Checksum() {
		t.revision = terrain.Revision()
		for i, tile := range terrain.Tiles() {
			if change := (game.CellChange{Index: i, Tile: tile}); tile != t.last.Tiles()[i] {
				t.last.Apply(change)
				t.changes = append(t.changes, timedChange{t.newest(), change})
			}
		}
	}
	oldest := t.ticks[t.oldest()%len(t.ticks)]
	t.changes = slices.DeleteFunc(t.changes, func(c timedChange) bool {
		if c.tick <= oldest {
			t.first.Apply(c.CellChange)
		}
		return c.tick <= oldest
	})
	t.events = slices.DeleteFunc(append(t.events, events...), func(e game.Event) bool { return e.Tick <= oldest })
}

// Clone returns a copy that later recording leaves alone, so another goroutine may make its Replay.
func (t *Tape) Clone() *Tape {
	c := *t
	c.bodies = make([][]byte, len(t.bodies))
	for i, body := range t.bodies {
		c.bodies[i] = slices.Clone(body)
	}
	c.ticks, c.changes, c.events = slices.Clone(t.ticks), slices.Clone(t.changes), slices.Clone(t.events)
	c.first, c.last = t.first.Clone(), t.last.Clone()
	return &c
}

// oldest returns the number of the oldest view that is kept.
func (t *Tape) oldest() int { return max(t.count-len(t.ticks), 0) }

func (t *Tape) newest() uint32 { return t.ticks[(t.count-1)%len(t.ticks)] }

// Replay returns what the tape holds, as a replay of the match that h describes.
func (t *Tape) Replay(h Header) (*Replay, error) {
	header, err := encodeHeader(h)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	w, view, terrain := start(&file, h, header), game.NewView(h.Rules), t.first.Clone()
	changes, events := t.changes, t.events
	for n := t.oldest(); n < t.count; n++ {
		_ = t.codec.DecodeView(t.bodies[n%len(t.bodies)], view) // it was encoded here
		for ; len(changes) > 0 && changes[0].tick <= view.Tick; changes = changes[1:] {
			terrain.Apply(changes[0].CellChange)
		}
		due := 0
		for due < len(events) && events[due].Tick <= view.Tick {
			due++
		}
		w.Record(view, terrain, events[:due])
		events = events[due:]
	}
	if err := w.Close(nil); err != nil {
		return nil, err
	}
	return decode(file.Bytes(), true)
}
