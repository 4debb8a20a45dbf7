package game

import (
	"slices"
	"strings"

	"tankwar/maps"
)

// Features is a set of things that not every release can play, as words in order
// with a space between them. Programs tell each other which they know, and a
// match's Rules say which it needs. The empty set is what every release knows.
type Features string

// ManySeats is more than four players against the computer, or more than eight
// against one another, and the colours that they need.
const ManySeats Features = "seats:16"

// Arsenal is all that comes with [Rules.Gear]: the weapons, their key, and the perks.
const Arsenal Features = "arsenal"

// Party is a series of matches with standings and votes, which a room runs.
const Party Features = "party"

const (
	fewSeats   = 4 // the most against the computer without ManySeats
	firstModes = 6 // need no feature; each later one needs "mode:NAME"

	maxFeatureBytes = 2048
)

// KnownFeatures returns all that this release can play.
func KnownFeatures() (known Features) {
	for _, mode := range Modes() {
		known = known.With(mode.Needs(MaxPlayers))
	}
	for _, mutator := range Mutators() {
		known = known.With(mutator.needs())
	}
	return known.With(Arsenal).With(Party).With(Goals).With(Units).With(mapNeeds(&maps.Map{Cells: maps.Objects()}))
}

// Needs returns what a program must know to play the match.
func (s *Setup) Needs() Features {
	if s.Map == nil && s.Mode.HasStages() {
		s = new(*s)
		_ = s.loadStage() // a stage that does not exist needs nothing, and NewWorld reports it
	}
	m := s.Map
	if m == nil {
		m, _ = maps.Builtin(s.Mode.DefaultMap())
	}
	needs := s.Mode.Needs(len(s.Teams)).With(s.mutator().needs()).With(mapNeeds(m)).With(goalNeeds(s.Script)).With(unitsNeed(s.Script))
	if s.hasGear() {
		needs = needs.With(Arsenal)
	}
	return needs
}

// mapNeeds returns what a program must know to play on a map, which may be nil:
// "cell:NAME" for each object that came after the first release.
func mapNeeds(m *maps.Map) (needs Features) {
	for _, c := range laterObjects(m) {
		needs = needs.With(Features("cell:" + c.Name()))
	}
	return needs
}

func laterObjects(m *maps.Map) []maps.Cell {
	return slices.DeleteFunc(maps.Objects(), func(c maps.Cell) bool { return c < maps.Entry || m == nil || !slices.Contains(m.Cells, c) })
}

// Needs returns what a program must know to play the mode with so many seats.
func (m Mode) Needs(seats int) (needs Features) {
	if m >= firstModes {
		needs = Features("mode:" + m.String())
	}
	if seats > MaxSeats || seats > fewSeats && !m.Versus() {
		needs = needs.With(ManySeats)
	}
	return needs
}

// With returns the features that are in either set.
func (f Features) With(more Features) Features { return joined(append(f.words(), more.words()...)) }

// Without returns the features of f that known lacks: none if a program that
// knows those can play a match that needs f.
func (f Features) Without(known Features) Features {
	words := known.words()
	return joined(slices.DeleteFunc(f.words(), func(word string) bool { return slices.Contains(words, word) }))
}

// Among returns the features that are in both sets.
func (f Features) Among(others Features) Features { return f.Without(f.Without(others)) }

func (f Features) words() []string { return strings.Fields(string(f)) }

func joined(words []string) Features {
	slices.Sort(words)
	return Features(strings.Join(slices.Compact(words), " "))
}
