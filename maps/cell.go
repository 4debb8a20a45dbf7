package maps

// Cell is what one square of a map holds. Its value is the code stored in map files.
type Cell uint8

// The cell codes. Those from FirstStart up that are not named here or among
// the [Objects] are reserved.
const (
	Ground  Cell = 1
	Brick   Cell = 2 // stops tanks; shots break it
	Steel   Cell = 3 // stops tanks and shots; a fully upgraded gun breaks it
	Grass   Cell = 4 // hides the tanks under it
	Water   Cell = 5 // stops tanks, not shots
	Thicket Cell = 6 // stops tanks; shots pass under it
	Base    Cell = 7 // falls to one shot
	Ice     Cell = 8 // tanks slide on it

	FirstDecor Cell = 9 // ground that a tile set decorates
	LastDecor  Cell = 200
	FirstStart Cell = 201 // where players 1 to 8 begin
	LastStart  Cell = 208
	FlagStand  Cell = 209 // where a team's flag stands
	HillSite   Cell = 210 // the middle of a place for the hill
	Entry      Cell = 211 // where enemies come in
)

// StopsTanks reports whether a tank cannot drive over c.
func (c Cell) StopsTanks() bool { return objects[c].StopsTanks }

// StopsShots reports whether a shot ends when it meets c.
func (c Cell) StopsShots() bool { return objects[c].StopsShots }

// IsStart reports whether c marks where a player begins.
func (c Cell) IsStart() bool { return c >= FirstStart && c <= LastStart }

// IsDecor reports whether c is ground that a tile set decorates.
func (c Cell) IsDecor() bool { return c >= FirstDecor && c <= LastDecor }

func (c Cell) isReserved() bool { return c > Entry && c.Name() == "" }

// isOpen reports whether a tank can stand on c.
func (c Cell) isOpen() bool { return !c.StopsTanks() }

// isFirm reports whether a tank that stands on c stays there.
func (c Cell) isFirm() bool {
	return c.isOpen() && !objects[c].Teleports && objects[c].Carries == Point{}
}

// isPassable reports whether a tank can get through c, by shooting if need be.
func (c Cell) isPassable() bool { return objects[c].Gives() || c.isOpen() }
