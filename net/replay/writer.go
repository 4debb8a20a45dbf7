package replay

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

const (
	backlog   = 40   // chunks in the queue to the disk: two minutes of play
	perUpdate = 2048 // changes, and events: a late or stalled client's view may need several updates
	// stallLimit is how long a live recording keeps what does not fit in that queue.
	stallLimit = time.Minute
)

var errStalled = errors.New("the disk fell minutes behind, so the rest of the match is missing")

// Writer records one match. It compresses and writes on a goroutine of its own.
// One goroutine at a time may use it, and it must be closed.
type Writer struct {
	codec       *protocol.Codec
	players     []Player
	batch       batch
	recorded    bool
	first, tick uint32 // of the first view recorded, and the last

	tiles    []game.Tile // the terrain as recorded
	revision uint32
	checksum uint16
	changes  []game.CellChange
	update   []byte // reused for encoding

	queue    chan pendingChunk
	spent    chan batch     // comes back from the queue, to be filled again
	overflow []pendingChunk // waits for room in the queue
	caughtUp time.Time      // when overflow was last empty
	live     bool           // only Close may wait for the disk
	stalled  bool           // overflow was given up, and no more is recorded
	done     chan error
	closed   bool
	finish   func(*game.Outcome) error // after the last write
}

// pendingChunk is a chunk on its way to the disk.
type pendingChunk struct {
	kind  chunkKind
	json  []byte
	batch batch
}

// Create starts a replay in a file, replacing any of that name. Its Record waits
// when the disk is two minutes of play behind: for a live match use [Store.Create].
func Create(path string, h Header) (*Writer, error) {
	header, err := encodeHeader(h)
	if err != nil {
		return nil, err
	}
	created, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return nil, fmt.Errorf("cannot record a replay: %w", err)
	}
	out := &file{files: disk{}, out: created, path: path}
	w := start(out, h, header)
	w.finish = func(*game.Outcome) error { return out.close() }
	return w, nil
}

// encodeHeader refuses a header that Open would.
func encodeHeader(h Header) ([]byte, error) {
	if h.Rules == nil || h.Map == nil {
		return nil, errors.New("a replay needs rules and a map")
	}
	cells, err := maps.Encode(h.Map, maps.Sized)
	if err != nil {
		return nil, err
	}
	stored := storedHeader{Header: h, MapName: h.Map.Name, MapCells: cells}
	if h.Map.Biome != maps.DesertBiome {
		stored.Biome = h.Map.Biome.String()
	}
	text, err := json.Marshal(stored)
	if err != nil {
		return nil, err
	}
	if _, err := decodeHeader(text); err != nil {
		return nil, fmt.Errorf("cannot record this match: %w", err)
	}
	return text, nil
}

func start(out io.Writer, h Header, header []byte) *Writer {
	terrain := game.NewTerrain(h.Map)
	w := &Writer{
		codec:    protocol.NewCodec(h.Rules, 0),
		players:  slices.Clone(h.Players),
		tiles:    terrain.Tiles(),
		checksum: terrain.Checksum(),
		queue:    make(chan pendingChunk, backlog),
		spent:    make(chan batch, 1),
		done:     make(chan error, 1),
		finish:   func(*game.Outcome) error { return nil },
	}
	w.enqueue(pendingChunk{kind: headerChunk, json: header})
	version := versionFor(h.Rules)
	go func() { w.done <- drain(out, version, w.queue, w.spent) }()
	return w
}

// enqueue passes a chunk to the goroutine that writes.
func (w *Writer) enqueue(p pendingChunk) {
	if w.stalled {
		return
	}
	w.overflow = append(w.overflow, p)
	for len(w.overflow) > 0 && (!w.live || len(w.queue) < cap(w.queue)) {
		w.queue <- w.overflow[0]
		w.overflow = slices.Delete(w.overflow, 0, 1)
	}
	if len(w.overflow) == 0 {
		w.caughtUp = time.Now()
	} else if time.Since(w.caughtUp) > stallLimit {
		w.stalled, w.overflow = true, nil
	}
}

// drain writes every chunk with one call, except that the header waits for the first
// views. After an error it only empties the queue.
func drain(out io.Writer, version byte, queue <-chan pendingChunk, spent chan<- batch) error {
	var deflated bytes.Buffer
	deflater, err := flate.NewWriter(&deflated, flate.DefaultCompression)
	next := append([]byte(magic), version)
	begun := false
	for p := range queue {
		if err != nil {
			continue
		}
		content := p.json
		if p.kind == viewsChunk {
			content = p.batch.pack()
			select {
			case spent <- p.batch:
			default:
			}
		}
		deflated.Reset()
		deflater.Reset(&deflated)
		_, err = deflater.Write(content)
		err = cmp.Or(err, deflater.Close())
		next = appendChunk(next, p.kind, deflated.Bytes())
		if begun = begun || p.kind == viewsChunk || p.kind == endChunk; begun && err == nil {
			_, err = out.Write(next)
			next = next[:0]
		}
	}
	return err
}

// Record adds a view, the terrain as it now stands, and the events since the
// last call. Ticks may be skipped. Of a view that is no newer than the last,
// only the terrain and the events are kept.
func (w *Writer) Record(v *game.View, terrain *game.Terrain, events []game.Event) {
	if w.closed {
		return
	}
	if !w.recorded {
		w.first = v.Tick
	}
	if !w.recorded || v.Tick > w.tick {
		if w.batch.views == batchViews {
			w.flush()
		}
		w.batch.bodies = w.codec.AppendView(w.batch.bodies, v)
		w.batch.views++
		w.recorded, w.tick = true, v.Tick
	}
	if terrain.Revision() == w.revision && terrain.Checksum() == w.checksum && len(events) == 0 {
		return
	}
	w.revision, w.checksum, w.changes = terrain.Revision(), terrain.Checksum(), w.changes[:0]
	for i, tile := range terrain.Tiles() {
		if tile != w.tiles[i] {
			w.tiles[i], w.changes = tile, append(w.changes, game.CellChange{Index: i, Tile: tile})
		}
	}
	// An update may not hold more changes than its revision counts.
	u := protocol.Update{Tick: w.tick, Revision: max(w.revision, uint32(len(w.changes)))}
	for changes, more := w.changes, true; more; more = len(changes)+len(events) > 0 {
		u.Changes, changes = cut(changes, perUpdate)
		u.Events, events = cut(events, perUpdate)
		w.update = w.codec.AppendUpdate(w.update[:0], &u)
		w.batch.addUpdate(w.update)
	}
}

func cut[T any](list []T, most int) (head, rest []T) {
	n := min(len(list), most)
	return list[:n], list[n:]
}

// SetPlayer records who has a seat from now on. It does nothing if that is no change.
func (w *Writer) SetPlayer(seat int, p Player) {
	if w.closed || w.players[seat] == p {
		return
	}
	w.players[seat] = p
	text, _ := json.Marshal(handover{w.tick, seat, p}) // plain fields always encode
	w.enqueue(pendingChunk{kind: seatChunk, json: text})
}

func (w *Writer) flush() {
	if w.batch.views > 0 {
		w.enqueue(pendingChunk{kind: viewsChunk, batch: w.batch})
		select {
		case old := <-w.spent:
			w.batch = batch{bodies: old.bodies[:0], updates: old.updates[:0]}
		default:
			w.batch = batch{bodies: make([]byte, 0, len(w.batch.bodies))}
		}
	}
}

// Close ends the replay with the match's outcome, or with nil if the recorder
// leaves before the end. It waits until all is written, and returns the first
// error that any write met. Later calls do nothing.
func (w *Writer) Close(outcome *game.Outcome) error {
	if w.closed {
		return nil
	}
	w.closed, w.live = true, false
	w.flush()
	text, err := json.Marshal(outcome)
	if err == nil {
		w.enqueue(pendingChunk{kind: endChunk, json: text})
	}
	if w.stalled {
		err = errStalled
	}
	close(w.queue)
	if err = cmp.Or(err, <-w.done, w.finish(outcome)); err != nil {
		return fmt.Errorf("cannot record a replay: %w", err)
	}
	return nil
}
