// Package career keeps the record of the first player at this machine, in career.toml,
// and has the page that shows it.
package career

import (
	"path/filepath"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
	"tankwar/net/protocol"
)

const (
	fileName = "career.toml"
	// version is that of the file's layout that this release writes.
	version = 1
	// fewestShots is how many it takes for a match's aim to count.
	fewestShots = 10
	podiumSteps = 3
)

// career is the whole file. Its tables go by name, so those of a later release's modes and awards are kept.
type career struct {
	Version int `toml:"version"`

	Kills  int `toml:"kills"`
	Deaths int `toml:"deaths"`

	Parties struct {
		tally
		Podiums int `toml:"podiums"`
	} `toml:"parties"`

	Best struct {
		Kills       int `toml:"kills"` // of other players, in one match
		Streak      int `toml:"streak"`
		Aim         int `toml:"aim"` // per cent
		PartyPoints int `toml:"party_points"`
	} `toml:"best"`

	Matches map[string]tally      `toml:"matches"` // by mode
	Awards  map[protocol.Feat]int `toml:"awards"`
}

type tally struct {
	Played int `toml:"played"`
	Won    int `toml:"won"`
}

func (t *tally) add(won bool) {
	if t.Played++; won {
		t.Won++
	}
}

func (c *career) addMatch(mode game.Mode, t game.Tally, won bool) {
	matches := c.Matches[mode.String()]
	matches.add(won)
	c.Matches[mode.String()] = matches
	for _, n := range t.Kills {
		c.Kills += n
	}
	c.Deaths += t.Deaths
	c.Best.Kills, c.Best.Streak = max(c.Best.Kills, t.Kills[game.Player]), max(c.Best.Streak, t.Streak)
	if t.Shots >= fewestShots {
		c.Best.Aim = max(c.Best.Aim, 100*t.Hits/t.Shots)
	}
}

// addParty adds a party that is over, if the player is in its standings.
func (c *career) addParty(p *protocol.Party, me protocol.PlayerID) {
	for i, s := range p.Standings {
		if s.Player != me {
			continue
		}
		if c.Parties.add(i == 0); i < podiumSteps {
			c.Parties.Podiums++
		}
		c.Best.PartyPoints = max(c.Best.PartyPoints, s.Points)
	}
	for _, award := range p.Awards {
		if award.Player == me {
			c.Awards[award.For]++
		}
	}
}

func (c *career) allMatches() (all tally) {
	for _, t := range c.Matches {
		all.Played, all.Won = all.Played+t.Played, all.Won+t.Won
	}
	return all
}

func pathIn(a *app.App) string { return filepath.Join(a.Folders.Data, fileName) }

func load(path string) (*career, error) {
	c := &career{Version: version, Matches: map[string]tally{}, Awards: map[protocol.Feat]int{}}
	return c, store.Load(path, c)
}

// update changes the file as it is now, so that two windows lose nothing of each other's.
// One that cannot be read is left for the player to mend.
func update(path string, change func(*career)) error {
	defer store.Files.Lock(path)()
	c, err := load(path)
	if err != nil {
		return err
	}
	change(c)
	data, err := store.Encode(c)
	if err != nil {
		return err
	}
	return store.Save(path, data)
}
