// Package worldmap draws a campaign as a place: lands in a sea, and a road from stage to stage.
//
// Each file in worlds is one land, drawn in text:
//
//	~ sea      . ground   , meadow   o a stage, in order from the west
//	t trees    ^ peaks    h houses   s a ship   c the camp where the lesson is
//
// The ground and its scenery take the biomes of the stages, so the same lands serve a
// campaign of any length and kind.
package worldmap

import (
	"embed"
	"image"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"

	"tankwar/game"
	"tankwar/maps"
)

// StagesPerWorld is how many stages lie on one land.
const StagesPerWorld = 12

// The measures of the map, in art pixels.
const (
	tileSide = 20
	legSteps = 32 // points of the road from one stop to the next
)

// The tiles.
const (
	sea    = '~'
	meadow = ','
	stop   = 'o'
	camp   = 'c'
	trees  = 't'
	peaks  = '^'
	houses = 'h'
	ship   = 's'
)

//go:embed worlds
var worldFiles embed.FS

// Stage is what the map shows of a stage.
type Stage struct {
	Biome  maps.Biome
	Boss   string      // its sprite; empty if it has none
	Medals game.Medals // that can be won there
}

// World returns the world that a stage lies in. Both count from 1.
func World(stage int) int { return (max(stage, 1)-1)/StagesPerWorld + 1 }

// Land is the worlds of a campaign, side by side. Goroutines may share it.
type Land struct {
	stages  []Stage
	regions []maps.Biome // by stage: of the country round it
	rows    []string
	stops   []image.Point // the camp, and then each stage
	road    []image.Point // legSteps for each leg, and the last stop

	painted atomic.Pointer[image.RGBA] // by the first View to show it
}

// NewLand lays out a campaign of at least one stage.
func NewLand(stages []Stage) *Land {
	l := &Land{stages: stages, regions: regionsOf(stages)}
	files, _ := fs.Glob(worldFiles, "worlds/*.txt") // fails only on a malformed pattern
	for world := range World(len(stages)) {
		text, _ := worldFiles.ReadFile(files[world%len(files)]) // it is built in
		for y, row := range strings.Fields(string(text)) {
			if y == len(l.rows) {
				l.rows = append(l.rows, "")
			}
			l.rows[y] += row
		}
	}
	for x := range len(l.rows[0]) {
		for y := range l.rows {
			first := len(l.stops) == 0
			if tile := l.tile(x, y); (tile == camp && first || tile == stop) && len(l.stops) <= len(stages) {
				l.stops = append(l.stops, image.Pt(x*tileSide+tileSide/2, y*tileSide+tileSide/2))
			}
		}
	}
	l.layRoad()
	return l
}

func (l *Land) size() image.Point { return image.Pt(len(l.rows[0]), len(l.rows)).Mul(tileSide) }

func (l *Land) tile(x, y int) byte {
	if y < 0 || y >= len(l.rows) || x < 0 || x >= len(l.rows[y]) {
		return sea
	}
	return l.rows[y][x]
}

// layRoad joins the stops with bends that leave and meet each of them eastward.
func (l *Land) layRoad() {
	const pull = 0.7 // how far a bend's handles reach, as a share of its width
	for leg, to := range l.stops[1:] {
		from, way := l.stops[leg], to.Sub(l.stops[leg])
		for step := range legSteps {
			t := float64(step) / legSteps
			bezier := func(first, second float64) float64 { return t * (3*(1-t)*((1-t)*first+t*second) + t*t) }
			l.road = append(l.road, from.Add(image.Pt(int(float64(way.X)*bezier(pull, 1-pull)), int(float64(way.Y)*bezier(0, 1)))))
		}
	}
	l.road = append(l.road, l.stops[len(l.stops)-1])
}

// regionsOf returns the biome of the country round each stage. It changes only where several
// stages in a row have another, since a land of narrow stripes is no place.
func regionsOf(stages []Stage) (regions []maps.Biome) {
	const leastRegion = 3 // stages
	biome := stages[0].Biome
	for i, stage := range stages {
		ahead := stages[i:min(i+leastRegion, len(stages))]
		if len(ahead) == leastRegion && !slices.ContainsFunc(ahead, func(s Stage) bool { return s.Biome != stage.Biome }) {
			biome = stage.Biome
		}
		regions = append(regions, biome)
	}
	return regions
}

// biomeAt returns the biome round the stage that is nearest to a column of art pixels.
func (l *Land) biomeAt(x int) maps.Biome {
	stage := 1
	for stage < len(l.stages) && 2*x > l.stops[stage].X+l.stops[stage+1].X {
		stage++
	}
	return l.regions[stage-1]
}
