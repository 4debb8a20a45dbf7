package host

import (
	"testing"
	"time"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
)

// These tests run in real time, since a bubble's clock stands still while anything waits for a lock.

// soloRooms starts a match in every room of a host, each for one player.
func soloRooms(t *testing.T, config Config) (*Host, []*client.Client) {
	h, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(h.Close)
	var players []*client.Client
	for _, r := range h.rooms {
		p := client.Local(h, client.Config{Room: r.number})
		p.SetReady(true)
		t.Cleanup(func() { p.Close(); <-p.Done() })
		players = append(players, p)
	}
	awaitTicks(t, 1, players...)
	return h, players
}

// awaitTicks waits until each player has seen so many more ticks.
func awaitTicks(t *testing.T, ticks uint32, players ...*client.Client) {
	t.Helper()
	seen := func(p *client.Client) uint32 {
		if p.Update(0); p.Match() == nil || p.Match().View == nil {
			return 0
		}
		return p.Match().View.Tick
	}
	goals := map[*client.Client]uint32{}
	for _, p := range players {
		goals[p] = seen(p) + ticks
	}
	for deadline := time.Now().Add(time.Minute); len(goals) > 0; time.Sleep(tick) {
		for _, p := range players {
			if seen(p) >= goals[p] {
				delete(goals, p)
			}
		}
		if time.Now().After(deadline) {
			t.Fatalf("%d rooms stand still", len(goals))
		}
	}
}

func TestABusyRoomHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	for _, side := range []int{maps.StandardSide, 2 * smallSide} {
		config := brawl(2)
		config.Rooms, config.Setup.Map = 2, maps.New(side, side)
		h, players := soloRooms(t, config)
		h.rooms[0].locked(func() { awaitTicks(t, 2*maxCatchUp, players[1]) })
		awaitTicks(t, 2*maxCatchUp, players...)
	}
}

// The race detector is this test's other half: rooms on different loops share one config.
func TestRoomsRunSideBySide(t *testing.T) {
	t.Parallel()
	shared, _ := maps.Builtin("divide")
	for _, config := range []Config{
		{Setup: game.Setup{Mode: game.Teams, Map: shared}},
		{Setup: game.Setup{Mode: game.Campaign}},
		{Party: 3},
	} {
		config.Rooms, config.StartAt = roomsPerLoop+2, 1
		h, players := soloRooms(t, config)
		awaitTicks(t, maxCatchUp, players...)
		s := h.Stats()
		equal(t, "rooms playing", s.RoomsPlaying, config.Rooms)
		equal(t, "panics", s.Panics, 0)
		h.Close()
	}
}
