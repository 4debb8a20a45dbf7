package protocol

import (
	"math"

	"tankwar/game"
	"tankwar/maps"
)

// maxListed bounds each list in an Update.
const maxListed = 1<<12 - 1

// Update is what happened during one tick that a client must not miss. It
// travels on the reliable lane, and only for ticks in which something did.
type Update struct {
	Tick     uint32 // of the first view that shows it; also the Tick of every event
	Revision uint32 // of the terrain, after Changes
	Changes  []game.CellChange
	Events   []game.Event
}

// AppendUpdate appends an update to dst. Each of its lists holds 4,095 items at most.
func (c *Codec) AppendUpdate(dst []byte, u *Update) []byte {
	w := writer(dst)
	w.kind(KindUpdate)
	c.matchID(&w)
	c.update(&w, u)
	return w.written()
}

// DecodeUpdate reads an update into u, reusing u's slices. Every index and slot
// in it is one that the match has.
func (c *Codec) DecodeUpdate(message []byte, u *Update) error {
	r := reader(message)
	r.kind(KindUpdate)
	if !c.matchID(&r) {
		return ErrOtherMatch
	}
	c.update(&r, u)
	r.bad = r.bad || uint32(len(u.Changes)) > u.Revision
	return r.finish()
}

func (c *Codec) update(b *coder, u *Update) {
	field(b, &u.Tick, 0, math.MaxUint32)
	field(b, &u.Revision, 0, math.MaxUint32)
	length(b, &u.Changes, maxListed)
	for i := range u.Changes {
		c.change(b, &u.Changes[i])
	}
	length(b, &u.Events, maxListed)
	lastSlot := c.rules.Seats() + c.rules.EnemySlots - 1
	for i := range u.Events {
		e := &u.Events[i]
		field(b, &e.Kind, 0, 15) // room for kinds that later releases add
		field(b, &e.Actor, game.NoSlot, lastSlot)
		field(b, &e.Target, game.NoSlot, lastSlot)
		extensible(b, &e.Unit, c.kindCodes, c.lastKind, game.Scout)
		extensible(b, &e.Item, c.rules.LastItem, c.lastItem, game.GunItem)
		field(b, &e.Points, -game.MaxScore, game.MaxScore)
		c.anyPosition(b, &e.Pos)
		if b.reading {
			e.Tick = u.Tick
		}
	}
}

// AppendResync appends to dst the whole of the terrain now, for a client that
// joins late or has found its copy wrong. It is told as its difference from
// start, which is game.NewTerrain of the match's map. It takes 57,000 bytes at most.
func (c *Codec) AppendResync(dst []byte, start, now *game.Terrain) []byte {
	w := writer(dst)
	w.kind(KindResync)
	c.matchID(&w)
	revision := now.Revision()
	resync(&w, &revision, start.Tiles(), now.Tiles())
	return w.written()
}

// DecodeResync returns the terrain that AppendResync described. It does not change start.
func (c *Codec) DecodeResync(message []byte, start *game.Terrain) (*game.Terrain, error) {
	r := reader(message)
	r.kind(KindResync)
	if !c.matchID(&r) {
		return nil, ErrOtherMatch
	}
	var revision uint32
	tiles := append([]game.Tile(nil), start.Tiles()...)
	resync(&r, &revision, start.Tiles(), tiles)
	if err := r.finish(); err != nil {
		return nil, err
	}
	width, height := start.Size()
	return game.RestoreTerrain(width, height, tiles, revision), nil
}

func resync(b *coder, revision *uint32, start, now []game.Tile) {
	field(b, revision, 0, math.MaxUint32)
	for i := range now {
		changed := now[i] != start[i]
		if b.flag(&changed); changed {
			other := maps.Base
			if start[i].Cell > maps.Entry {
				other = start[i].Cell // a later object, part broken
			}
			changedTile(b, &now[i], other)
		}
	}
}
