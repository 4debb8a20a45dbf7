//go:build !js

package webpage_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// witness is a bot that joins as a desktop does, patrols, and watches the other tank.
type witness struct {
	mu     sync.Mutex
	client *client.Client
	other  game.Tank
	driven [4]int // px that the other tank has gone, by game.Direction
	fired  bool
}

func newWitness(t *testing.T, s *server) *witness {
	w := &witness{client: client.Dial(s.game, client.Config{Names: []string{"Desktop"}, Password: password})}
	w.client.SetReady(true)
	var running sync.WaitGroup
	running.Go(func() {
		defer w.client.Close()
		for ticks := time.Tick(time.Second / game.TicksPerSecond); t.Context().Err() == nil; <-ticks {
			w.tick()
		}
	})
	t.Cleanup(running.Wait)
	return w
}

func (w *witness) tick() {
	w.mu.Lock()
	defer w.mu.Unlock()
	m := w.client.Match()
	if m == nil || m.View == nil || len(m.Seats) == 0 {
		w.client.Update()
		return
	}
	now := m.View.Tanks[1-m.Seats[0]]
	if w.other.Life == game.Alive {
		w.driven[now.Facing] += max(now.Pos.Sub(w.other.Pos).Dot(now.Facing.Step(1)), 0)
	}
	w.other, w.fired = now, w.fired || now.Firing
	w.client.Update([]game.Input{game.KeyUp, game.KeyDown}[m.View.Tick/60%2])
}

// sees waits until the witness has seen something.
func (w *witness) sees(t *testing.T, what string, done func() bool) {
	t.Helper()
	eventually(t, what, func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		return done()
	})
}

// seesDriving waits until the other tank has gone half a cell that way, since the match began.
func (w *witness) seesDriving(t *testing.T, d game.Direction) {
	t.Helper()
	w.sees(t, "the browser's tank to drive", func() bool { return w.driven[d] >= game.CellSize/2 })
}

func (w *witness) hears(t *testing.T, name, text string) {
	t.Helper()
	w.sees(t, name+" to say "+text, func() bool {
		for _, line := range w.client.Log() {
			if line.Name == name && strings.Contains(line.Text, text) {
				return true
			}
		}
		return false
	})
}

func (w *witness) say(text string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.client.Say(text)
}

// seats waits until so many other people are in the room, none of them away, and returns their seats.
func (w *witness) seats(t *testing.T, people int) (seats map[protocol.PlayerID]int) {
	t.Helper()
	w.sees(t, "everyone to be there", func() bool {
		seats = map[protocol.PlayerID]int{}
		if w.client.Lobby() == nil {
			return false
		}
		for _, p := range w.client.Lobby().Players {
			if p.Away {
				return false
			}
			if !p.Bot && p.ID != w.client.Me().ID {
				seats[p.ID] = p.Seat
			}
		}
		return len(seats) == people
	})
	return seats
}
