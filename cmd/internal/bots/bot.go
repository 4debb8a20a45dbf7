package bots

import (
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// bot is one client and the driver of its tank.
type bot struct {
	*client.Client

	skill   game.Difficulty
	seed    uint64
	driver  *ai.Bot
	driving *client.Match   // the match that the driver was made for
	asked   *protocol.Lobby // in which it last said that it is ready

	snapshots int
	since     time.Time      // of the first
	before    client.Network // at that time
}

func (b *bot) play() {
	b.Update(b.keys())
	if lobby := b.Lobby(); lobby != b.asked && !b.Me().Ready {
		b.asked = lobby
		b.SetReady(true)
	}
}

func (b *bot) keys() game.Input {
	m := b.Match()
	if m == nil || m.View == nil || len(m.Seats) == 0 {
		return 0
	}
	if m != b.driving {
		b.driver, b.driving = ai.NewBot(m.Rules, m.Seats[0], b.skill, b.seed), m
	}
	return b.driver.Drive(m.View, m.Terrain)
}
