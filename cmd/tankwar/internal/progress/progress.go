// Package progress defines what the game remembers of a player, as progress.toml
// holds it: the campaigns, the daily challenge, the high scores and the addresses last joined.
package progress

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tankwar/game"
	"tankwar/net/protocol"
)

// Version is the version of the file's layout that this release writes.
const Version = 2

// How much is kept.
const (
	MaxScores = 10 // for each mode
	MaxRecent = 6
)

// Progress is the whole file.
type Progress struct {
	Version       int                 `toml:"version"`
	KnowsControls bool                `toml:"knows_controls"`
	KnowsLesson   bool                `toml:"knows_lesson"` // the player has opened it
	Recent        []string            `toml:"recent"`       // addresses, the newest first
	Campaign      Campaign            `toml:"campaign"`
	Folders       map[string]Campaign `toml:"folders,omitempty"` // the players' own campaigns, by name
	Daily         []Day               `toml:"daily,omitempty"`   // the newest first
	Scores        []Score             `toml:"scores,omitempty"`
}

// Score is one line of the high scores.
type Score struct {
	Mode       game.Mode       `toml:"mode"`
	Name       string          `toml:"name"`
	Points     int             `toml:"points"`
	Difficulty game.Difficulty `toml:"difficulty"`
	Map        string          `toml:"map,omitempty"`
	Stage      int             `toml:"stage,omitempty"`
	When       time.Time       `toml:"when"`
}

func (s Score) equal(other Score) bool {
	s.When, other.When = s.When.UTC(), other.When.UTC() // a time that has been through the file has another Location
	return s == other
}

func (s Score) in(scores []Score) bool { return slices.ContainsFunc(scores, s.equal) }

// Default returns the progress of a new player.
func Default() Progress { return Progress{Version: Version, Campaign: Campaign{Reached: 1}} }

// IsNew reports whether the player has neither played nor opened the lesson.
func (p *Progress) IsNew() bool { return !p.KnowsControls && !p.KnowsLesson && p.Campaign.Reached <= 1 }

// Remember puts an address at the head of the recent ones.
func (p *Progress) Remember(address string) {
	address = strings.TrimSuffix(address, fmt.Sprint(":", protocol.DefaultPort)) // or one host would be listed twice
	p.Forget(address)
	p.Recent = slices.Insert(p.Recent[:min(len(p.Recent), MaxRecent-1)], 0, address)
}

// Forget takes an address off the recent ones.
func (p *Progress) Forget(address string) {
	p.Recent = slices.DeleteFunc(p.Recent, func(old string) bool { return old == address })
}

// Table returns a mode's high scores, the best first.
func (p *Progress) Table(mode game.Mode) []Score {
	table := slices.DeleteFunc(slices.Clone(p.Scores), func(s Score) bool { return s.Mode != mode })
	slices.SortStableFunc(table, func(a, b Score) int { return b.Points - a.Points })
	return table[:min(len(table), MaxScores)]
}

// Record enters a score in place of earlier, a score of the same campaign run or
// else the zero Score. It returns its rank from 1, or 0 if it does not make the table.
func (p *Progress) Record(s, earlier Score) (rank int) {
	if s.Points <= earlier.Points {
		return 0
	}
	p.Scores = append(slices.DeleteFunc(p.Scores, earlier.equal), s)
	table := p.Table(s.Mode)
	p.Scores = append(slices.DeleteFunc(p.Scores, func(old Score) bool { return old.Mode == s.Mode }), table...)
	return slices.Index(table, s) + 1
}
