package host

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"tankwar/game"
	"tankwar/net/protocol"
)

// oldGuest speaks as a client of the first release does: it supports nothing.
type oldGuest struct {
	mu    sync.Mutex
	lines []string
}

func (p *gathering) oldGuest(first string) *oldGuest {
	g, conn := &oldGuest{}, (&wire{host: p.host}).Pipe()
	p.Cleanup(conn.Close)
	conn.SendLine([]byte(first))
	go func() {
		for line, err := conn.ReadLine(); err == nil; line, err = conn.ReadLine() {
			g.mu.Lock()
			g.lines = append(g.lines, string(line))
			g.mu.Unlock()
		}
	}()
	p.until("an answer", func() bool { return g.heard() != "" })
	p.wait(2 * tick)
	return g
}

const oldHello = `VK_CONN {"version":1,"names":["Old"]}`

func (g *oldGuest) heard() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return strings.Join(g.lines, "\n")
}

func TestAnOldClientIsToldToUpdateAndCanStillListTheRooms(t *testing.T) {
	for _, config := range []Config{{Setup: game.Setup{Mode: game.Survivor}}, {Setup: game.Setup{Mode: game.Teams}, Seats: 9}, {Seats: 5}} {
		inBubble(t, config, func(p *gathering) {
			if heard := p.oldGuest(oldHello).heard(); !strings.Contains(heard, `"outdated"`) || !strings.Contains(heard, "Update the game") {
				t.Errorf("joining, it heard %s", heard)
			}
			if heard := p.oldGuest("VK_ROOMS").heard(); strings.Contains(heard, `"mode":"survivor"`) || !strings.Contains(heard, "Update to play") {
				t.Errorf("listing, it heard %s", heard)
			}
			p.join("New")
		})
	}
}

func TestAnOldClientGetsARoomThatItCanPlayIn(t *testing.T) {
	inBubble(t, Config{Rooms: 2}, func(p *gathering) {
		leader := p.join("New")
		leader.Configure(protocol.Settings{Mode: game.Survivor})
		p.until("the change", func() bool { return leader.Lobby().Settings.Mode == game.Survivor })
		if heard := p.oldGuest(oldHello).heard(); !strings.Contains(heard, `"room":2`) {
			t.Errorf("it heard %s", heard)
		}
	})
}

func TestAnOldClientRulesOutWhatItCannotPlay(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		leader := p.join("New")
		leader.SetColour(leader.Me().ID, protocol.Colours)
		p.until("the colour", func() bool { return leader.Me().Colour == protocol.Colours })
		old := p.oldGuest(oldHello)
		if names := leader.Lobby().Lacking(game.Survivor.Needs(2)); !slices.Equal(names, []string{"Old"}) {
			t.Errorf("the lobby blames %v", names)
		}
		leader.Configure(protocol.Settings{Mode: game.Survivor})
		leader.Configure(protocol.Settings{Mode: game.Teams, Seats: 9})
		leader.SetColour(leader.Me().ID, protocol.Colours)
		for range 3 {
			if line := p.hears(leader, protocol.RuledOut); !strings.Contains(line.Text, "Old") {
				t.Errorf("the leader was told %q", line.Text)
			}
		}
		if heard := old.heard(); strings.Contains(heard, `"colour":8`) || strings.Contains(heard, `"mode":"survivor"`) {
			t.Errorf("it heard %s", heard)
		}
	})
}

func TestARoomGrowsOnlyAsFarAsItsOldestClientCanFollow(t *testing.T) {
	inBubble(t, Config{Grow: true}, func(p *gathering) {
		leader, others := p.join("Ann"), p.join("A", "B", "C", "D")
		others.Close()
		p.until("them to leave", func() bool { return len(leader.Lobby().Players) == 1 })
		p.oldGuest(oldHello)
		p.join("E", "F")
		if late := p.join("G"); !late.Me().Waiting || late.Lobby().Settings.Seats != 4 {
			t.Errorf("the fifth is %+v, in a room of %d seats", late.Me(), late.Lobby().Settings.Seats)
		}
	})
}

func TestARotationPassesOverWhatSomeoneCannotPlay(t *testing.T) {
	config := Config{Setup: game.Setup{Mode: game.Deathmatch}, Rotation: []game.Setup{{Mode: game.Survivor}, {Mode: game.Teams}}, StartAt: 2}
	inBubble(t, config, func(p *gathering) {
		p.oldGuest(oldHello)
		p.inRoom(func(r *room) {
			if r.rotate(); r.plan.Mode != game.Teams {
				t.Errorf("the next match is %v", r.plan.Mode)
			}
		})
	})
}

func TestOnlyAnOldClientIsSentCuesBesideTheEvents(t *testing.T) {
	inBubble(t, Config{}, func(p *gathering) {
		old, _ := p.oldGuest(oldHello), p.join("New")
		p.inRoom(func(r *room) {
			r.plan.Script = stage(t, "add, boss")
			r.load()
			r.begin()
			r.startStream(r.members[0])
			if r.members[1].peer.wantsCues {
				t.Error("the new client would be sent cues")
			}
		})
		p.until("the cue", func() bool { return strings.Contains(old.heard(), `VK_BLA1 {"sound":"boss"}`) })
	})
}
