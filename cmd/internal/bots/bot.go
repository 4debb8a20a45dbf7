package bots

import (
	"math/rand/v2"
	"net"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/discovery"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

// bot is one client and the driver of its tank.
type bot struct {
	*client.Client

	skill   game.Difficulty
	seed    uint64
	driver  *ai.Bot
	driving *client.Match   // the match that the driver was made for
	asked   *protocol.Lobby // that it last answered
	voted   bool            // on the ballot in hand

	standby   *host.Standby // nil unless it offers to host
	hosting   *host.Host    // that the room has come to
	announcer *discovery.Announcer

	snapshots int
	since     time.Time      // of the first
	before    client.Network // at that time
}

func (b *bot) play() {
	b.Update(b.keys())
	if lobby := b.Lobby(); lobby != b.asked {
		b.asked = lobby
		b.answer()
		b.announce()
	}
}

// announce lists the game on the LAN while this bot hosts it.
func (b *bot) announce() {
	if b.standby == nil {
		return
	}
	h, addr := b.standby.Host()
	if h == b.hosting {
		return
	}
	b.stopAnnouncing()
	if b.hosting = h; h == nil {
		return
	}
	if bound := addr.(*net.TCPAddr).AddrPort(); !bound.Addr().IsLoopback() {
		b.announcer, _ = discovery.Network{}.Announce(bound, h.Rooms) // the players in the room do not need it
	}
}

func (b *bot) stopAnnouncing() {
	if b.announcer != nil {
		b.announcer.Close()
		b.announcer = nil
	}
}

// answer votes if a party waits for that, and otherwise says that the bot is ready.
func (b *bot) answer() {
	party, me := b.Party(), b.Me()
	if party == nil || len(party.Ballot) == 0 {
		if b.voted = false; !me.Ready {
			b.SetReady(true)
		}
		return
	}
	if party.Chosen == 0 && !b.voted && !me.Watching {
		b.voted = true
		b.Vote(1 + rand.IntN(len(party.Ballot)))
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
