package screen

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

func TestTwoPressesOfEnterStartAMatchInEveryWindow(t *testing.T) {
	for _, shape := range playtest.Shapes() {
		quickly(t, "en", func(_ *testing.T, _ *Menus, p *playtest.Player) {
			p.Resize(shape.Window)
			p.Press(ebiten.KeyEnter, ebiten.KeyEnter)
			p.WaitPage("battle")
		})
	}
}

// offered returns the lobby of a host for what the solo form describes.
func offered(t *testing.T, m *Menus, p *playtest.Player) *protocol.Lobby {
	t.Helper()
	h, err := m.App.Top().(*solo).match().openHost("")
	if err != nil {
		t.Fatal(err)
	}
	defer h.Close()
	c := client.Local(h, client.Config{Names: []string{"Ada"}})
	defer c.Close()
	p.Wait("the lobby", func(playtest.Screen) bool {
		c.Update()
		return c.Lobby() != nil
	})
	return c.Lobby()
}

func TestTheRulesInTheFormAreThoseOfTheMatch(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		p.Choose("title.play")
		for _, mode := range game.Modes() {
			p.Choose("mode." + mode.String())
			if armed := offered(t, m, p).Armed; armed != mode.SuitsArsenal() || p.Screen().Has("All weapons") != armed {
				t.Errorf("%v has the arsenal: %v, and shows %v", mode, armed, p.Screen())
			}
			if mode.Strafes() {
				continue
			}
			for _, control := range []string{"rules.title", "rules.arsenal", "rules.mutator", "menu.done"} {
				p.Choose(control)
			}
			if l := offered(t, m, p); l.Armed == mode.SuitsArsenal() || l.Settings.Mutator != game.Mutators()[1] {
				t.Errorf("after changing its rules, %v offers %+v", mode, l)
			}
		}
	})
}

func TestAPartyStartsFromTheSoloForm(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		p.Choose("title.play")
		p.Choose("rules.party")
		p.Choose("rules.matches")
		if l := offered(t, m, p); l.Settings.Party != 10 || !l.Armed {
			t.Errorf("the host offers %+v", l)
		}
		p.Choose("lobby.start")
		p.WaitPage("battle")
	})
}

func TestASettingIsSavedWhileSettingsIsStillOpen(t *testing.T) {
	quickly(t, "en", func(_ *testing.T, m *Menus, p *playtest.Player) {
		p.Choose("options.title")
		p.Choose("options.shake")
		p.Focus("options.music")
		p.Press(ebiten.KeyArrowLeft)
		p.Wait("the file to have both changes", func(s playtest.Screen) bool {
			saved := app.New(m.App.Folders).Settings.Value
			return s.Page == "settings" && !saved.Display.Shake && saved.Sound.Music == 55
		})
	})
}

func TestEveryNameRowTakesAGamepadsTypingAndShowsTheOthers(t *testing.T) {
	quickly(t, "en", func(t *testing.T, m *Menus, p *playtest.Player) {
		p.Hand, m.Site = playtest.Gamepad, &Site{}
		want := ""
		for _, page := range []string{"options.title", "title.host", "title.join", "guest.join"} {
			p.Choose(page)
			p.Focus("options.name")
			p.Type("a")
			if want += "a"; m.App.Name() != want {
				t.Fatalf("after %s the name is %q, not %q", page, m.App.Name(), want)
			}
			p.Back()
		}
	})
}
