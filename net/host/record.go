package host

import (
	"time"

	"tankwar/game"
	"tankwar/net/replay"
)

const (
	// diskLimit is how long a host that has closed waits for its last replays.
	diskLimit = 3 * time.Second
	// maxUnsaved bounds what a disk that has stopped answering can cost a room, in replays.
	maxUnsaved = 4
)

// startRecording opens a replay of the match, if the host keeps any. A match that
// cannot be recorded is played all the same.
func (r *room) startRecording() {
	if r.host.config.RecordDir == "" {
		return
	}
	if r.unsaved.Load() >= maxUnsaved {
		r.log.Error("cannot record", "error", "earlier replays still wait for the disk")
		return
	}
	m := r.match
	store := replay.Store{Dir: r.host.config.RecordDir}
	var err error
	if m.recorder, err = store.Create(m.replayHeader()); err != nil {
		r.log.Error("cannot record", "error", err)
	}
}

func (m *match) replayHeader() replay.Header {
	header := replay.Header{Rules: m.world.Rules(), Map: m.world.Map(), Started: time.Now()}
	for _, p := range m.roster {
		header.Players = append(header.Players, replay.Player{Name: p.Name, Colour: int(p.Colour), Bot: p.Bot})
	}
	return header
}

func (m *match) record() {
	if m.recorder == nil {
		return
	}
	m.recorder.Record(m.world.View(), m.world.Terrain(), m.world.Events())
	for seat, p := range m.roster {
		m.recorder.SetPlayer(seat, replay.Player{Name: p.Name, Colour: int(p.Colour), Bot: p.Bot})
	}
}

// stopRecording finishes the replay, if there is one, outside the room's turn: it
// waits for the disk. The outcome is nil for a match that was cut short.
func (r *room) stopRecording(outcome *game.Outcome) {
	recorder := r.match.recorder
	if recorder == nil {
		return
	}
	r.match.recorder = nil
	closed := make(chan struct{})
	r.unsaved.Add(1)
	go func() {
		defer close(closed)
		defer r.unsaved.Add(-1)
		if err := recorder.Close(outcome); err != nil {
			r.log.Error("cannot record", "error", err)
		}
	}()
	r.host.workers.Go(func() {
		select {
		case <-closed:
		case <-r.host.stopped.Done():
		}
		select {
		case <-closed:
		case <-time.After(diskLimit):
			r.log.Error("cannot record", "error", "the disk does not answer, so the replay is unfinished")
		}
	})
}
