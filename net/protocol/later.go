package protocol

import (
	"encoding/json"

	"tankwar/game"
)

// Two messages hold names that a later release may add to. They are read with care
// here, since a client leaves a host whose line it cannot parse.

// UnmarshalJSON reads nothing but the Version of a list from another version,
// whose rooms may play modes that this one does not know.
func (r *Rooms) UnmarshalJSON(data []byte) error {
	var head struct {
		Version int `json:"version"`
	}
	if err := json.Unmarshal(data, &head); err != nil || head.Version != Version {
		*r = Rooms{Version: head.Version}
		return err
	}
	type plain Rooms // without this method
	return json.Unmarshal(data, (*plain)(r))
}

// UnmarshalJSON counts a kind of tank that it does not know as a scout, which is
// how snapshots have shown it.
func (r *Result) UnmarshalJSON(data []byte) error {
	type plain Result // without this method
	var wire struct {
		plain
		Outcome struct {
			game.Outcome
			Seats []struct {
				game.Tally
				Kills  map[string]int `json:"kills"`
				Points map[string]int `json:"points"`
			} `json:"seats"`
		} `json:"outcome"`
	}
	if err := json.Unmarshal(data, &wire); err != nil {
		return err
	}
	*r = Result(wire.plain)
	r.Outcome = wire.Outcome.Outcome
	for _, seat := range wire.Outcome.Seats {
		seat.Tally.Kills, seat.Tally.Points = byKind(seat.Kills), byKind(seat.Points)
		r.Outcome.Seats = append(r.Outcome.Seats, seat.Tally)
	}
	return nil
}

func byKind(byName map[string]int) map[game.Kind]int {
	if len(byName) == 0 {
		return nil
	}
	counts := map[game.Kind]int{}
	for name, n := range byName {
		var kind game.Kind
		if kind.UnmarshalText([]byte(name)) != nil {
			kind = game.Scout
		}
		counts[kind] += n
	}
	return counts
}
