package match

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/net/host"
)

// atMoment runs a test once the player has won a match by a kill, with the fire key still down.
func atMoment(t *testing.T, language string, test func(*testing.T, *visit)) {
	t.Helper()
	const path = "../../testdata/range.txt"
	m, err := maps.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	s, err := script.Beside(path)
	if err != nil {
		t.Fatal(err)
	}
	inRoom(t, language, host.Config{Setup: game.Setup{Map: m, Script: s, Seed: 1}, Seats: 1}, func(t *testing.T, v *visit) {
		v.start()
		v.Hold(ebiten.KeySpace)
		v.WaitPage("moment")
		test(t, v)
	})
}

func TestTheDecidingMomentSaysWhoDidWhatAndOutlastsTheFireKey(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		atMoment(t, language, func(t *testing.T, v *visit) {
			v.WaitText("clip.deciding")
			v.WaitText(v.Lang.T("clip.killed", "Name", "Wilhelmina the 3", "Target", ""))
			frames := 0
			v.Wait("the results", func(s playtest.Screen) bool {
				if frames++; frames == 2*game.TicksPerSecond {
					v.CheckShapes(&pictures, "moment-"+language)
					v.Release(ebiten.KeySpace)
					v.Press(ebiten.KeySpace)
					v.Push(input.A)
				}
				return s.Page == "results"
			})
			if frames < 3*game.TicksPerSecond {
				t.Errorf("the moment lasted %d frames", frames)
			}
		})
	}
}

func TestTheDecidingMomentGivesWay(t *testing.T) {
	for name, act := range map[string]func(*visit){
		"Escape":         func(v *visit) { v.Press(ebiten.KeyEscape) },
		"a gamepad":      func(v *visit) { v.Push(input.B) },
		"the next match": func(v *visit) { v.screen.Client.ToLobby(); v.screen.Client.Start() },
		"a finger": func(v *visit) {
			v.onPhone()
			v.Touch(v.screen.App.Metrics().Safe.Min)
			v.Touch()
			v.until("the thumbs to rest", func() bool { return v.screen.moment.grace >= 50 })
			v.Choose("clip.skip")
		},
	} {
		atMoment(t, "en", func(t *testing.T, v *visit) {
			moment := v.screen.moment.moment
			v.Release(ebiten.KeySpace)
			act(v)
			v.Wait("another page", func(s playtest.Screen) bool { return s.Page != "moment" })
			if moment.Over() {
				t.Errorf("%s did not cut the moment short", name)
			}
		})
	}
}
