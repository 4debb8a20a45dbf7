package protocol

import (
	"cmp"

	"tankwar/game"
)

// The length of a party, in matches.
const (
	UsualParty = 6
	MaxParty   = 20
)

// The most that a Party holds.
const (
	maxGains  = 8
	maxOffers = 8
	maxAwards = 16
)

// Party is the whole state of a series of matches: a host needs nothing else to go on with it.
type Party struct {
	Seed   uint32   `json:"seed"` // of its ballots
	Length int      `json:"length"`
	Played int      `json:"played"`
	Seen   []string `json:"seen,omitempty"` // the names of what has been played, and of the maps offered

	Standings []Standing `json:"standings"`      // best first
	Gone      []Standing `json:"gone,omitempty"` // people who have left, and may come back

	Ballot []Offer `json:"ballot,omitempty"` // for the next match, during the results of any but the last
	Chosen int     `json:"chosen,omitempty"` // the offer that has won, from 1; 0 while the vote is open
	Awards []Award `json:"awards,omitempty"` // once it is over
}

// Over reports whether the last match has been played.
func (p *Party) Over() bool { return p.Played >= p.Length }

// Standing is one player's part in a party.
type Standing struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	Colour Colour   `json:"colour"`
	Bot    bool     `json:"bot,omitempty"`

	Points int    `json:"points"`
	Gains  []Gain `json:"gains,omitempty"` // those of the Points that the last match brought
	Was    int    `json:"was,omitempty"`   // the place before that match, from 1; 0 for none
	Worst  int    `json:"worst,omitempty"` // the lowest place after any match
	Vote   int    `json:"vote,omitempty"`  // an offer of the Ballot, from 1; 0 for none

	// Over all its matches.
	Matches  int `json:"matches,omitempty"`
	Wins     int `json:"wins,omitempty"`
	Kills    int `json:"kills,omitempty"`
	Deaths   int `json:"deaths,omitempty"`
	Shots    int `json:"shots,omitempty"`
	Hits     int `json:"hits,omitempty"`
	Streak   int `json:"streak,omitempty"` // the longest
	Revenges int `json:"revenges,omitempty"`
}

// Gained returns the points that the last match brought.
func (s *Standing) Gained() (points int) {
	for _, g := range s.Gains {
		points += g.Points
	}
	return points
}

// Feat names what points or an award were given for. A client ignores one that it does not know.
type Feat string

// The feats of one match. The Figure of a Gain is as noted.
const (
	Placed   Feat = "place" // the place, in a match without teams
	TeamWon  Feat = "team_won"
	TeamDrew Feat = "team_drew"
	TeamLost Feat = "team_lost"
	TeamBest Feat = "team_best" // did the most for their team
)

// The feats of a match or of a whole party, with their figures.
const (
	BestAim      Feat = "aim"     // the percentage of shots that hit
	BestStreak   Feat = "streak"  // kills in one life
	MostRevenges Feat = "revenge" // their number
)

// The feats of a whole party. Each figure is the number of what is named.
const (
	MostKills    Feat = "kills"
	BestClimb    Feat = "climb" // places, from the worst
	MostWins     Feat = "wins"
	FewestDeaths Feat = "few_deaths"
	MostDeaths   Feat = "deaths"
	MostMisses   Feat = "misses"
	FewestKills  Feat = "few_kills"
)

// Gain is points for a feat.
type Gain struct {
	For    Feat `json:"for"`
	Figure int  `json:"figure,omitempty"`
	Points int  `json:"points"`
}

// Award is a title that a player takes home.
type Award struct {
	For    Feat     `json:"for"`
	Figure int      `json:"figure"`
	Player PlayerID `json:"player"`
}

// Offer is a match that a party can vote for.
type Offer struct {
	Mode    game.Mode    `json:"mode"`
	Mutator game.Mutator `json:"mutator,omitempty"`
	Map     MapData      `json:"map"`
}

// Vote gives the votes of the sender's players to an offer of the ballot, from 1.
type Vote struct {
	Offer int `json:"offer"`
}

// Verb returns VK_VOTE.
func (*Vote) Verb() Verb { return "VK_VOTE" }

func (v *Vote) check() error { return inRange("offer", v.Offer, 1, maxOffers) }

func (p *Party) check() error {
	if p == nil {
		return nil
	}
	err := cmp.Or(
		inRange("length of the party", p.Length, 1, MaxParty),
		inRange("number of matches played", p.Played, 0, p.Length),
		inRange("number of standings", len(p.Standings), 0, game.MaxPlayers),
		inRange("number of leavers", len(p.Gone), 0, game.MaxPlayers),
		inRange("number of offers", len(p.Ballot), 0, maxOffers),
		inRange("chosen offer", p.Chosen, 0, len(p.Ballot)),
		inRange("number of awards", len(p.Awards), 0, maxAwards),
	)
	for i, name := range p.Seen {
		p.Seen[i] = cleanWord(name)
	}
	for _, list := range [][]Standing{p.Standings, p.Gone} {
		for i := range list {
			err = cmp.Or(err, list[i].check(len(p.Ballot)))
		}
	}
	for i := range p.Ballot {
		err = cmp.Or(err, p.Ballot[i].Map.check())
	}
	for i, award := range p.Awards {
		p.Awards[i].For = cleanWord(award.For)
	}
	return err
}

func (s *Standing) check(offers int) error {
	s.Name = Clean(s.Name, MaxNameLength)
	for i, gain := range s.Gains {
		s.Gains[i].For = cleanWord(gain.For)
	}
	return cmp.Or(
		inRange("colour", int(s.Colour), 0, game.MaxPlayers-1),
		inRange("vote", s.Vote, 0, offers),
		inRange("earlier place", s.Was, 0, game.MaxPlayers),
		inRange("number of gains", len(s.Gains), 0, maxGains),
	)
}
