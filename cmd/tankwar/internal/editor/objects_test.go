package editor

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/maps"
)

func TestEveryCellOfThePaletteIsNamedAndExplained(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		texts := lang.New(language)
		for _, c := range newToolbox().palette() {
			if words := cellName(texts, c) + texts.T("editor.about."+cellKey(c)); strings.Contains(words, "editor.") || cellKey(c) == "reserved" {
				t.Errorf("%s: code %d is %q", language, c, words)
			}
		}
	}
}

func TestSymmetryTurnsBeltsRound(t *testing.T) {
	d := sit(t, "")
	d.s.tools.brush.Symmetry = draft.FourWay
	d.Choose("editor.cell.belt_east")
	d.Click(d.cell(0, 0))
	d.Choose("editor.cell.belt_north")
	d.Click(d.cell(1, 0))
	d.expect(0, 0, ">^.................^<")
	d.expect(0, 20, ">V.................V<")
}

func TestTeleportersArePairedAsAMatchPairsThem(t *testing.T) {
	m, err := maps.Decode([]byte("T....\n...T.\n..T..\n.T...\n....T\n"), maps.Text)
	if err != nil {
		t.Fatal(err)
	}
	want := [][2]maps.Point{{{X: 0, Y: 0}, {X: 4, Y: 4}}, {{X: 3, Y: 1}, {X: 1, Y: 3}}}
	if got := reviewOf(matchfiles.Files{Map: m}, waves.List{}).partners; !slices.Equal(got, want) {
		t.Errorf("the partners are %v", got)
	}
}

func TestTheBiomeIsAStepThatIsSavedAndBackedUp(t *testing.T) {
	path := put(t, filepath.Join(t.TempDir(), "a.txt"), smallMap)
	d := sit(t, path)
	d.Choose("editor.biome.title")
	d.control(ebiten.KeyR)
	d.Press(ebiten.KeyArrowRight)
	d.Choose("menu.ok")
	data, _ := draft.EncodeBackup(draft.Work{Map: d.s.doc.draft.Map()})
	if m, err := draft.DecodeBackup(data); err != nil || m.Map.Biome != maps.SnowBiome {
		t.Errorf("the backup holds %v, %v", m, err)
	}
	d.control(ebiten.KeyS)
	d.Wait("the save", func(playtest.Screen) bool { return strings.Contains(contents(path), "biome: snow") })
	d.saveAs("a.map")
	d.WaitText("editor.loses_biome")
	d.Back()
	if d.control(ebiten.KeyZ, ebiten.KeyZ); d.s.doc.draft.Map().Biome != maps.DesertBiome {
		t.Error("the biome cannot be undone")
	}
}
