package maps

// Object says how a kind of cell behaves. The rules, the bots, the checks, the
// text format and the editor all go by it. Each object's file holds its own.
type Object struct {
	Name   string // its sprite and its text have this name too
	Symbol byte   // in a text map; not a small letter, since case is ignored

	StopsTanks bool
	StopsShots bool
	Soft       bool // any shell breaks it, half a cell at a time, so a route may lead through it
	Hard       bool // only a fully upgraded gun does
	Hides      bool // the tanks under it
	Slippery   bool
	Explodes   bool  // when a shot or a blast touches it, and leaves ground
	Teleports  bool  // a tank that drives onto it to its partner: see Map.Teleporters
	Carries    Point // the way, a step along one axis, that it moves the tanks on it
}

// objects is indexed by code. A new object takes the first free code after Entry.
var objects = [256]Object{
	Ground:  {Name: "ground", Symbol: '.'},
	Brick:   brick,
	Steel:   steel,
	Grass:   grass,
	Water:   water,
	Thicket: thicket,
	Base:    base,
	Ice:     ice,

	Barrel:     barrel,
	Teleporter: teleporter,
	BeltNorth:  beltNorth,
	BeltEast:   beltEast,
	BeltSouth:  beltSouth,
	BeltWest:   beltWest,
}

// Gives reports whether the basic gun can clear a way through the object.
func (o *Object) Gives() bool { return o.Soft || o.Explodes }

// Object returns how c behaves. For a mark, decor or a reserved code
// that is the zero Object, which plays as ground. The caller must not change it.
func (c Cell) Object() *Object { return &objects[c] }

// Name returns the name of c's object, or "" if it has none.
func (c Cell) Name() string { return objects[c].Name }

// Objects lists the codes that have an object, in order.
func Objects() (codes []Cell) {
	for code := range objects {
		if objects[code].Name != "" {
			codes = append(codes, Cell(code))
		}
	}
	return codes
}
