package setup

import (
	"image"
	"testing"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/store/storetest"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

type blank struct{}

func (blank) Update(u *ui.UI) { u.Page("blank") }

// choose opens the chooser, and returns where the choice will be put.
func choose(t *testing.T, language string, mode game.Mode) (*playtest.Player, *chooser, *Choice) {
	a, chosen := playtest.NewApp(t, language), new(Choice)
	s := NewChooser(a, mode, mode.DefaultMap(), func(c Choice) { *chosen = c })
	a.Push(blank{})
	a.Push(s)
	return playtest.Inside(t, a), s.(*chooser), chosen
}

func TestEveryMapOfTheChooserSuitsEveryWindow(t *testing.T) {
	storetest.NewPage(t)
	for _, language := range []string{"en", "zh-Hans"} {
		for _, mode := range []game.Mode{game.Classic, game.Teams, game.Bases} {
			p, s, _ := choose(t, language, mode)
			p.Wait("the picture", func(playtest.Screen) bool { return s.preview.picture != nil })
			p.CheckShapes(&display, language+"-chooser-"+mode.String())
			for _, shape := range playtest.Shapes() {
				p.Resize(shape.Window)
				for s.list.Selected = 0; s.list.Selected < len(s.entries)-1; p.CheckLayout() {
					p.Arrow(input.Down)
				}
			}
		}
	}
}

func TestAFingerSeesAMapBeforeItTakesIt(t *testing.T) {
	p, s, chosen := choose(t, "en", game.Deathmatch)
	p.Hand = playtest.Mouse
	p.Resize(playtest.Shapes()[0].Window)
	list, _ := p.Screen().Control("maps")
	p.Drag(list.Rect.Max.Sub(image.Pt(100, 10)), list.Rect.Min.Add(image.Pt(100, 10)))
	p.Click(list.Rect.Min.Add(image.Pt(100, 100)))
	seen := s.entries[s.list.Selected].Map
	if chosen.Map != nil || s.list.Selected < 3 {
		t.Fatalf("a drag and a tap lead to row %d, and choose %v", s.list.Selected, chosen.Map)
	}
	if p.Choose("menu.select"); chosen.Map != seen {
		t.Errorf("chose %v", chosen.Map)
	}
}

func TestAnImportedMapIsListedOnceAndBringsItsScript(t *testing.T) {
	storetest.NewPage(t).Picked = map[string]string{"fort.txt": "X....\n.....\n.....\n.....\n1.E..\n", "fort.stage": "add, scout, 60\n"}
	p, s, chosen := choose(t, "en", game.Classic)
	p.Hand = playtest.Mouse
	before := len(s.entries)
	for range 2 {
		s.list.Selected = 0
		p.Choose("files.import")
		p.Wait("the map", func(playtest.Screen) bool { return s.list.Selected == 1 })
	}
	if p.Pick("maps", "fort"); chosen.Script == nil || len(s.entries) != before+1 {
		t.Errorf("chose %+v of %d maps, where there were %d", chosen, len(s.entries), before)
	}
}
