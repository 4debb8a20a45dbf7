package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

// The most that a replay may hold: enough for five hours of raid, the mode with the largest snapshots.
const (
	maxFileSize = 512 << 20
	maxContent  = 1 << 30 // bytes, inflated
	maxChunks   = 1 << 17
	maxListed   = 4 << 20 // terrain changes, updates and events, together
)

// Summary is what can be told of a replay without playing it.
type Summary struct {
	Header

	LastTick uint32
	Outcome  *game.Outcome // nil if the recording stops before the result
	Complete bool          // false if the file was cut short, as by a crash

	handovers []handover
}

// PlayersAt returns who has each seat at a tick.
func (s *Summary) PlayersAt(tick uint32) []Player {
	players := slices.Clone(s.Players)
	for _, h := range s.handovers {
		if h.Tick <= tick {
			players[h.Seat] = h.Player
		}
	}
	return players
}

// Replay is a recorded match, checked from end to end. It never changes; any
// number of Cursors may play it.
type Replay struct {
	Summary

	FirstTick uint32       // later than the match's first if the recorder joined late
	Result    game.Result  // of the last view
	Events    []game.Event // all of them, in order

	codec   *protocol.Codec
	batches []indexedChunk
	steps   []terrainStep
}

// indexedChunk is a chunk of views and the tick of the first.
type indexedChunk struct {
	chunk

	tick uint32
}

// terrainStep takes the terrain to a revision.
type terrainStep struct {
	tick, revision uint32
	changes        []game.CellChange
}

// Open reads a replay file. One that was cut short opens up to the cut.
// It is safe on a file from anyone.
func Open(path string) (*Replay, error) { return Store{}.Open(path) }

// Summarise is much quicker than Open on a long replay. It tests the checksums,
// but decodes only the last few views.
func Summarise(path string) (Summary, error) { return Store{}.Summarise(path) }

func load(files fs.FS, path string, whole bool) (*Replay, error) {
	file, err := files.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	// The magic comes first, so that a film opened by mistake is not read to its end.
	data, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	if string(data) == magic {
		var rest []byte
		rest, err = io.ReadAll(io.LimitReader(file, maxFileSize))
		data = append(data, rest...)
	}
	if err != nil {
		return nil, err
	}
	r, err := decode(data, whole)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// decode keeps file. Unless whole is set, it passes over all but the last chunk of views.
func decode(file []byte, whole bool) (*Replay, error) {
	if len(file) > maxFileSize {
		return nil, ErrTooLarge
	}
	chunks, err := splitChunks(file)
	if err != nil {
		return nil, err
	}
	var s scanner
	working := turn{time.Now()}
	for i, c := range chunks {
		if isViews := func(c chunk) bool { return c.kind == viewsChunk }; !whole && isViews(c) && slices.ContainsFunc(chunks[i+1:], isViews) {
			continue
		}
		working.yield()
		if err := s.scan(c); errors.Is(err, ErrTooLarge) || errors.Is(err, ErrTooNew) {
			return nil, err
		} else if err != nil {
			return nil, c.damaged(err)
		}
	}
	if len(s.batches) == 0 {
		return nil, ErrEmpty
	}
	replay := s.Replay
	replay.FirstTick = s.batches[0].tick
	return &replay, nil
}

// scanner builds a Replay from its chunks.
type scanner struct {
	Replay

	inflater inflater
	batch    batch
	view     *game.View
	listed   int
	inflated int
}

func (s *scanner) scan(c chunk) error {
	if (c.kind == headerChunk) != (s.codec == nil) {
		return errors.New("its header is missing or out of place")
	}
	content, err := s.inflater.inflate(c)
	if err != nil {
		return err
	}
	if s.inflated += len(content); s.inflated > maxContent {
		return ErrTooLarge
	}
	switch c.kind {
	case headerChunk:
		if s.Header, err = decodeHeader(content); err == nil {
			s.codec, s.view = protocol.NewCodec(s.Rules, 0), game.NewView(s.Rules)
		}
	case viewsChunk:
		err = s.scanViews(c, content)
	case seatChunk:
		var h handover
		if err = json.Unmarshal(content, &h); err == nil && (h.Seat < 0 || h.Seat >= s.Rules.Seats()) {
			err = errors.New("it names a seat that its match lacks")
		}
		s.handovers = append(s.handovers, handover{h.Tick, h.Seat, h.Player.clean()})
	case endChunk:
		s.Complete = true
		if err = json.Unmarshal(content, &s.Outcome); err == nil && s.Outcome != nil {
			if o := s.Outcome; len(o.Seats) != s.Rules.Seats() || o.Winner < game.NoTeam || o.Winner > max(game.EnemyTeam, slices.Max(s.Rules.Teams)) {
				err = errors.New("its outcome does not fit its rules")
			}
		}
	}
	return err
}

func decodeHeader(text []byte) (Header, error) {
	// The features come first: with one that is unknown, the rest may not even parse.
	var outline struct {
		Rules struct {
			Needs game.Features `json:"needs"`
		} `json:"rules"`
	}
	if json.Unmarshal(text, &outline) == nil && outline.Rules.Needs.Without(game.KnownFeatures()) != "" {
		return Header{}, ErrTooNew
	}
	var stored storedHeader
	if err := json.Unmarshal(text, &stored); err != nil {
		return Header{}, err
	}
	return stored.header()
}

var errOrder = errors.New("its ticks are out of order")

func (s *scanner) scanViews(c chunk, content []byte) error {
	if err := s.batch.unpack(content, s.bodySize()); err != nil {
		return err
	}
	for i := range s.batch.views {
		if err := s.codec.DecodeView(s.batch.body(i), s.view); err != nil {
			return err
		}
		if len(s.batches) > 0 && s.view.Tick <= s.LastTick {
			return errOrder
		}
		if i == 0 {
			s.batches = append(s.batches, indexedChunk{c, s.view.Tick})
		}
		s.LastTick, s.Result = s.view.Tick, s.view.Result
	}
	for len(s.batch.updates) > 0 {
		message, err := s.batch.nextUpdate()
		if err != nil {
			return err
		}
		var u protocol.Update
		if err := s.codec.DecodeUpdate(message, &u); err != nil {
			return err
		}
		if u.Tick > s.LastTick || len(s.steps) > 0 && u.Tick < s.steps[len(s.steps)-1].tick {
			return errOrder
		}
		if s.listed += 1 + len(u.Changes) + len(u.Events); s.listed > maxListed {
			return ErrTooLarge
		}
		s.steps = append(s.steps, terrainStep{u.Tick, u.Revision, u.Changes})
		s.Events = append(s.Events, u.Events...)
	}
	return nil
}

func (r *Replay) bodySize() int { return r.codec.SnapshotSize() - protocol.AckSize }
