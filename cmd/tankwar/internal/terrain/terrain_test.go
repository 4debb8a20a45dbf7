package terrain

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tankwar/assets/sprite"
	"tankwar/game"
	"tankwar/maps"
)

func plain(side int, c color.Color) image.Image {
	img := image.NewRGBA(square(0, 0, side))
	draw.Draw(img, img.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return img
}

func TestEveryCodeIsOpaqueAndEveryKindLooksDifferent(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	for _, cell := range []int{1, 7, 20, 33, 40} {
		looks := map[string]maps.Cell{}
		for code := range 256 {
			m, c := maps.New(3, 3), maps.Cell(code)
			m.Set(maps.Point{X: 1, Y: 1}, c)
			img := p.Paint(m, cell)
			if !img.Opaque() {
				t.Fatalf("code %d leaves a hole at %d px a cell", code, cell)
			}
			if c >= maps.Ground && c <= maps.FirstDecor || c >= maps.FirstStart && c <= maps.LastStart || c == maps.Entry {
				if other, ok := looks[string(img.Pix)]; ok {
					t.Errorf("codes %d and %d look alike at %d px a cell", other, code, cell)
				}
				looks[string(img.Pix)] = c
			}
		}
	}
}

func TestAWallCoversExactlyItsStandingQuarters(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	for broken := range game.AllQuarters {
		land := game.RestoreTerrain(1, 1, []game.Tile{{Cell: maps.Brick, Broken: broken}}, 0)
		cell := square(0, 0, game.CellSize)
		pieces := p.Pieces(nil, Land{Terrain: land}, Upper, cell, game.CellSize, 0)
		for q := range 4 {
			covered := slices.ContainsFunc(pieces, func(piece Piece) bool { return piece.Dst.Overlaps(quarterOf(cell, q)) })
			if covered != (broken>>q&1 == 0) {
				t.Errorf("broken %04b: quarter %d is covered: %v", broken, q, covered)
			}
		}
	}
}

func TestATileSetDrawsItsCodesAndLeavesTheRest(t *testing.T) {
	sheet, m := sprite.Load(), maps.New(5, 1)
	copy(m.Cells, []maps.Cell{maps.Brick, maps.Water, maps.Grass, maps.LastDecor, maps.Steel})
	colors := []sprite.Color{sprite.Pink, sprite.Cyan, sprite.Purple, sprite.Yellow}
	tiles := map[maps.Cell]image.Image{maps.Entry: plain(8, sprite.Red)} // not a code that a tile set draws
	for i, side := range []int{1, 32, 40, 256} {
		tiles[m.Cells[i]] = plain(side, colors[i])
	}
	got, usual := NewPainter(sheet, tiles).Paint(m, 40), NewPainter(sheet, nil).Paint(m, 40)
	for i, want := range colors {
		if at := got.At(40*i+20, 20); at != color.RGBAModel.Convert(want) {
			t.Errorf("code %d is %v", m.Cells[i], at)
		}
	}
	if got.At(180, 20) != usual.At(180, 20) {
		t.Error("steel lost its built-in look")
	}
}

func TestAPartOfTheMapLooksAsItDoesInTheWhole(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	m, _ := maps.Builtin("outpost")
	whole := p.Paint(m, ArtSide)
	rapid.Check(t, func(t *rapid.T) {
		corner := rapid.IntRange(0, whole.Rect.Dx()-50)
		part := image.NewRGBA(square(corner.Draw(t, "x"), corner.Draw(t, "y"), 50))
		p.paint(part, Marked(m), ArtSide, nil)
		want := image.NewRGBA(part.Rect)
		draw.Draw(want, want.Rect, whole, want.Rect.Min, draw.Src)
		if !bytes.Equal(part.Pix, want.Pix) {
			t.Fatal("the part differs")
		}
	})
}

func TestTheSizeOfTheMapAddsNoPieces(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	count := func(side int) int {
		return len(p.Pieces(nil, Marked(maps.New(side, side)), Lower, image.Rect(0, 0, 760, 600), game.CellSize, 0))
	}
	if small, large := count(21), count(255); small != large || small < 19*15 {
		t.Errorf("%d pieces on 21×21, and %d on 255×255", small, large)
	}
}

func TestAnUpdatedOverviewEqualsAFreshOne(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	rapid.Check(t, func(t *rapid.T) {
		land := Marked(maps.New(20, 15))
		o := p.NewOverview(land, 4)
		before := *o.Image
		before.Pix = slices.Clone(before.Pix)
		for range rapid.IntRange(0, 8).Draw(t, "edits") {
			tile := game.Tile{Cell: maps.Cell(rapid.IntRange(1, 9).Draw(t, "cell")), Broken: game.Quarters(rapid.IntRange(0, 3).Draw(t, "broken"))}
			land.Apply(game.CellChange{Index: rapid.IntRange(0, 299).Draw(t, "index"), Tile: tile})
		}
		dirty := o.Update(land)
		draw.Draw(&before, dirty, o.Image, dirty.Min, draw.Src)
		if !bytes.Equal(before.Pix, p.NewOverview(land, 4).Image.Pix) {
			t.Fatal("copying the dirty part does not give the fresh picture")
		}
	})
}

func TestTheWildernessCoversAnyArea(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	area := image.Rect(-7, -100_013, 93, -99_900)
	covered := image.NewAlpha(area)
	for _, piece := range p.Wilderness(nil, maps.DesertBiome, area) {
		draw.Draw(covered, piece.Dst, image.Opaque, image.Point{}, draw.Src)
	}
	if !covered.Opaque() {
		t.Error("there is a gap")
	}
}

func TestACellWithASpriteOfItsNameNeedsNoCode(t *testing.T) {
	const object = maps.Cell(200)
	sheet, m := sprite.Load(), maps.New(5, 5)
	m.Cells[12] = object
	plain, named := NewPainter(sheet, nil), NewPainter(sheet, nil)
	named.objects[object] = sheet.Frames("item.life")
	for _, cell := range []int{2, 8, game.CellSize} { // on the minimap as in battle
		middle := 5 * cell / 2
		if plain.Paint(m, cell).At(middle, middle) == named.Paint(m, cell).At(middle, middle) {
			t.Errorf("at %d px a cell, it looks like the ground", cell)
		}
	}
}

func TestEachBiomeHasItsOwnGroundWallsWaterAndGrass(t *testing.T) {
	p := NewPainter(sprite.Load(), nil)
	for _, cell := range []int{4, ArtSide} { // in a thumbnail as in battle
		for _, kind := range []maps.Cell{maps.Ground, maps.Brick, maps.Steel, maps.Water, maps.Grass} {
			m, looks := maps.New(3, 3), map[string]bool{}
			m.Cells[4] = kind
			for _, m.Biome = range maps.Biomes() {
				img := p.Paint(m, cell)
				middle := image.NewRGBA(square(cell, cell, cell))
				draw.Draw(middle, middle.Rect, img, middle.Rect.Min, draw.Src)
				looks[string(middle.Pix)] = true
				if !img.Opaque() {
					t.Errorf("%s leaves a hole in the %v", kind.Name(), m.Biome)
				}
			}
			if len(looks) != len(maps.Biomes()) {
				t.Errorf("at %d px a cell, %s has %d looks", cell, kind.Name(), len(looks))
			}
		}
	}
}

func TestOnlyPartnerTeleportersLookAlike(t *testing.T) {
	p, m := NewPainter(sprite.Load(), nil), maps.New(5, 1)
	for i := range m.Cells {
		m.Cells[i] = maps.Teleporter
	}
	for _, cell := range []int{8, game.CellSize} {
		img := p.Paint(m, cell)
		for a := range 5 {
			for b := range a {
				if alike := img.At(a*cell+cell/3, cell/2) == img.At(b*cell+cell/3, cell/2); alike != (a+b == 4) {
					t.Errorf("at %d px a cell, teleporters %d and %d look alike: %v", cell, a, b, alike)
				}
			}
		}
	}
}
