package maps

import (
	"errors"
	"fmt"
	"slices"

	"tankwar/maps/cause"
)

// Fault is a kind of problem that a map can have.
type Fault uint8

// The faults. The first three make a map unplayable; the rest are warnings.
// Later releases may add either sort, so ask Fatal.
const (
	NoRoom             Fault = iota // too little connected ground for two players and their foes
	WalledInStart                   // a start that is cut off from where play happens
	CutOffEntry                     // an entry from which enemies reach nobody
	RepeatedStart                   // a second start with the same number, or a third where all eight are marked
	SealedBase                      // a base that no shot can reach
	ExposedBase                     // a base that a foe can shoot from where it appears
	OneSidedBases                   // two or more bases, all nearest the same team
	ReservedCode                    // a code that has no meaning yet
	NoBase                          // nothing for players who fight together to defend; only CheckFor finds it
	OddTeleporter                   // a teleporter with no partner
	WalledInTeleporter              // a teleporter that a tank cannot drive off
	InBlast                         // a start or an entry beside a barrel
	FedByBelt                       // a start or an entry that a belt leads onto
	CutOffObjective                 // a flag stand or a hill site that players cannot reach
	UnevenFlags                     // flag stands, but not just one for each team
)

var faults = [...]struct {
	name string
	err  error
}{
	NoRoom:             {"no-room", cause.Errorf("play_no_room", "there is too little connected ground for a match; clear more cells")},
	WalledInStart:      {"walled-in-start", cause.Errorf("play_walled_in", "this start is walled in; open a way to the rest of the map")},
	CutOffEntry:        {"cut-off-entry", cause.Errorf("play_cut_off", "enemies that come in here reach nobody; open a way to the players")},
	RepeatedStart:      {"repeated-start", cause.Errorf("play_repeated_start", "another start has this number; renumber or remove one")},
	SealedBase:         {"sealed-base", cause.Errorf("play_sealed_base", "no shot can reach this base")},
	ExposedBase:        {"exposed-base", cause.Errorf("play_exposed_base", "a foe can shoot this base from where it appears; put a wall between")},
	OneSidedBases:      {"one-sided-bases", cause.Errorf("play_one_sided", "every base is nearest the same team; move the odd or the even starts")},
	ReservedCode:       {"reserved-code", cause.Errorf("play_reserved_code", "this cell's code is reserved and plays as ground")},
	NoBase:             {"no-base", cause.Errorf("play_baseless", "the map has no base, so in classic there is none to defend; draw one with E")},
	OddTeleporter:      {"odd-teleporter", cause.Errorf("play_odd_teleporter", "this teleporter has no partner and leads nowhere; add or remove one")},
	WalledInTeleporter: {"walled-in-teleporter", cause.Errorf("play_walled_teleporter", "a tank that arrives at this teleporter cannot leave; open a cell beside it")},
	InBlast:            {"in-blast", cause.Errorf("play_in_blast", "a tank that appears here is in a barrel's blast; move one of them")},
	FedByBelt:          {"fed-by-belt", cause.Errorf("play_fed_by_belt", "a belt carries tanks onto this place, where others appear; turn or shorten it")},
	CutOffObjective:    {"cut-off-objective", cause.Errorf("play_cut_off_objective", "no player can reach this flag stand or hill site, so it is not used; open a way")},
	UnevenFlags:        {"uneven-flags", cause.Errorf("play_uneven_flags", "each team needs just one flag stand, nearer to its starts than to the other's")},
}

// String returns the fault's name, such as "walled-in-start".
func (f Fault) String() string {
	if int(f) >= len(faults) {
		return fmt.Sprintf("Fault(%d)", f)
	}
	return faults[f].name
}

// Fatal reports whether the fault makes a map unplayable.
func (f Fault) Fatal() bool { return f <= CutOffEntry }

// Problem is a fault and its place. One that concerns the whole map lies at its centre.
type Problem struct {
	Fault Fault
	At    Point
}

// String says where the problem is, counting from 1 as a text editor does, and what to do.
func (p Problem) String() string { return p.Err().Error() }

// Err returns what String says, as an error that can be translated.
func (p Problem) Err() error {
	switch {
	case int(p.Fault) >= len(faults):
		return errors.New(p.Fault.String())
	case p.Fault == NoRoom || p.Fault == NoBase:
		return faults[p.Fault].err
	}
	return cause.Errorf("row", "row %d, %w", p.At.Y+1, atColumn(p.At.X+1, faults[p.Fault].err))
}

// Problems is what Check finds, the fatal ones first.
type Problems []Problem

// Playable reports whether none of the problems is fatal.
func (ps Problems) Playable() bool {
	return !slices.ContainsFunc(ps, func(p Problem) bool { return p.Fault.Fatal() })
}

// Check returns the map's problems, at the places that a match would choose as
// well as those that it marks. Brick is no obstacle, since it can be shot away;
// steel is, since few guns break it.
func (m *Map) Check() Problems {
	if m.Suits(Coop) {
		return m.check(Coop)
	}
	return m.check(Siege)
}

// CheckFor is Check for one kind of match, which the map need not be laid out for.
func (m *Map) CheckFor(p Purpose) Problems {
	found := m.check(p)
	if p == Coop && len(m.Bases()) == 0 {
		found = append(found, Problem{NoBase, m.centre()})
	}
	return found
}

func (m *Map) check(p Purpose) Problems {
	s := m.survey()
	found := slices.Concat(s.checkRoom(), s.checkMarks(), s.checkBases(p), m.checkCodes(),
		m.checkTeleporters(), s.checkHazards(p), s.checkObjectives())
	slices.SortStableFunc(found, func(a, b Problem) int { return int(a.Fault) - int(b.Fault) })
	return found
}

func (s *survey) checkRoom() Problems {
	needed := 2
	if s.m.Suits(Coop) {
		needed++
	}
	if _, err := s.coopStarts(2); err == nil && s.regions.room[s.field] >= needed {
		if _, err := s.entries(); err == nil || !s.m.Suits(Coop) {
			return nil
		}
	}
	return Problems{{NoRoom, s.m.centre()}}
}

func (s *survey) checkMarks() Problems {
	var found Problems
	hasStart := make([]bool, len(s.regions.room)) // by region: some player starts there
	for _, marks := range s.marked {
		for i, p := range marks {
			hasStart[s.regions.of[s.m.index(p)]] = true
			if !s.onField(p) {
				found = append(found, Problem{WalledInStart, p})
			}
			if i >= s.marksPerStart() {
				found = append(found, Problem{RepeatedStart, p})
			}
		}
	}
	// When the field has no player, the starts are to blame and not its entries.
	for _, p := range s.m.find(Entry) {
		if !s.onField(p) && !hasStart[s.regions.of[s.m.index(p)]] {
			found = append(found, Problem{CutOffEntry, p})
		}
	}
	return found
}

// checkCodes reports the first cell with each reserved code.
func (m *Map) checkCodes() Problems {
	var found Problems
	var seen [256]bool
	for p, c := range m.All() {
		if c.isReserved() && !seen[c] {
			seen[c] = true
			found = append(found, Problem{ReservedCode, p})
		}
	}
	return found
}
