package replay

import (
	"slices"
	"sort"

	"tankwar/game"
	"tankwar/net/internal/smooth"
)

// Cursor is a place in a replay. Its view and terrain keep their addresses, and
// change when it moves.
type Cursor struct {
	replay  *Replay
	at      float64
	view    *game.View
	terrain *game.Terrain

	before, after *game.View // the recorded views on either side of at
	batchIndex    int        // after is view viewIndex of batch batchIndex
	viewIndex     int
	batch         batch
	inflater      inflater

	tiles []game.Tile
	steps int // of the terrain, that tiles includes
}

// Play returns a cursor at the first tick.
func (r *Replay) Play() *Cursor {
	c := &Cursor{
		replay: r, terrain: game.NewTerrain(r.Map),
		view: game.NewView(r.Rules), before: game.NewView(r.Rules), after: game.NewView(r.Rules),
	}
	c.Seek(float64(r.FirstTick))
	return c
}

// Tick returns the cursor's place, which lies between two ticks in slow motion.
func (c *Cursor) Tick() float64 { return c.at }

// Ended reports whether the cursor is at the last tick.
func (c *Cursor) Ended() bool { return c.at >= float64(c.replay.LastTick) }

// View returns the picture at the cursor.
func (c *Cursor) View() *game.View { return c.view }

// Terrain returns the terrain at the cursor.
func (c *Cursor) Terrain() *game.Terrain { return c.terrain }

// Seek moves to any tick, or to the nearer end if the replay does not have it.
func (c *Cursor) Seek(tick float64) {
	c.at = min(max(tick, float64(c.replay.FirstTick)), float64(c.replay.LastTick))
	batches := c.replay.batches
	c.load(sort.Search(len(batches), func(i int) bool { return float64(batches[i].tick) > c.at }) - 1)
	c.decode()
	c.before.CopyFrom(c.after)
	c.tiles, c.steps = slices.Clone(game.NewTerrain(c.replay.Map).Tiles()), 0
	c.restoreTerrain(0)
	c.catchUp()
}

// Advance moves on by so many ticks, and returns the events that it passed.
func (c *Cursor) Advance(ticks float64) []game.Event {
	from := c.view.Tick
	c.at = min(c.at+max(ticks, 0), float64(c.replay.LastTick))
	c.catchUp()
	events := c.replay.Events
	upTo := func(tick uint32) int {
		return sort.Search(len(events), func(i int) bool { return events[i].Tick > tick })
	}
	return events[upTo(from):upTo(c.view.Tick)]
}

func (c *Cursor) catchUp() {
	for float64(c.after.Tick) < c.at {
		c.before, c.after = c.after, c.before
		if c.viewIndex++; c.viewIndex == c.batch.views {
			c.load(c.batchIndex + 1)
		}
		c.decode()
	}
	smooth.Blend(c.view, c.before, c.after, c.at)

	steps, from := c.replay.steps, c.steps
	for ; c.steps < len(steps) && steps[c.steps].tick <= c.view.Tick; c.steps++ {
		for _, change := range steps[c.steps].changes {
			c.tiles[change.Index] = change.Tile
		}
	}
	if c.steps > from {
		c.restoreTerrain(steps[c.steps-1].revision)
	}
}

func (c *Cursor) restoreTerrain(revision uint32) {
	*c.terrain = *game.RestoreTerrain(c.replay.Map.Width, c.replay.Map.Height, c.tiles, revision)
}

// load and decode cannot fail: opening the replay has decoded the same bytes.
func (c *Cursor) load(index int) {
	content, _ := c.inflater.inflate(c.replay.batches[index].chunk)
	_ = c.batch.unpack(content, c.replay.bodySize())
	c.batchIndex, c.viewIndex = index, 0
}

func (c *Cursor) decode() { _ = c.replay.codec.DecodeView(c.batch.body(c.viewIndex), c.after) }
