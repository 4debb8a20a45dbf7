package replays

import (
	"bytes"
	"image/gif"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/store/storetest"
	"tankwar/game"
)

func TestAMarkedPartBecomesAGIF(t *testing.T) {
	page, v := storetest.NewPage(t), newViewer(t, "en", game.Classic)
	p := v.watch()
	p.playback.Seek(600)
	v.Press(ebiten.KeyG)
	p.playback.Seek(594) // either end may come first
	v.Press(ebiten.KeyG, ebiten.KeyEscape)
	v.WaitPage("replays")
	v.Wait("the download", func(s playtest.Screen) bool {
		display.Picture(t, v.app.Metrics().Screen, v.app.Paint)
		return s.Has(".gif")
	})
	for name, content := range page.Downloaded {
		got, err := gif.DecodeAll(strings.NewReader(content))
		if err != nil || len(got.Image) != 3 || len(got.Image[0].Palette) < 16 || bytes.Count(got.Image[1].Pix, []byte{0}) == len(got.Image[1].Pix) {
			t.Errorf("%s is not three pictures of a battle that moves (%v)", name, err)
		}
	}
	if len(page.Downloaded) != 1 {
		t.Errorf("%d downloads", len(page.Downloaded))
	}
}

func TestEveryHandMarksAndBackTakesTheMarkOff(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	for hand, mark := range map[playtest.Hand]func(){
		playtest.Keyboard: func() { v.Press(ebiten.KeyG) },
		playtest.Gamepad:  func() { v.Push(input.Start) },
		playtest.Mouse:    func() { v.Choose("clip.gif") },
	} {
		v.Hand = hand
		mark()
		if from, to := p.mark.span(1e6); !p.mark.set || to-from != clip.MostSeconds*game.TicksPerSecond {
			t.Errorf("hand %d marks %+v, from %v to %v", hand, p.mark, from, to)
		}
		if v.Back(); p.mark.set || v.Screen().Page != "replay" {
			t.Fatalf("going back leaves %+v on the page %s", p.mark, v.Screen().Page)
		}
	}
}

func TestAProjectorsControlsMakeWayUntilTheyAreWanted(t *testing.T) {
	v := newViewer(t, "en", game.Classic)
	p := v.watch()
	v.Press(ebiten.KeyM, ebiten.KeyM)
	v.Resize(input.Window{Width: 1920, Height: 1080, Fine: p.Projecting()})
	v.CheckLayout()
	v.Press(ebiten.KeySpace)
	for range 4 * game.TicksPerSecond {
		v.Touch()
	}
	if s := v.Screen(); !p.renderer.Options.Projector || len(s.Items) > 0 {
		t.Errorf("left alone, it shows %v", s)
	}
	v.Press(ebiten.KeyM)
	if v.WaitText("replays.timeline"); p.Projecting() || p.renderer.Options.WholeMap {
		t.Error("the key does not lead back to the camera that follows")
	}
}
