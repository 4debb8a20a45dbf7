package maps

// A conveyor belt carries the tanks on it, at half their own speed.
const (
	BeltNorth Cell = 214 + iota
	BeltEast
	BeltSouth
	BeltWest
)

var (
	beltNorth = Object{Name: "belt_north", Symbol: '^', Carries: Point{0, -1}}
	beltEast  = Object{Name: "belt_east", Symbol: '>', Carries: Point{1, 0}}
	beltSouth = Object{Name: "belt_south", Symbol: 'V', Carries: Point{0, 1}}
	beltWest  = Object{Name: "belt_west", Symbol: '<', Carries: Point{-1, 0}}
)
