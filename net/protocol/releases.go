package protocol

import (
	"encoding/json"

	"tankwar/game"
)

// This file is how releases of different ages get on. Each side says which features
// it supports, and a host lets nobody into a match that needs others. What a client
// may hear of all the same is read with care, since it leaves a host whose line it cannot parse.

// maxFeaturesLength bounds a list of features, in characters.
const maxFeaturesLength = 2048

func cleanFeatures(f game.Features) game.Features {
	return game.Features(Clean(string(f), maxFeaturesLength))
}

// Lacking names those whose game cannot play a match that needs these features:
// the host, if it cannot, or else the people in the room.
func (l *Lobby) Lacking(needs game.Features) (names []string) {
	if needs.Without(l.Supports) != "" {
		return []string{l.Name}
	}
	for _, p := range l.Players {
		if needs.Among(p.Lacks) != "" {
			names = append(names, p.Name)
		}
	}
	return names
}

// For returns the room as a client that supports so much can read it.
func (r RoomInfo) For(supports game.Features) RoomInfo {
	if r.Needs.Without(supports) == "" {
		return r
	}
	r.Map = Clean("Update to play "+r.Mode.String(), MaxTitleLength)
	if r.Needs.Among(game.Party) != "" {
		r.Map = "Update to join the party"
	}
	if r.Mode.Needs(0).Without(supports) != "" {
		r.Mode = standInMode
	}
	return r
}

// standInMode is shown for a mode that a client does not know.
const standInMode = game.Deathmatch

// UnmarshalJSON reads a room in a mode that it does not know as one that needs an update.
func (r *RoomInfo) UnmarshalJSON(data []byte) error {
	type plain RoomInfo // without this method
	wire := struct {
		*plain
		Mode string `json:"mode"`
	}{plain: (*plain)(r), Mode: r.Mode.String()}
	if err := json.Unmarshal(data, &wire); err != nil {
		return err
	}
	if r.Mode.UnmarshalText([]byte(wire.Mode)) != nil {
		r.Mode, r.Map, r.Needs = standInMode, "Update to play "+wire.Mode, r.Needs.With(game.Features("mode:"+wire.Mode))
	}
	return nil
}

// UnmarshalJSON reads nothing but the Version of a list from another version,
// whose other fields may mean anything.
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
