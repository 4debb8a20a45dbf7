package client_test

import (
	"fmt"
	"log"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
)

// drive is the whole of a bot's mind: it heads for the first other tank, and
// fires all the way.
func drive(view *game.View, seat int) game.Input {
	me := view.Tanks[seat]
	for slot, other := range view.Tanks {
		if slot == seat || other.Life != game.Alive {
			continue
		}
		switch to := other.Pos.Sub(me.Pos); {
		case to.X > game.TankRadius:
			return game.KeyRight | game.KeyFire
		case to.X < -game.TankRadius:
			return game.KeyLeft | game.KeyFire
		case to.Y < 0:
			return game.KeyUp | game.KeyFire
		default:
			return game.KeyDown | game.KeyFire
		}
	}
	return 0
}

// A bot of your own. To send it to a real game, leave out the host and dial that
// game's address.
func Example_bot() {
	h, err := host.New(host.Config{StartAt: 1, Setup: game.Setup{Mode: game.Deathmatch, TimeLimit: 1}})
	if err != nil {
		log.Fatal(err)
	}
	address, err := h.Listen("127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	defer h.Close()

	c := client.Dial(address.String(), client.Config{Names: []string{"Rambler"}})
	defer c.Close()
	c.SetReady(true)

	var keys game.Input
	for range time.Tick(time.Second / game.TicksPerSecond) {
		c.Update(keys)
		switch m := c.Match(); {
		case c.State() == client.Closed:
			fmt.Println(c.Err())
			return
		case m == nil || m.View == nil || len(m.Seats) == 0:
			// Nothing to drive yet.
		case m.Result != nil:
			fmt.Println(m.Roster[m.Seats[0]].Name, "has", m.Result.Outcome.Result)
			return
		default:
			keys = drive(m.View, m.Seats[0])
		}
	}
	// Output: Rambler has finished
}
