package host

import (
	"testing"

	"tankwar/game"
)

func TestSoloPlaysToAResult(t *testing.T) {
	inBubble(t, Config{}, func(p *party) {
		me := p.hostPlayer("Ada")
		me.AddBot(game.Hard)
		me.Start()
		p.untilPlaying(me)
		me.Match().Frame()
		result := p.untilResult(me)
		p.Log(result)
	})
}
