package match

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/game"
	"tankwar/net/host"
)

func TestOnlyASpectatorHasTheProjectorsView(t *testing.T) {
	for _, mode := range []game.Mode{game.Flags, game.Survivor, game.Horde, game.Raid} {
		_, _, seats := mode.Seats()
		inRoom(t, "en", host.Config{Setup: game.Setup{Mode: mode}, Seats: seats}, func(t *testing.T, v *visit) {
			c := v.screen.Client
			set := c.Lobby().Settings
			set.Fill = true
			c.Configure(set)
			c.SetWatching(true)
			v.until("the bots", func() bool { return c.Me().Watching })
			c.Start()
			v.WaitPage("battle")
			v.Back()
			v.Choose("projector.view")
			v.until("the projector's view", v.screen.Projecting)
			v.CheckShapes(&pictures, "projector-"+mode.String())
			v.Resize(input.Window{Width: 1920, Height: 1080, Fine: true})
			v.CheckLayout()

			c.SetWatching(false)
			v.until("a seat", func() bool { return len(v.screen.battle.Seats) > 0 })
			for range 3 {
				if v.Press(ebiten.KeyM); v.screen.Projecting() || v.screen.battle.renderer.Options.Projector {
					t.Errorf("a player in %v has the projector's view", mode)
				}
			}
		})
	}
}
