package client

import (
	"time"

	"tankwar/game"
	"tankwar/maps/cause"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

// maxUnrecorded bounds the events that wait for the next snapshot.
const maxUnrecorded = 1024

// recording is a match's replay in the making. Its zero value records nothing.
type recording struct {
	writer *replay.Writer
	events []game.Event // since the last view
}

func (r *recording) note(events []game.Event) {
	if r.writer != nil && len(r.events) < maxUnrecorded {
		r.events = append(r.events, events...)
	}
}

func (r *recording) record(view *game.View, terrain *game.Terrain) {
	if r.writer != nil {
		r.writer.Record(view, terrain, r.events)
		r.events = r.events[:0]
	}
}

func (r *recording) seat(p protocol.Player) {
	if r.writer != nil {
		r.writer.SetPlayer(p.Seat, replay.Player{Name: p.Name, Colour: int(p.Colour), Bot: p.Bot})
	}
}

func (m *Match) startRecording() {
	store := m.client.config.Replays
	if store == nil || m.Result != nil {
		return
	}
	header := replay.Header{Rules: m.Rules, Map: m.Map, Seats: m.Seats, Started: time.Now()}
	for _, p := range m.Roster {
		header.Players = append(header.Players, replay.Player{Name: p.Name, Colour: int(p.Colour), Bot: p.Bot})
	}
	writer, err := store.Create(header)
	m.recording.writer = writer
	m.client.inbox.reportRecording(err)
}

// stopRecording finishes the replay in the background, since that waits for the disk.
func (m *Match) stopRecording() {
	writer, c := m.recording.writer, m.client
	if writer == nil {
		return
	}
	m.recording = recording{}
	var outcome *game.Outcome
	if m.Result != nil && !m.Result.CutShort() {
		outcome = &m.Result.Outcome
	}
	c.workers.Go(func() { c.inbox.reportRecording(writer.Close(outcome)) })
}

// reportRecording puts an error, if there is one, in the log. Play goes on without a replay.
func (in *inbox) reportRecording(err error) {
	if err == nil {
		return
	}
	why := cause.Errorf("replay_unsaved", "The replay could not be saved: %w.", err)
	select {
	case in.news <- news{message: &protocol.Notice{Code: protocol.NotRecorded, Text: why.Error(), Cause: cause.Of(why)}}:
	default:
	}
}
