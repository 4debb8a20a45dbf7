package host

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/internal/succession"
)

// mirror is a standby's copy of a room, with its match simulated from the host's log.
type mirror struct {
	plan   *carriedPlan
	room   *carriedRoom // nil until a parcel has reached the present
	setup  game.Setup
	runner *ai.Runner // nil in the lobby
	at     time.Time  // of the copy, by the host's clock
	played time.Duration
}

var errBadParcel = errors.New("a parcel does not fit those before it")

// decodeStrictly refuses a field that it does not know. It comes from a later
// release, whose room this one could not carry on whole.
func decodeStrictly[T any](data []byte) (*T, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	value := new(T)
	return value, decoder.Decode(value)
}

// apply takes the next parcel.
func (m *mirror) apply(p *parcel) (err error) {
	if p.Setup != nil {
		if m.runner, err = ai.NewRunner(*p.Setup); err != nil {
			return err
		}
		m.setup = *p.Setup
		m.runner.KeepLog() // for its own standbys, should it take over
	}
	if p.Room != nil {
		if m.room, err = decodeStrictly[carriedRoom](p.Room); err != nil {
			return err
		}
		if !m.room.whole() {
			return errBadParcel
		}
		if m.room.Match == nil {
			m.runner = nil
		}
	}
	if m.runner != nil {
		if err := m.follow(p.Log, p.Tick); err != nil {
			return err
		}
	}
	if p.Now.IsZero() {
		return nil
	}
	m.plan, m.at, m.played = cmp.Or(p.Plan, m.plan), p.Now, p.Played
	if m.plan == nil || m.plan.Seats < 0 || m.plan.Seats > game.MaxPlayers || m.room == nil || m.room.Match != nil && (m.runner == nil || len(m.room.Match.Roster) != len(m.setup.Teams)) {
		return errBadParcel
	}
	return nil
}

func (m *mirror) follow(log []byte, until uint32) error {
	entries := make([]ai.Entry, len(log)/binary.Size(ai.Entry{}))
	n, err := binary.Decode(log, binary.BigEndian, entries)
	if err != nil || n != len(log) || until-m.runner.World().View().Tick > maxParcelTicks {
		return errBadParcel
	}
	return m.runner.Follow(entries, until)
}

func (m *mirror) hash() uint64 {
	if m.runner == nil {
		return 0
	}
	return m.runner.World().Hash()
}

func (m *mirror) tokenOf(voter succession.ID) string {
	if m.room == nil {
		return ""
	}
	for _, member := range m.room.Members {
		if member.Voter == voter && voter != 0 {
			return member.Token
		}
	}
	return m.room.HostTokens[voter]
}
