package maps

import (
	"slices"
	"strings"
	"testing"
)

func TestABiomeLineIsReadOrKeptAsANote(t *testing.T) {
	for _, test := range []struct {
		header string
		biome  Biome
		notes  []string
	}{
		{"", DesertBiome, nil},
		{"biome: snow", SnowBiome, nil},
		{" BIOME ： Jungle ; wet", JungleBiome, []string{"; wet"}},
		{"biome: desert", DesertBiome, []string{"biome: desert"}},
		{"biome: the moon", DesertBiome, []string{"biome: the moon"}},
		{"biome: swamp\nbiome: city", CityBiome, []string{"biome: swamp"}},
	} {
		data := []byte(test.header + strings.Repeat("\n.....", 5))
		for _, when := range []string{"read", "saved and read again"} {
			m, err := Decode(data, Text)
			if err != nil || m.Biome != test.biome || !slices.Equal(m.Notes, test.notes) {
				t.Fatalf("%q, %s: got %+v, %v", test.header, when, m, err)
			}
			if Losses(m, Text).Biome || Losses(m, Sized).Biome != (m.Biome != DesertBiome) {
				t.Errorf("%q: the loss of the biome is reported wrongly", test.header)
			}
			data = encoded(t, m, Text)
		}
	}
}

func TestANoteNeverOverridesTheBiome(t *testing.T) {
	m := New(5, 5)
	m.Notes = []string{"biome: snow"}
	if back, err := Decode(encoded(t, m, Text), Text); err != nil || back.Biome != DesertBiome || len(back.Notes) != 1 {
		t.Errorf("got %+v, %v", back, err)
	}
}
