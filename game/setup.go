package game

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"slices"

	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/maps/cause"
)

// Setup is everything that a match is made from.
type Setup struct {
	Mode       Mode
	Difficulty Difficulty
	Map        *maps.Map      // nil for the mode's own
	Script     *script.Script // nil for the mode's own; versus modes take none

	// Teams has one entry for each seat. Its values matter only in a mode that
	// has teams, where each is 0 or 1.
	Teams []Team

	ScoreLimit int // versus: 0 for the mode's default
	TimeLimit  int // versus, in seconds: 0 for the mode's default

	Folder *Folder // campaign: nil for the built-in stages
	Stage  int     // campaign: counted from 1; 0 is the first too
	Carry  []Carry // by seat, from an earlier stage; a seat without one starts afresh

	// Upgrades are power-ups that every seat has from the start, and with each new
	// tank: levels of the gun, lives, armour, engine, and the last weapon among them.
	Upgrades   []Item
	Checkpoint bool // start at the script's, if it has one

	Arsenal bool // weapons are among the power-ups, in a mode that has any
	Mutator Mutator

	Seed uint64
}

const (
	groundEnemies   = 4 // ground tanks on the map at once, with few players: see Rules.GroundSlots
	shellSlots      = 2 // for each ground tank: its gun has two in flight at most
	weaponSlots     = 3 // more for each seat that may have Gear
	versusTopScore  = 127
	versusPickupMax = 2
)

// On a map with a side over vastSide, positions take so many bits that many players
// with many shots each must face fewer orbs, or a snapshot outgrows a datagram.
const vastSide, vastEnemyShots = 96, 96

//go:embed stages
var stageFiles embed.FS

func builtinScript(name string) (*script.Script, error) {
	f, err := stageFiles.Open("stages/" + name + script.Extension)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return script.Parse(name+script.Extension, f)
}

// complete fills in what s leaves to its mode, and returns the rules that follow from it.
func (s *Setup) complete() (Rules, error) {
	if int(s.Mutator) >= len(mutators) {
		return Rules{}, fmt.Errorf("cannot play with the mutator %v", s.Mutator)
	}
	if int(s.Mode) >= len(modes) || int(s.Difficulty) >= len(difficulties) {
		return Rules{}, fmt.Errorf("cannot play mode %v at difficulty %v", s.Mode, s.Difficulty)
	}
	mode := modes[s.Mode]
	r := Rules{Mode: s.Mode, Difficulty: s.Difficulty, PlayerHP: mode.playerHP, SeatShots: shellSlots}
	var err error
	if r.Teams, err = s.Mode.seatTeams(s.Teams); err != nil {
		return r, err
	}
	if mode.prepare != nil {
		if err := mode.prepare(s, &r); err != nil {
			return r, err
		}
	}
	if s.Map == nil {
		s.Map, _ = maps.Builtin(mode.defaultMap)
	}
	if s.Map == nil || len(s.Map.Cells) != s.Map.Width*s.Map.Height {
		return r, errors.New("the map is missing or does not have the size that it states")
	}
	r.Width, r.Height = s.Map.Width, s.Map.Height
	r.Needs, r.LastCell = s.Needs(), slices.Max(append(laterObjects(s.Map), 0))
	if mode.versus {
		err = s.completeVersus(mode, &r)
	} else {
		err = s.completeCoop(mode, &r)
	}
	if err != nil {
		return r, err
	}
	s.arm(&r)
	if r.Seats() > fewSeats && r.SeatShots > shellSlots && max(r.Width, r.Height) > vastSide {
		r.EnemyShots = min(r.EnemyShots, vastEnemyShots)
	}
	return r, r.Validate()
}

// arm adds what the arsenal and the mutator ask for.
func (s *Setup) arm(r *Rules) {
	r.Mutator, r.Arsenal, r.Gear = s.mutator(), s.hasArsenal(), s.hasGear()
	if hp := mutators[r.Mutator].playerHP; hp > 0 {
		r.PlayerHP = hp
	}
	if r.Gear {
		r.SeatShots = shellSlots + weaponSlots
	}
	last := slices.Max(append(s.Mode.Items(), NoItem))
	if r.Gear {
		last = slices.Max(Items())
	}
	if last > firstItems {
		r.LastItem = last
	}
	if r.Arsenal {
		r.PickupSlots = min(max(r.PickupSlots, MaxPickups)+r.Seats()/4, maxArsenalPickups)
	}
}

// mutator leaves it out of a mode whose tanks and shells are not the usual ones.
func (s *Setup) mutator() Mutator {
	if s.Mode.Strafes() {
		return NoMutator
	}
	return s.Mutator
}

func (s *Setup) hasArsenal() bool {
	return s.Arsenal && len(modes[s.Mode].deck) > 0 && !mutators[s.mutator()].noWeapons
}

func (s *Setup) hasGear() bool {
	return s.hasArsenal() || modes[s.Mode].gear || mutators[s.mutator()].gear ||
		slices.ContainsFunc(s.Upgrades, Item.needsGear) || dropsGear(s.Script)
}

func (m Mode) seatTeams(chosen []Team) ([]Team, error) {
	mode := modes[m]
	if fewest, _, most := m.Seats(); len(chosen) < fewest || len(chosen) > most {
		return nil, cause.Errorf("play_seats", "%s is for %d to %d players, not %d", mode.name, fewest, most, len(chosen))
	}
	teams := make([]Team, len(chosen))
	switch {
	case mode.teams:
		if slices.Min(chosen) != 0 || slices.Max(chosen) != 1 {
			return nil, cause.Errorf("play_one_team", "%s needs a player on each of its two teams", mode.name)
		}
		copy(teams, chosen)
	case mode.versus:
		for seat := range teams {
			if teams[seat] = Team(seat); teams[seat] >= EnemyTeam {
				teams[seat]++
			}
		}
	}
	return teams, nil
}

func (s *Setup) completeVersus(mode *modeSpec, r *Rules) error {
	if s.Script != nil {
		return cause.Errorf("play_no_script", "%s takes no script: scripts are for classic, campaign and raid", mode.name)
	}
	r.ScoreLimit = cmp.Or(s.ScoreLimit, mode.scoreLimit)
	r.TimeLimit = cmp.Or(s.TimeLimit, mode.timeLimit)
	r.TopScore, r.PickupSlots = versusTopScore, versusPickupMax
	return nil
}

func (s *Setup) completeCoop(mode *modeSpec, r *Rules) (err error) {
	if s.Script == nil {
		if s.Script, err = builtinScript(mode.defaultScript); err != nil {
			return err
		}
	}
	r.TopScore, r.Banners = MaxScore, s.Script.Banners()
	if len(mode.deck) > 0 {
		r.PickupSlots = MaxPickups
	}
	r.EnemySlots = MaxEnemies
	if err := s.completeStage(r); err != nil {
		return err
	}
	r.makeRoomForUnits(s.Script)
	return nil
}
