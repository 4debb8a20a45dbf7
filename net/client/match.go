package client

import (
	"slices"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/internal/smooth"
	"tankwar/net/protocol"
)

// Match is one game as a client knows it. Update changes it, and nothing else may.
type Match struct {
	Rules  *game.Rules
	Map    *maps.Map         // as it was at the start
	Roster []protocol.Player // by seat
	Seats  []int             // those played at this machine; none for a spectator

	View    *game.View       // the newest snapshot; nil until the first
	Terrain *game.Terrain    // as the host last had it
	Events  []game.Event     // that the last Update brought
	Cues    []protocol.Sound // of those events

	Pause  *Pause  // nil unless the match is paused
	Result *Result // nil until it has ended

	client   *Client
	id       protocol.MatchID
	checksum uint32 // of the map
	lagLimit int    // ticks
	codec    *protocol.Codec
	start    *game.Terrain
	smoother *smooth.Smoother // made for the first Frame, so that a bot pays for none

	// A new host may be a little behind the last, so its first terrain and view replace those in hand.
	host                  int // as in a packet
	terrainDue, rewinding bool

	confirmed bool // MapLoaded has been sent on this connection
	resyncing bool // Resync has been sent, and not yet answered
	heardAt   time.Time
	spare     *game.View
	update    protocol.Update
	keys      keySender
	recording recording
	tallies   []game.Tally // by seat, as far as events tell
}

// Pause is a halt in a match.
type Pause struct {
	By    string
	Until time.Time // when play goes on by itself; zero for never
}

// Result is the end of a match.
type Result struct {
	Outcome   game.Outcome
	Won       bool          // by a player at this machine; for a spectator, unless the computer won
	NextStage int           // the campaign stage that this win opens, or 0
	Until     time.Time     // when the room goes on by itself; zero if it waits for the leader
	Run       *protocol.Run // the campaign with this match added; nil in any other match, and from an older host
}

// Frame is what to draw. It is valid until the next Update or Frame.
type Frame struct {
	View    *game.View    // nil until the first snapshot
	Terrain *game.Terrain // as it was at the view's tick
	Events  []game.Event  // those that the picture has reached since the last frame
}

func newMatch(c *Client, announced *protocol.Match) *Match {
	rules, ground := &announced.Rules, announced.Map.Unpack()
	return &Match{
		Rules: rules, Map: ground, Roster: announced.Roster, Terrain: game.NewTerrain(ground),
		client: c, id: announced.ID, checksum: announced.Map.Checksum, lagLimit: announced.LagLimit,
		host:    c.meter.HostChanges,
		codec:   protocol.NewCodec(rules, announced.ID),
		start:   game.NewTerrain(ground),
		spare:   game.NewView(rules),
		tallies: make([]game.Tally, rules.Seats()),
	}
}

// restart forgets what belonged to the last connection. The host says it all again.
func (m *Match) restart() {
	m.confirmed, m.resyncing, m.Pause = false, false, nil
	m.keys.restart()
}

// setRoster seats those of the players who have a seat.
func (m *Match) setRoster(players []protocol.Player) {
	var seats []int
	for _, p := range players {
		if p.Seat != game.NoSlot && p.Seat < len(m.Roster) {
			m.Roster[p.Seat] = p
			m.recording.seat(p)
		}
	}
	for _, id := range m.client.Mine() {
		if seat := slices.IndexFunc(m.Roster, func(p protocol.Player) bool { return p.ID == id }); seat >= 0 {
			seats = append(seats, seat)
		}
	}
	if !slices.Equal(seats, m.Seats) {
		m.Seats, m.smoother = seats, nil
	}
}

// live reports whether the host should be sending snapshots and taking keys.
func (m *Match) live() bool { return m.View != nil && m.Pause == nil && m.Result == nil }

// speak sends what the host is waiting for.
func (m *Match) speak(now time.Time, keys []game.Input) {
	c := m.client
	if !m.confirmed && c.inbox.tested.Load() {
		m.confirmed = true
		c.send(&protocol.MapLoaded{Match: m.id, Checksum: m.checksum})
	}
	if (m.confirmed || m.host > 0) && m.live() && len(m.Seats) > 0 {
		m.sendKeys(now, keys)
	}
	if m.View != nil {
		m.keys.viewed = m.View.Tick
	}
}

// Frame returns the picture for the screen: other tanks move smoothly between
// snapshots, a little in the past, and this machine's own answer their keys at
// once. Call it once after each Update.
func (m *Match) Frame() Frame {
	if m.View == nil {
		return Frame{Terrain: m.Terrain}
	}
	now := time.Now()
	if m.smoother == nil {
		m.smoother = smooth.New(m.Rules, m.Terrain, m.Seats)
		m.smoother.SetLagLimit(m.lagLimit)
		m.smoother.Snapshot(now, m.View, protocol.Ack{Applied: m.keys.packet.Newest})
		m.smoother.Events(m.Events)
	}
	var held protocol.SeatKeys
	if m.live() && m.client.conn != nil {
		held = m.keys.packet.Ticks[0]
	}
	m.smoother.SetPrediction(!m.client.noPrediction)
	return Frame(m.smoother.Frame(now, held))
}
