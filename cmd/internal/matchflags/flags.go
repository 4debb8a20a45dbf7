// Package matchflags declares the command-line flags that describe a match, once
// for every command that starts one.
package matchflags

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// Flags is embedded in a kong command.
type Flags struct {
	Map        string          `placeholder:"MAP" help:"A built-in map's name, or a map file. Each mode has a default."`
	Mode       game.Mode       `placeholder:"MODE" help:"One of ${modes=the modes in the manual}. The default is classic."`
	Script     string          `placeholder:"FILE" help:"A stage script. The default is NAME.stage beside the map file, or else the mode's own."`
	Difficulty game.Difficulty `placeholder:"LEVEL" help:"easy, normal (the default) or hard."`
	Campaign   string          `placeholder:"DIR" help:"A folder of maps and their scripts, played in the order of their names. It implies --mode campaign."`
	Stage      int             `placeholder:"N" help:"The campaign stage to begin at."`
	ScoreLimit int             `placeholder:"N" help:"The score that wins a versus match."`
	TimeLimit  int             `placeholder:"SECONDS" help:"The length of a versus match."`
	Arsenal    *bool           `negatable:"" help:"Put weapons among the power-ups. tankd's default is on from survivor on; the window's, in all but classic and raid."`
	Mutator    game.Mutator    `placeholder:"NAME" help:"onehit, ricochet, turbo or loaded."`
	Seed       *uint64         `placeholder:"N" help:"The seed of the match's chance. The default is a random one."`
}

// AfterApply is called by kong.
func (f *Flags) AfterApply() error {
	if f.Campaign == "" {
		return nil
	}
	var unset Flags
	if f.Map != "" || f.Script != "" || f.Mode != unset.Mode && !f.Mode.HasStages() {
		return errors.New("--campaign brings its own mode, maps and scripts: leave out --mode, --map and --script")
	}
	f.Mode = game.Campaign
	return nil
}

// Setup loads the files that the flags name, and returns a match for so many
// seats, on alternate teams. It fails if that match cannot be played, and prints
// any warnings about the files on standard error.
func (f *Flags) Setup(seats int) (game.Setup, error) {
	s := game.Setup{
		Mode: f.Mode, Difficulty: f.Difficulty, Stage: f.Stage,
		ScoreLimit: f.ScoreLimit, TimeLimit: f.TimeLimit, Seed: rand.Uint64(),
		Arsenal: *cmp.Or(f.Arsenal, new(f.Mode.UsuallyArmed())), Mutator: f.Mutator,
	}
	if f.Seed != nil {
		s.Seed = *f.Seed
	}
	if fewest, _, most := f.Mode.Seats(); seats < fewest || seats > most {
		return s, fmt.Errorf("%v is for %d to %d players, not %d", f.Mode, fewest, most, seats)
	}
	for seat := range seats {
		s.Teams = append(s.Teams, game.Team(seat%2))
	}
	matchfiles.Print(os.Stderr, matchfiles.Hidden(f.Map))
	files, err := f.load()
	if err != nil {
		return s, err
	}
	s.Map, s.Script = files.Map, files.Script
	if s.Folder, err = f.loadFolder(); err != nil {
		return s, err
	}
	if _, err := game.NewWorld(s); err != nil {
		return s, err
	}
	matchfiles.Print(os.Stderr, files.Warnings(f.Mode, f.Map))
	return s, nil
}

// PartySetup returns what a party takes from the flags. It fails if they choose what a party chooses for itself.
func (f *Flags) PartySetup() (game.Setup, error) {
	s := game.Setup{Difficulty: f.Difficulty, TimeLimit: f.TimeLimit, Seed: *cmp.Or(f.Seed, new(uint64))}
	if *f != (Flags{Difficulty: f.Difficulty, TimeLimit: f.TimeLimit, Seed: f.Seed, Arsenal: f.Arsenal}) {
		return s, errors.New("a party chooses its own matches: leave out --mode, --map, --script, --campaign, --stage, --score-limit and --mutator")
	}
	return s, nil
}

// ArsenalChoice returns what the flags say of the arsenal, for a host's Config.
func (f *Flags) ArsenalChoice() protocol.Switch {
	if f.Arsenal == nil {
		return protocol.Unset
	}
	return protocol.Switched(*f.Arsenal)
}

// loadFolder returns nil for the built-in campaign, and prints any warnings about another's files.
func (f *Flags) loadFolder() (*game.Folder, error) {
	if f.Campaign == "" {
		return nil, nil
	}
	path, err := filepath.Abs(f.Campaign) // whose last part is the name, even of "."
	if err != nil {
		return nil, err
	}
	c, err := matchfiles.ReadCampaign(matchfiles.Disk{}, f.Campaign, filepath.Base(path))
	matchfiles.Print(os.Stderr, c.Warnings)
	return c.Folder, err
}

func (f *Flags) load() (files matchfiles.Files, err error) {
	if f.Map != "" {
		if files.Map, err = maps.Load(f.Map); err != nil {
			return files, err
		}
	}
	if _, builtin := maps.Builtin(f.Map); f.Script != "" {
		files.Script, err = script.Load(f.Script)
	} else if f.Map != "" && !builtin && !f.Mode.Versus() {
		return matchfiles.Beside(files.Map, f.Map)
	}
	return files, err
}
