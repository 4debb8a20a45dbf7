package host

import (
	"slices"
	"sync"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// wallet is a client.TokenStore in memory.
type wallet struct {
	mu     sync.Mutex
	tokens []string
}

func (w *wallet) Tokens() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.tokens)
}

func (w *wallet) Keep(token string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tokens = slices.Insert(w.tokens, 0, token)
}

func bobWith(tokens client.TokenStore) client.Config {
	return client.Config{Names: []string{"Bob"}, Tokens: tokens}
}

func TestWhoGetsTheSeatOfACrashedGame(t *testing.T) {
	kept := &wallet{}
	for name, test := range map[string]struct {
		crashed, newcomer client.TokenStore
		gets              bool
	}{
		"the same token":                    {kept, kept, true},
		"the same name and another's store": {&wallet{}, &wallet{tokens: []string{"other"}}, false},
		"the same name and no store":        {&wallet{}, nil, false},
		"a store, where there was none":     {nil, &wallet{}, false},
		"no store on either side":           {nil, nil, true},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, brawl(3), func(p *gathering) {
				ada, bob := p.join("Ada"), p.admitted(p.knock(bobWith(test.crashed)))
				p.start(ada)
				bob.wire.setDown(true)
				p.hears(ada, protocol.Dropped)
				newcomer := p.admitted(p.knock(bobWith(test.newcomer)))
				equal(t, "the newcomer has the seat", newcomer.Me().ID == bob.Me().ID, test.gets)
				p.untilPlaying(newcomer)
			})
		})
	}
}

func TestWindowsThatShareAStoreKeepTheirOwnSeats(t *testing.T) {
	inBubble(t, Config{Rooms: 2, Seats: 4}, func(p *gathering) {
		config := bobWith(&wallet{})
		config.Room = 2
		older, newer := p.admitted(p.knock(config)), p.admitted(p.knock(config))
		equal(t, "the second window's name", newer.Me().Name, "Bob 2")
		older.wire.setDown(true)
		p.hears(newer, protocol.Dropped)
		config.Room = 0
		again := p.admitted(p.knock(config))
		equal(t, "the room", again.Lobby().Room, 2)
		equal(t, "the player", again.Me().ID, older.Me().ID)
		equal(t, "the second window", newer.State(), client.Connected)
	})
}

func TestABanOutlivesAnEmptyRoom(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		ada, bob := p.join("Ada"), p.join("Bob")
		ada.Kick(bob.Me().ID)
		p.endsWith(bob, protocol.Kicked)
		ada.Close()
		p.until("the room to empty", func() bool { return p.host.Rooms().Rooms[0].Players == 0 })
		p.endsWith(p.knock(client.Config{}), protocol.Kicked)
		p.wait(banTime)
		p.join("Bob")
	})
}

func TestABanAtASharedAddressKeepsOutOnlyTheKicked(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		config := bobWith(&wallet{})
		ada, bob := p.join("Ada"), p.admitted(p.knock(config))
		ada.Kick(bob.Me().ID)
		p.endsWith(bob, protocol.Kicked)
		p.endsWith(p.knock(config), protocol.Kicked)
		p.join("Cy")
	})
}

func TestATallyStaysWithWhoeverEarnedIt(t *testing.T) {
	inBubble(t, brawl(2), func(p *gathering) {
		ada := p.join("Ada")
		p.start(ada)
		p.within(5*time.Minute, "the bot to score", func() bool { return ada.Match().View.Seats[1].Score > 0 })
		equal(t, "the latecomer's seat", p.join("Bob").Me().Seat, 1)
		p.inRoom(func(r *room) {
			tally := r.match.world.Outcome().Seats[1]
			equal(t, "the latecomer's kills", tally.Kills[game.Player], 0)
			equal(t, "the latecomer's score", tally.Score, 0)
		})
	})
}
