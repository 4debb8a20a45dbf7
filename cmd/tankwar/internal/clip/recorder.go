package clip

import (
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/replay"
)

// tapeViews is how many views a Recorder keeps, at one a tick.
const tapeViews = 12 * game.TicksPerSecond

// Recorder keeps the last seconds of a live match.
type Recorder struct {
	match *client.Match
	tape  *replay.Tape
}

// NewRecorder returns a recorder of m that has nothing yet.
func NewRecorder(m *client.Match) *Recorder {
	return &Recorder{m, replay.NewTape(m.Rules, game.NewTerrain(m.Map), tapeViews)}
}

// Record takes in what the client's last Update brought. The match must have a view.
func (r *Recorder) Record() { r.tape.Record(r.match.View, r.match.Terrain, r.match.Events) }

// Take returns a function that makes a replay of what has been recorded by now.
// That takes a while, so any goroutine may call it.
func (r *Recorder) Take() func() (*replay.Replay, error) {
	tape, h := r.tape.Clone(), replay.Header{Rules: r.match.Rules, Map: r.match.Map, Started: time.Now()}
	for _, p := range r.match.Roster {
		h.Players = append(h.Players, replay.Player{Name: p.Name, Colour: int(p.Colour), Bot: p.Bot})
	}
	return func() (*replay.Replay, error) { return tape.Replay(h) }
}
