package maps

// Teleporter sends a tank that drives onto it to its partner. Shots pass over it.
const Teleporter Cell = 213

var teleporter = Object{Name: "teleporter", Symbol: 'T', Teleports: true}

// Teleporters returns the places of the map's teleporters, row by row. The first
// and the last are partners, and so on inward, which pairs them as a symmetric
// map would. One that is left over in the middle leads nowhere.
func (m *Map) Teleporters() []Point { return m.find(Teleporter) }

// exits holds each teleporter's partner.
type exits map[Point]Point

func (m *Map) exits() exits {
	all, partners := m.Teleporters(), exits{}
	for i, p := range all {
		partners[p] = all[len(all)-1-i]
	}
	return partners
}

// of returns where a tank that drives to p comes out.
func (e exits) of(p Point) Point {
	if partner, ok := e[p]; ok {
		return partner
	}
	return p
}
