package host

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"
	"sort"
	"time"

	"tankwar/game"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// This file keeps standbys supplied with the room. mirror.go is the other end.
const (
	// parcelInterval is the most play that a crash loses, beside what is on its way.
	parcelInterval = 50 * time.Millisecond
	proofInterval  = 2 * time.Second
	// maxParcelTicks and maxUnanswered pace a standby that is catching up.
	maxParcelTicks   = 5 * game.TicksPerSecond
	maxUnanswered    = 24
	maxTroubleLength = 200 // characters of a standby's complaint that go into the log
)

// parcel is the next piece of a room. What it leaves out is as it was.
type parcel struct {
	Setup *game.Setup `json:"setup,omitempty"` // begins a match
	Log   []byte      `json:"log,omitempty"`   // ai.Entry values, big-endian
	Tick  uint32      `json:"tick,omitempty"`  // how far the log now goes

	// These come only in a parcel that reaches the present, which has a Now.
	Plan   *carriedPlan    `json:"plan,omitempty"`
	Room   json.RawMessage `json:"room,omitempty"` // a carriedRoom
	Now    time.Time       `json:"now,omitzero"`
	Played time.Duration   `json:"played,omitempty"`
	Prove  bool            `json:"prove,omitempty"` // answer with the world's hash
}

// supply is what a host knows of its standbys' copies.
type supply struct {
	feeds    []*feed
	invite   []byte          // the secret in their charters
	room     json.RawMessage // as it was last encoded
	stale    bool            // the room may have changed since
	sentAt   time.Time
	provedAt time.Time
}

// feed is the stream of parcels to one standby.
type feed struct {
	wire     *voterWire
	site     succession.Site // zero until it has answered the charter
	heardAt  time.Time       // when it last answered, or began
	listedAt time.Time       // when it was last in line, or began
	proved   bool

	// What it has been sent.
	plan       *carriedPlan
	room       json.RawMessage
	match      *match
	entries    int
	tick       uint32
	unanswered []expected
}

// expected is what a parcel's receipt must say.
type expected struct {
	hash  uint64
	proof bool // a match of hashes proves the copy
}

func (s *supply) on(w *voterWire) *feed {
	return first(s.feeds, func(f *feed) bool { return f.wire == w })
}

func (s *supply) stop(w *voterWire) {
	s.feeds = slices.DeleteFunc(s.feeds, func(f *feed) bool { return f.wire == w })
}

func (s *supply) proved() (sites []succession.Site) {
	for _, f := range s.feeds {
		if f.proved {
			sites = append(sites, f.site)
		}
	}
	return sites
}

func (r *room) takeReceipt(w *voterWire, receipt standby.Receipt) {
	f := r.office.supply.on(w)
	switch {
	case f == nil:
	case receipt.Hosting:
		r.office.supply.stop(w)
	case receipt.Trouble != "":
		r.dismissStandby(f, protocol.Clean(receipt.Trouble, maxTroubleLength))
	case len(f.unanswered) == 0:
	case receipt.Hash != f.unanswered[0].hash:
		r.dismissStandby(f, "its match differs from the host's")
	default:
		f.proved = f.proved || f.unanswered[0].proof
		f.unanswered, f.heardAt = f.unanswered[1:], time.Now()
		if f.behind(r.match) {
			r.sendParcels(f, false, r.hasher())
		}
	}
}

// behind reports whether a standby is catching up, and need not wait for the next round.
func (f *feed) behind(m *match) bool {
	return m != nil && (f.match != m || m.world.View().Tick-f.tick > maxParcelTicks/10)
}

// feedStandbys sends a round of parcels, if one is due or the room has changed.
func (r *room) feedStandbys(urgent bool) {
	if r.office == nil || len(r.office.supply.feeds) == 0 {
		return
	}
	s, now := &r.office.supply, time.Now()
	if s.stale = s.stale || urgent; !s.stale && (!r.running() || now.Sub(s.sentAt) < parcelInterval) {
		return
	}
	prove, hash := now.Sub(s.provedAt) >= proofInterval, r.hasher()
	if s.sentAt = now; prove {
		s.provedAt = now
	}
	for _, f := range s.feeds {
		r.sendParcels(f, prove, hash)
	}
}

// hasher returns a function that hashes the world, once for all who ask. That is too slow to do for every parcel.
func (r *room) hasher() func() uint64 {
	var hash uint64
	return func() uint64 {
		if hash == 0 && r.match != nil {
			hash = r.match.world.Hash()
		}
		return hash
	}
}

// sendParcels brings a standby up to the present, or as near as it may be sent for now.
func (r *room) sendParcels(f *feed, prove bool, hash func() uint64) {
	for present := false; !present && f.site.ID != 0 && len(f.unanswered) < maxUnanswered; {
		var p parcel
		var want expected
		if present = f.packLog(&p, r.match); present {
			r.packRoom(f, &p)
			if p.Prove = prove || !f.proved; p.Prove {
				want = expected{hash(), true}
			}
		}
		f.unanswered = append(f.unanswered, want)
		f.wire.Post(standby.Letter{Parcel: encode(p)})
	}
}

// packLog adds the next stretch of a match, and reports whether that reaches the present.
func (f *feed) packLog(p *parcel, m *match) (present bool) {
	if m == nil {
		f.match = nil
		return true
	}
	if f.match != m {
		f.match, f.entries, f.tick, p.Setup = m, 0, 0, &m.setup
	}
	now, entries := m.world.View().Tick, m.runner.Log()[f.entries:]
	if p.Tick = min(now, f.tick+maxParcelTicks); p.Tick < now {
		entries = entries[:sort.Search(len(entries), func(i int) bool { return entries[i].Tick >= p.Tick })]
	}
	p.Log, _ = binary.Append(nil, binary.BigEndian, entries) // an Entry has a fixed size
	f.entries, f.tick = f.entries+len(entries), p.Tick
	return p.Tick == now
}

func (r *room) packRoom(f *feed, p *parcel) {
	s := &r.office.supply
	if s.stale {
		s.room, s.stale = encode(r.carried()), false
	}
	if !bytes.Equal(f.room, s.room) {
		f.room, p.Room = s.room, s.room
	}
	if r.carriedPlan == nil {
		r.carriedPlan = r.plan.carried()
	}
	if f.plan != r.carriedPlan {
		f.plan, p.Plan = r.carriedPlan, r.carriedPlan
	}
	p.Now, p.Played = time.Now(), r.office.Played()
}

func encode[T any](value T) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // all that a room carries is plain data
	}
	return data
}
