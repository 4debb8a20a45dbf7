package screen

import (
	"image"
	"image/draw"
	"testing"

	qr "github.com/piglig/go-qr"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/ui"
)

func TestTheInvitationsCodeDecodesAtItsSmallest(t *testing.T) {
	for _, link := range []string{"http://127.0.0.1:21442/", "http://198.18.200.200:21442/", "http://[2001:db8:1111:2222:3333:4444:5555:6666]:21442/"} {
		var l linkCode
		l.set(link)
		picture := image.NewRGBA(image.Rect(0, 0, codeSide, codeSide))
		l.draw(picture.Rect.Inset(2), func(r image.Rectangle, color sprite.Color) {
			draw.Draw(picture, r, image.NewUniform(color), image.Point{}, draw.Src)
		})
		if got, err := qr.Decode(picture); got != link {
			t.Errorf("the code of %s reads %q, %v", link, got, err)
		}
	}
}

// invitation is a screen with a room's invitation in one of two columns, and a link
// whether or not this build has the client for browsers.
type invitation struct{ *Room }

func (s invitation) Update(u *ui.UI) {
	u.Form(u.Header(""), 400, func(*image.Rectangle) {}, func(room *image.Rectangle) {
		s.inviteTo(u, room, "http://198.18.200.200:21442/")
	})
}

func TestTheInvitationAndItsLargeCodeSuitEveryWindow(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		m, p := atTitle(t, playtest.NewApp(t, language))
		room, err := m.Open(Hosting{Listen: "127.0.0.1:0"})
		if err != nil {
			t.Fatal(err)
		}
		defer room.Close()
		m.App.Push(invitation{room})
		p.CheckShapes(nil, "")
		p.Choose("invite.code")
		p.WaitText("menu.ok")
		p.CheckShapes(nil, "")
	})
}
