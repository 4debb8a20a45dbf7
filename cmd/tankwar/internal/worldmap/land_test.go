package worldmap

import (
	"image"
	"testing"

	"tankwar/assets/sprite"
	"tankwar/maps"
)

func TestEveryStageHasAPlaceThatAFingerCanTellFromTheNext(t *testing.T) {
	for _, count := range []int{1, StagesPerWorld, StagesPerWorld + 1, 99} {
		l := NewLand(make([]Stage, count))
		if len(l.stops) != count+1 || len(l.road) != count*legSteps+1 {
			t.Fatalf("%d stages have %d stops and a road of %d points", count, len(l.stops), len(l.road))
		}
		for n := 1; n <= count; n++ {
			if gap := l.stops[n].X - l.stops[n-1].X; gap < 2*tileSide || l.road[n*legSteps] != l.stops[n] {
				t.Errorf("stage %d is %d pixels east of the last, or off the road", n, gap)
			}
			if got := l.stops[n].X/(l.size().X/World(count)) + 1; got != World(n) {
				t.Errorf("stage %d lies in world %d", n, got)
			}
		}
	}
}

func TestTheLandTakesTheBiomesThatItsStagesKeepTo(t *testing.T) {
	snow := Stage{Biome: maps.SnowBiome}
	stages := []Stage{{}, {Biome: maps.CityBiome}, snow, snow, snow}
	l := NewLand(stages)
	picture := l.paint(sprite.Load())
	for stage, biome := range map[int]maps.Biome{2: maps.DesertBiome, 4: maps.SnowBiome} {
		at := l.stops[stage]
		if got, want := picture.RGBAAt(at.X, at.Y), soils[biome].road[sprite.Light].NRGBA(); got.R != want.R || got.B != want.B {
			t.Errorf("the road at stage %d is %v, want %v", stage, got, want)
		}
	}
	if corner := picture.RGBAAt(0, 0); corner.A != 0 || picture.Rect != (image.Rectangle{Max: l.size()}) {
		t.Errorf("the open sea is %v, in a picture of %v", corner, picture.Rect)
	}
}

func BenchmarkPaintingThreeWorlds(b *testing.B) {
	l, sheet := NewLand(make([]Stage, 3*StagesPerWorld)), sprite.Load()
	for b.Loop() {
		l.paint(sheet)
	}
}
