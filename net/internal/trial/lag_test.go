package trial

import (
	"context"
	"fmt"
	"net"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/host"
)

// The tests in this file run a real host and real clients on a virtual clock.

// delayed returns the ends of a stream that delivers everything late by half a round trip.
func delayed(roundTrip time.Duration) (near, far net.Conn) {
	near, nearInside := net.Pipe()
	far, farInside := net.Pipe()
	carry := func(from, to net.Conn) {
		type parcel struct {
			data []byte
			due  time.Time
		}
		parcels := make(chan parcel, 1024)
		go func() {
			defer to.Close()
			for p := range parcels {
				time.Sleep(time.Until(p.due))
				_, _ = to.Write(p.data)
			}
		}()
		defer close(parcels)
		for buffer := make([]byte, 4096); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			parcels <- parcel{slices.Clone(buffer[:n]), time.Now().Add(roundTrip / 2)}
		}
	}
	go carry(nearInside, farInside)
	go carry(farInside, nearInside)
	return near, far
}

// unreached is a listener to which nobody connects.
type unreached chan struct{}

func (u unreached) Accept() (net.Conn, error) { <-u; return nil, net.ErrClosed }
func (u unreached) Close() error              { close(u); return nil }
func (unreached) Addr() net.Addr              { return new(net.TCPAddr) }

// viewer is a client that looks at the picture, as a person does.
type viewer struct {
	*client.Client
	client.Frame
}

// pair is two viewers in one match. Each has the seat of its index.
type pair [2]*viewer

// meet starts a match for two, and returns once both have a picture.
func meet(t *testing.T, config host.Config, roundTrips [2]time.Duration) (p pair) {
	config.Seats, config.StartAt = 2, 2
	h := must(host.New(config))
	if err := h.Serve(make(unreached)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		h.Close()
		time.Sleep(time.Minute) // for what is still in the streams
	})
	for i, roundTrip := range roundTrips {
		c := client.Dial("", client.Config{Dial: func(context.Context) (net.Conn, error) {
			near, far := delayed(roundTrip)
			go h.ServeConn(far)
			return near, nil
		}})
		t.Cleanup(c.Close)
		c.SetReady(true)
		for p[i] = (&viewer{Client: c}); c.State() == client.Connecting; time.Sleep(tick) {
			c.Update()
		}
	}
	time.Sleep(tick / 3) // out of step with the host
	for p[0].View == nil || p[1].View == nil {
		p.frame(t, 0, 0)
	}
	return p
}

// frame passes one tick, in which the players hold these keys.
func (p pair) frame(t *testing.T, keys ...game.Input) {
	time.Sleep(tick)
	for i, v := range p {
		if v.Update(keys[i]); v.State() == client.Closed {
			t.Fatal(v.Err())
		}
		if m := v.Match(); m != nil {
			v.Frame = m.Frame()
		}
	}
}

// shot is what came of one shell.
type shot struct {
	hit      bool
	drawnHit bool // the shooter's picture showed it touch the target
	shownIn  int  // frames after the key
	longest  int  // px that it moved between two frames
}

// shootAcross fires one shell at a tank that crosses four cells away. The player
// leads it by the picture, and is wrong by so many px.
func shootAcross(t *testing.T, roundTrip time.Duration, compensate bool, wrongBy int) (s shot) {
	const row, flightTicks, speed = 12, 24, 2
	ground := maps.New(9, 21)
	ground.Set(maps.Point{X: 1, Y: row}, maps.FirstStart)
	ground.Set(maps.Point{X: 5, Y: 1}, maps.FirstStart+1)
	synctest.Test(t, func(t *testing.T) {
		setup := game.Setup{Mode: game.Deathmatch, Map: ground, Seed: seed}
		p := meet(t, host.Config{Setup: setup, NoLagCompensation: !compensate}, [2]time.Duration{roundTrip, 0})
		shooter := p[0]
		for !shooter.View.InPlay() {
			p.frame(t, 0, 0)
		}
		p.frame(t, game.KeyRight, 0)
		for shooter.View.Tanks[1].Pos.Y+flightTicks*speed+wrongBy < shooter.View.Tanks[0].Pos.Y {
			p.frame(t, 0, game.KeyDown)
		}
		p.frame(t, game.KeyFire, game.KeyDown)
		s.shownIn = -1
		for frame, last := 0, 0; frame < game.TicksPerSecond; frame++ {
			target := &shooter.View.Tanks[1]
			for _, shell := range shooter.View.Shots {
				if shell.State == game.NoShot {
					continue
				}
				if s.shownIn < 0 {
					s.shownIn, last = frame, shell.Pos.X
				}
				s.longest, last = max(s.longest, shell.Pos.X-last, last-shell.Pos.X), shell.Pos.X
				s.drawnHit = s.drawnHit || shell.State == game.Burst || shell.Pos.Within(target.Pos, game.TankRadius)
			}
			s.hit = s.hit || target.HP < target.MaxHP
			p.frame(t, 0, game.KeyDown)
		}
	})
	return s
}

func TestShotsLandWhereTheyWereAimed(t *testing.T) {
	for _, c := range []struct {
		roundTrip   time.Duration
		compensate  bool
		least, most int // percent
	}{
		{0, true, 100, 100}, {150 * ms, true, 90, 100}, {300 * ms, true, 50, 100},
		{0, false, 100, 100}, {150 * ms, false, 0, 80}, {300 * ms, false, 0, 25},
	} {
		hits, shots := 0, 0
		for wrongBy := -20; wrongBy <= 20; wrongBy += pick(10, 1) {
			s := shootAcross(t, c.roundTrip, c.compensate, wrongBy)
			if shots++; s.hit {
				hits++
			}
			if s.drawnHit != s.hit || c.compensate && (s.shownIn != 0 || s.longest > 12) {
				t.Errorf("round trip %v, compensation %v, wrong by %d px: %+v", c.roundTrip, c.compensate, wrongBy, s)
			}
		}
		t.Logf("round trip %v, compensation %v: %d hits of %d", c.roundTrip, c.compensate, hits, shots)
		if 100*hits < c.least*shots || 100*hits > c.most*shots {
			t.Errorf("want %d%% to %d%%", c.least, c.most)
		}
	}
}

// duel plays equal bots against each other by the picture, to the first kill. It
// returns 1 if the one with 150 ms made it, -1 if the other did, and 0 for a draw.
func duel(t *testing.T, number uint64, skill game.Difficulty, compensate bool) (lead int) {
	synctest.Test(t, func(t *testing.T) {
		slow, roundTrips := number%2, [2]time.Duration{}
		roundTrips[slow] = 150 * ms
		// On one map, bots would open every duel in much the same way. Each is played from both sides.
		ground := must(maps.Generate(maps.Recipe{Seed: number / 2, Style: maps.Styles()[int(number/2)%len(maps.Styles())], Purpose: maps.Arena}))
		setup := game.Setup{Mode: game.Deathmatch, Map: ground, Seed: number + 1, TimeLimit: 120}
		p := meet(t, host.Config{Setup: setup, NoLagCompensation: !compensate}, roundTrips)
		var bots [2]*ai.Bot
		for seat := range bots {
			bots[seat] = ai.NewBot(p[seat].Match().Rules, seat, skill, number)
		}
		// Shells that are under way at the first kill may still make it a draw.
		for since := 0; since < game.TicksPerSecond && p[0].View.Result == game.Running; {
			p.frame(t, bots[0].Drive(p[0].View, p[0].Terrain), bots[1].Drive(p[1].View, p[1].Terrain))
			if p[0].View.Seats[0].Score+p[0].View.Seats[1].Score > 0 {
				since++
			}
		}
		lead = p[0].View.Seats[slow].Score - p[0].View.Seats[1-slow].Score
	})
	return lead
}

func TestLagDecidesFewDuels(t *testing.T) {
	if !*full {
		t.Skip("it takes hundreds of duels to tell: run with -full")
	}
	for _, compensate := range []bool{true, false} {
		for _, skill := range []game.Difficulty{game.Normal, game.Hard} {
			t.Run(fmt.Sprint(skill, " compensation ", compensate), func(t *testing.T) {
				leads := map[int]int{}
				for number := range uint64(400) {
					leads[duel(t, number, skill, compensate)]++
				}
				won, decided := leads[1], leads[1]+leads[-1]
				t.Logf("the bot with 150 ms won %d of %d", won, decided)
				if compensate && (100*won < 40*decided || 100*won > 55*decided) {
					t.Error("want 40% to 55%")
				}
			})
		}
	}
}

// A trigger that is held fires as the host allows, which the picture must foresee.
func TestHeldFireShowsEachShellOnce(t *testing.T) {
	for _, roundTrip := range []time.Duration{0, 150 * ms} {
		for _, wall := range []int{2, 4, 8} {
			ground := maps.New(9, 9)
			ground.Set(maps.Point{X: 1, Y: 1}, maps.FirstStart)
			ground.Set(maps.Point{X: 1, Y: 7}, maps.FirstStart+1)
			ground.Set(maps.Point{X: wall, Y: 1}, maps.Steel)
			synctest.Test(t, func(t *testing.T) {
				p := meet(t, host.Config{Setup: game.Setup{Mode: game.Deathmatch, Map: ground, Seed: seed}}, [2]time.Duration{roundTrip, 0})
				for !p[0].View.InPlay() {
					p.frame(t, 0, 0)
				}
				p.frame(t, game.KeyRight, 0)
				var sparks [2]int // in each player's picture
				for frame := range 260 {
					before := [2][]game.Shot{slices.Clone(p[0].View.Shots), slices.Clone(p[1].View.Shots)}
					if frame < 190 {
						p.frame(t, game.KeyFire, 0)
					} else {
						p.frame(t, 0, 0)
					}
					for i, v := range p {
						for slot, shell := range v.View.Shots {
							if shell.State == game.Ricochet && before[i][slot].State != game.Ricochet {
								sparks[i]++
							}
						}
					}
				}
				if sparks[0] != sparks[1] || sparks[0] == 0 {
					t.Errorf("round trip %v, wall in column %d: the shooter saw %d shells end, and the other %d", roundTrip, wall, sparks[0], sparks[1])
				}
			})
		}
	}
}
