package screen

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/playtest"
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
