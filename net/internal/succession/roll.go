package succession

import (
	"cmp"
	"maps"
	"slices"
)

// Term orders rolls.
type Term struct {
	Epoch uint32 `json:"epoch"` // rises with each change of host
	Host  ID     `json:"host"`
	Seq   uint32 `json:"seq"` // rises with each change that this host makes
}

// Before reports whether t is the older.
func (t Term) Before(other Term) bool {
	return cmp.Or(cmp.Compare(t.Epoch, other.Epoch), cmp.Compare(t.Host, other.Host), cmp.Compare(t.Seq, other.Seq)) < 0
}

// Site is a candidate, with the voter on the same machine.
type Site struct {
	ID    ID `json:"id"`
	Voter ID `json:"voter"`
	// Server says that nobody plays there, so there is nobody to ask.
	Server bool `json:"server,omitempty"`
}

// Body is an electorate.
type Body struct {
	Host Site `json:"host"`
	// Weights has the players behind each voter. Those who have no voter count for the host's.
	Weights map[ID]int `json:"weights"`
	// Line has the standbys that may take over, the first choice first.
	Line []Site `json:"line,omitempty"`
}

func (b Body) equal(other Body) bool {
	return b.Host == other.Host && maps.Equal(b.Weights, other.Weights) && slices.Equal(b.Line, other.Line)
}

// Roll says who votes, and for whom they can.
type Roll struct {
	Term Term `json:"term"`
	Body
	// Earlier has the bodies that some voters may still go by. A quorum is needed of each.
	Earlier []Body `json:"earlier,omitempty"`
}

func (r Roll) bodies() []Body { return append(slices.Clip(r.Earlier), r.Body) }

// tally is how the voters of a body, its host's aside, are divided.
type tally struct {
	with, without             int // players
	votersWith, votersWithout int
}

func (b Body) count(with func(ID) bool) (t tally) {
	for id, weight := range b.Weights {
		switch {
		case id == b.Host.Voter:
		case with(id):
			t.with, t.votersWith = t.with+weight, t.votersWith+1
		default:
			t.without, t.votersWithout = t.without+weight, t.votersWithout+1
		}
	}
	return t
}

// keeps reports whether these voters keep the body's host in office. It is the
// opposite of what the others would need to elect a standby.
func (b Body) keeps(with func(ID) bool) bool {
	return !b.elects(func(id ID) bool { return !with(id) }, false)
}

// elects reports whether these voters can replace the body's host. While that host
// may be alive, they must outnumber its side, and one machine alone never can.
func (b Body) elects(with func(ID) bool, hostGone bool) bool {
	t := b.count(with)
	if hostGone {
		return t.with > t.without
	}
	return t.votersWith > 1 && t.with > t.without+b.Weights[b.Host.Voter]
}

// blocks reports whether no standby can be elected without one of these voters,
// even after the host has gone.
func (b Body) blocks(with func(ID) bool) bool {
	t := b.count(with)
	return t.with >= t.without
}
