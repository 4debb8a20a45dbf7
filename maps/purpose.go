package maps

import "slices"

// Purpose is the kind of match that a map is laid out for.
type Purpose uint8

// The purposes.
const (
	Coop  Purpose = iota // players together against the computer's tanks
	Arena                // players against one another, alone or in teams
	Siege                // two teams, each with a base
)

// Suits reports whether m is laid out for p, so that a chooser can offer it.
// Two bases or more make a siege map; one base or an entry, a co-op map; starts
// alone, an arena. A map with none of these suits both Coop and Arena.
func (m *Map) Suits(p Purpose) bool {
	switch bases := len(m.Bases()); {
	case bases >= 2:
		return p == Siege
	case bases == 1 || slices.Contains(m.Cells, Entry):
		return p == Coop
	case slices.ContainsFunc(m.Cells, Cell.IsStart):
		return p == Arena
	}
	return p != Siege
}
