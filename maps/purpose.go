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
// An entry or a single base makes a co-op map; two bases or more, a siege map;
// starts alone, an arena. A map with none of these suits both Coop and Arena.
func (m *Map) Suits(p Purpose) bool {
	bases, entries := len(m.Bases()), slices.Contains(m.Cells, Entry)
	switch p {
	case Coop:
		return entries || bases == 1 || bases == 0 && !slices.ContainsFunc(m.Cells, Cell.IsStart)
	case Arena:
		return bases == 0 && !entries
	}
	return bases >= 2
}
