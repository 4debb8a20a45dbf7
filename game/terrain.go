package game

import (
	"slices"

	"tankwar/maps"
)

// Quarters is a set of the four 20 px squares of a cell.
type Quarters uint8

// The quarters of a cell.
const (
	NorthWest Quarters = 1 << iota
	NorthEast
	SouthWest
	SouthEast

	AllQuarters = NorthWest | NorthEast | SouthWest | SouthEast
)

// Tile is the state of one cell during a match. A wall that loses its last
// quarter becomes ground. A base that has fallen keeps its Cell, has AllQuarters
// broken, and still blocks.
type Tile struct {
	Cell   maps.Cell
	Broken Quarters // of brick, steel or a base
}

// CellChange replaces one tile. The new tile's Cell is Ground, Brick, Steel or Base,
// or else a code up to Rules.LastCell.
type CellChange struct {
	Index int // row*width + column
	Tile  Tile
}

// Terrain is a map as a match has left it. The host changes its own, and each
// client applies the same changes in the same order to a copy.
type Terrain struct {
	width, height int
	tiles         []Tile
	teleporters   []int // their indices, in order; never changed
	hasCover      bool  // some cell hides tanks, or did
	revision      uint32
	sum           uint32 // XOR of every tile's hash, so that a change updates it at once
}

// NewTerrain returns the terrain at the start of a match on m. Starts, entries
// and reserved codes become ground.
func NewTerrain(m *maps.Map) *Terrain {
	tiles := make([]Tile, len(m.Cells))
	for i, c := range m.Cells {
		tiles[i] = startingTile(c)
	}
	return RestoreTerrain(m.Width, m.Height, tiles, 0)
}

func startingTile(c maps.Cell) Tile {
	if c.Name() == "" && !c.IsDecor() {
		c = maps.Ground
	}
	return Tile{Cell: c}
}

// RestoreTerrain returns the terrain that had these tiles at that revision.
// It keeps tiles, of which there must be width*height.
func RestoreTerrain(width, height int, tiles []Tile, revision uint32) *Terrain {
	t := &Terrain{width: width, height: height, tiles: tiles, revision: revision}
	for i, tile := range tiles {
		t.sum ^= tileHash(i, tile)
		t.hasCover = t.hasCover || tile.Cell.Object().Hides
		if tile.Cell.Object().Teleports {
			t.teleporters = append(t.teleporters, i)
		}
	}
	return t
}

// Clone returns a copy that shares nothing with t.
func (t *Terrain) Clone() *Terrain {
	c := *t
	c.tiles = slices.Clone(t.tiles)
	return &c
}

// Size returns the terrain's width and height in cells.
func (t *Terrain) Size() (width, height int) { return t.width, t.height }

// Tiles returns every tile, row by row. The caller must not change them.
func (t *Terrain) Tiles() []Tile { return t.tiles }

// Revision returns the number of changes applied since the match began.
func (t *Terrain) Revision() uint32 { return t.revision }

// Checksum returns a digest of the tiles.
func (t *Terrain) Checksum() uint16 { return uint16(t.sum ^ t.sum>>16) }

// Contains reports whether a cell lies on the map.
func (t *Terrain) Contains(cell maps.Point) bool {
	return uint(cell.X) < uint(t.width) && uint(cell.Y) < uint(t.height)
}

// At returns the tile in a cell. Everything off the map is steel.
func (t *Terrain) At(cell maps.Point) Tile {
	if !t.Contains(cell) {
		return Tile{Cell: maps.Steel}
	}
	return t.tiles[t.index(cell)]
}

// Standing returns what stands on one pixel: the cell that holds it, Ground
// where that quarter of a wall is broken, and Steel off the map.
func (t *Terrain) Standing(p Point) maps.Cell {
	x, y := uint(p.X)/CellSize, uint(p.Y)/CellSize
	if x >= uint(t.width) || y >= uint(t.height) {
		return maps.Steel
	}
	tile := t.tiles[y*uint(t.width)+x]
	if tile.Broken != 0 && tile.Broken&quarterAt(p) != 0 && tile.Cell != maps.Base {
		return maps.Ground
	}
	return tile.Cell
}

func quarterAt(p Point) Quarters { return NorthWest << (p.X/halfCell&1 + p.Y/halfCell&1*2) }

func (t *Terrain) index(cell maps.Point) int { return cell.Y*t.width + cell.X }

// Apply makes the next change, whose Index must lie on the map.
func (t *Terrain) Apply(c CellChange) {
	t.sum ^= tileHash(c.Index, t.tiles[c.Index]) ^ tileHash(c.Index, c.Tile)
	t.tiles[c.Index], t.hasCover = c.Tile, t.hasCover || c.Tile.Cell.Object().Hides
	t.revision++
}

// Hides reports whether a tank's foes cannot see it: it is cloaked, or is of a tank's size, on
// the ground with its centre under grass, and has not just fired or been hit.
func (t *Terrain) Hides(tank *Tank) bool {
	return tank.Cloaked || t.hasCover && tank.Life == Alive && !tank.Flying && tank.Radius == TankRadius && !tank.Firing && !tank.Flash &&
		t.At(tank.Cell()).Cell.Object().Hides
}

func tileHash(index int, tile Tile) uint32 {
	h := uint32(index)<<12 | uint32(tile.Cell)<<4 | uint32(tile.Broken)
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return h ^ h>>16
}
