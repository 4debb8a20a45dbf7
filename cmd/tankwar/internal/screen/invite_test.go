package screen

import (
	"image"
	"image/draw"
	"testing"

	qr "github.com/piglig/go-qr"

	"tankwar/assets/sprite"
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
