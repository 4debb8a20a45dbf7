package maps

import (
	"fmt"
	"strings"
)

// Biome is how a map looks and sounds. It changes no rule.
type Biome uint8

// The biomes. A map that names none lies in the desert.
const (
	DesertBiome Biome = iota
	SnowBiome
	JungleBiome
	CityBiome
)

var biomeNames = [...]string{DesertBiome: "desert", SnowBiome: "snow", JungleBiome: "jungle", CityBiome: "city"}

// Biomes lists every biome.
func Biomes() []Biome { return []Biome{DesertBiome, SnowBiome, JungleBiome, CityBiome} }

// String returns the biome's name as a text map spells it.
func (b Biome) String() string {
	if int(b) >= len(biomeNames) {
		return fmt.Sprintf("Biome(%d)", b)
	}
	return biomeNames[b]
}

// BiomeNamed returns the biome of that name, in any letter case. For a name that
// it does not know, it returns the desert and false.
func BiomeNamed(name string) (Biome, bool) {
	for _, b := range Biomes() {
		if strings.EqualFold(name, b.String()) {
			return b, true
		}
	}
	return DesertBiome, false
}
