package maps

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Style is the kind of landscape that the generator draws.
type Style uint8

// The styles. The zero value leaves the choice to the seed.
const (
	AnyStyle Style = iota
	Fortress       // rings of walls, towers and moats: a siege, gate by gate
	Maze           // corridors with short sight lines
	Rivers         // shots cross the water, and tanks queue for the bridges
	Field          // open ground with scattered cover
	City           // straight streets between blocks that can be shot through
	Glacier        // sheets of ice among rocks
)

var styles = [...]struct {
	name   string
	paint  func(*canvas)
	biomes []Biome // for a lively map
}{
	AnyStyle: {"any", nil, nil},
	Fortress: {"fortress", paintFortress, []Biome{DesertBiome, SnowBiome}},
	Maze:     {"maze", paintMaze, []Biome{JungleBiome, CityBiome, DesertBiome}},
	Rivers:   {"rivers", paintRivers, []Biome{JungleBiome}},
	Field:    {"field", paintField, []Biome{DesertBiome, JungleBiome, SnowBiome}},
	City:     {"city", paintCity, []Biome{CityBiome}},
	Glacier:  {"glacier", paintGlacier, []Biome{SnowBiome}},
}

// Styles lists every style but AnyStyle.
func Styles() []Style {
	all := make([]Style, len(styles)-1)
	for i := range all {
		all[i] = Style(i + 1)
	}
	return all
}

// String returns the style's name as --style spells it.
func (s Style) String() string {
	if int(s) >= len(styles) {
		return fmt.Sprintf("Style(%d)", s)
	}
	return styles[s].name
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Style) UnmarshalText(text []byte) error {
	var names []string
	for i, style := range styles {
		if strings.EqualFold(strings.TrimSpace(string(text)), style.name) {
			*s = Style(i)
			return nil
		}
		names = append(names, style.name)
	}
	return fmt.Errorf("unknown style %q; choose one of %s", text, strings.Join(names, ", "))
}

// Recipe says what map to generate. Its zero value asks for a standard co-op map.
type Recipe struct {
	Seed          uint64
	Width, Height int // 0 means StandardSide
	Style         Style
	Purpose       Purpose
	Lively        bool // adds barrels, teleporters and belts, and a biome that suits the style
}

// Generate returns a playable map, the same for the same recipe on every
// platform. A co-op map has a base, four starts and entries. The others have
// eight starts and look the same turned half round, with the teams swapped.
func Generate(r Recipe) (*Map, error) {
	width, height := cmp.Or(r.Width, StandardSide), cmp.Or(r.Height, StandardSide)
	if err := checkSize(width, height); err != nil {
		return nil, err
	}
	if int(r.Style) >= len(styles) || r.Purpose > Siege {
		return nil, fmt.Errorf("there is no style %d with purpose %d", r.Style, r.Purpose)
	}
	all := Styles()
	style := cmp.Or(r.Style, all[r.Seed%uint64(len(all))])
	c := &canvas{Map: New(width, height), rng: rand.New(rand.NewPCG(r.Seed, uint64(style))), versus: r.Purpose != Coop}
	c.Name = fmt.Sprintf("%s%s %d", strings.ToUpper(style.String()[:1]), style.String()[1:], r.Seed)

	styles[style].paint(c)
	c.applySymmetry()
	c.placeMarks(r.Purpose)
	c.connect()
	if r.Lively {
		c.Biome = pick(c, styles[style].biomes...)
		c.enliven()
	}
	return c.Map, nil
}

// Reroll returns the map for a rematch on m: m itself, unless it is Random. Then
// it is a new Random map of the same size and purpose. That is lively only if m
// has a lively map's objects, so whoever could play m can play it.
func (m *Map) Reroll(seed uint64) *Map {
	if !m.Random {
		return m
	}
	r := Recipe{Seed: seed % randomSeeds, Width: m.Width, Height: m.Height}
	r.Lively = slices.ContainsFunc(m.Cells, func(c Cell) bool { return c >= Barrel && c.Name() != "" })
	for _, p := range []Purpose{Coop, Arena, Siege} {
		if m.Suits(p) {
			r.Purpose = p
		}
	}
	next, err := Generate(r)
	if err == nil && slices.Equal(next.Cells, m.Cells) {
		r.Seed++
		next, err = Generate(r)
	}
	if err != nil { // The size of m is no map's.
		return m
	}
	next.Random = true
	return next
}

// randomSeeds keeps the seed in a random map's name short enough to type.
const randomSeeds = 100_000
