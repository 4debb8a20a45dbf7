package terrain

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/maps"
)

// scenery is the sprites that may differ from one biome to the next.
type scenery struct {
	ground, litter, decor    sprite.Frames
	dirt, turf               image.Rectangle
	water                    [3]sprite.Frames
	waterRim, ice, iceRim    sprite.Frames
	brick, steel             wall
	north, south, west, east image.Rectangle
	grass                    [2]sprite.Frames
	thicket                  sprite.Frames
}

// wall is the look of something that breaks by quarters.
type wall struct{ face, rubble sprite.Frames }

// Native returns the sprite BIOME.NAME if there is one, and otherwise NAME, which is the desert's.
func Native(s *sprite.Sheet, biome maps.Biome, name string) sprite.Frames {
	if own := biome.String() + "." + name; s.Has(own) {
		return s.Frames(own)
	}
	return s.Frames(name)
}

func newScenery(s *sprite.Sheet, biome maps.Biome) scenery {
	of := func(name string) sprite.Frames { return Native(s, biome, name) }
	return scenery{
		ground: of("ground"), litter: of("litter"), decor: of("decor"), dirt: of("dirt")[0], turf: of("turf")[0],
		water: [3]sprite.Frames{of("water0"), of("water1"), of("water2")}, waterRim: of("water.rim"),
		ice: of("ice"), iceRim: of("ice.rim"),
		brick: wall{of("brick"), of("brick.rubble")}, steel: wall{of("steel"), of("steel.rubble")},
		north: of("wall.north")[0], south: of("wall.south")[0], west: of("wall.west")[0], east: of("wall.east")[0],
		grass: [2]sprite.Frames{of("grass0"), of("grass1")}, thicket: of("thicket"),
	}
}
