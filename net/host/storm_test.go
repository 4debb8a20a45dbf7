package host

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

var (
	storms     = flag.Uint64("storms", 4, "how many seeded runs of crashes, splits, loss and returns")
	firstStorm = flag.Uint64("first-storm", 1, "the seed of the first")
)

func TestStorms(t *testing.T) {
	t.Parallel()
	var changes, asked, stranded int
	for seed := *firstStorm; seed < *firstStorm+*storms; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			inCircle(t, seed, func(c *circle) {
				s := &storm{circle: c, ids: map[string]protocol.PlayerID{}}
				s.run()
				if changes += s.changes; c.insisted {
					asked++
				}
				if s.stranded {
					stranded++
				}
			})
		})
	}
	t.Logf("%d runs, %d changes of host; a player said to go on in %d, and had to look for the game in %d", *storms, changes, asked, stranded)
}

// storm is a match between two to five players, to which all sorts of things happen.
type storm struct {
	*circle
	ids      map[string]protocol.PlayerID
	seats    []protocol.PlayerID
	away     []*machine
	founders []*machine // the first run on each machine
	stranded bool       // a player has had to look for the game again

	host    *machine
	played  *ai.Runner // that host's
	changes int
}

func (s *storm) run() {
	s.host = s.circle.host(endless)
	s.gather(1 + s.dice.IntN(4))
	s.start()
	s.seats, s.founders = s.host.seats(), slices.Clone(s.machines)
	for _, m := range s.machines {
		s.ids[m.name] = m.Me().ID
	}
	s.watch(4 * time.Second)
	for range 5 {
		s.strike()
		s.watch([]time.Duration{100, 700, 3200, 6000}[s.dice.IntN(4)] * time.Millisecond)
	}
	s.calm()
	s.check()
}

func (s *storm) anyone() *machine { return s.machines[s.dice.IntN(len(s.machines))] }

func (s *storm) strike() {
	host := s.theHost()
	switch fault := s.dice.IntN(9); {
	case fault < 2 && s.canSpare(host):
		s.away = append(s.away, host)
		s.kill(host)
	case fault == 2 && s.canSpare(host):
		s.away = append(s.away, host)
		s.quit(host)
	case fault == 3:
		if m := s.anyone(); s.canSpare(m) {
			s.away = append(s.away, m)
			s.kill(m)
		}
	case fault == 4:
		s.split(host)
	case fault == 5:
		s.split(slices.DeleteFunc(slices.Clone(s.machines), func(*machine) bool { return s.dice.IntN(2) == 0 })...)
	case fault == 6:
		m, loss := s.anyone(), 0.3*s.dice.Float64()
		s.tell("%s loses %.0f%%", m.name, 100*loss)
		s.net.change(func() { m.nic.loss = loss })
	case len(s.away) > 0 && len(s.hosts()) == 1:
		s.bringBack()
	default:
		s.split()
	}
}

// canSpare reports whether a machine that has the match would be left without this one.
func (s *storm) canSpare(victim *machine) bool {
	hosts := s.hosts()
	if len(hosts) != 1 || victim.State() != client.Connected {
		return false
	}
	return victim != hosts[0] || slices.ContainsFunc(s.machines, func(m *machine) bool {
		return m != victim && m.standby.host != nil && s.knows(m, hosts[0])
	})
}

// knows reports whether a machine is in line, and has its host's newest roll.
func (s *storm) knows(m, host *machine) (knows bool) {
	roll, h := host.roll(), m.standby.host
	h.rooms[0].locked(func() {
		o := h.rooms[0].office
		knows = o != nil && o.Roll().Term == roll.Term && slices.Contains(roll.Line, o.Site())
	})
	return knows
}

func (s *storm) bringBack() {
	connected := true
	s.theHost().inRoom(func(r *room) { connected = r.player(s.ids[s.away[0].name]).member.peer != nil })
	if connected { // as far as the host can tell, and a kept token takes no seat from a connection
		return
	}
	back := s.comeBack(s.away[0])
	s.away = s.away[1:]
	for end := time.Now().Add(10 * time.Second); back.State() == client.Connecting && time.Now().Before(end); {
		s.watch(time.Second / circleRate)
	}
	if back.State() != client.Connected { // its host has just gone, so the player will look again
		s.away = append(s.away, back)
		s.quit(back)
	}
}

// watch lets time pass, and checks each change of host.
func (s *storm) watch(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
		s.step()
		if hosts := s.hosts(); len(hosts) == 1 {
			s.follow(hosts[0])
		}
	}
}

// follow checks that a successor has its predecessor's match, but for the last second that its own player saw.
func (s *storm) follow(host *machine) {
	var runner *ai.Runner
	var tick uint32
	host.inRoom(func(r *room) { runner, tick = r.match.runner, r.match.world.View().Tick })
	if s.played != nil && runner != s.played {
		s.changes++
		s.tell("%s hosts from about tick %d, and saw tick %d", host.name, tick, host.tick)
		if !s.insisted && host.nic.loss == 0 && s.host.nic.loss == 0 && host.tick > tick+game.TicksPerSecond {
			s.Errorf("%s lost more than a second", host.name)
		}
	}
	s.host, s.played = host, runner
}

// calm mends the net and brings everyone back. Whoever is still asked after a while says to go on.
func (s *storm) calm() {
	s.net.change(func() {
		for _, m := range s.machines {
			m.nic.loss = 0
		}
	})
	s.split()
	for waited := time.Second; ; waited += time.Second {
		s.watch(time.Second)
		switch asked := slices.IndexFunc(s.machines, func(m *machine) bool { return m.Succession().Asked }); {
		case waited > 90*time.Second:
			s.Fatal("the players never came together")
		case waited == 40*time.Second && !s.together(s.machines...) && len(s.hosts()) > 0:
			s.lookAgain()
		case asked >= 0 && waited > 10*time.Second:
			s.goOn(s.machines[asked])
		case !s.together(s.machines...):
		case len(s.away) == 0:
			return
		default:
			s.bringBack()
		}
	}
}

// lookAgain has those who are not with the latest host leave, to find it in the list of
// games. That is right only if a program on one side has been started since the other last heard.
func (s *storm) lookAgain() {
	s.stranded = true
	latest := slices.MaxFunc(s.hosts(), func(a, b *machine) int { return int(a.roll().Term.Epoch) - int(b.roll().Term.Epoch) })
	var with []*machine
	latest.inRoom(func(r *room) {
		with = slices.DeleteFunc(slices.Clone(s.machines), func(m *machine) bool { return r.player(s.ids[m.name]).member.away })
	})
	for _, m := range slices.Clone(s.machines) {
		if !slices.Contains(with, m) {
			if old := first(with, func(other *machine) bool { return slices.Contains(s.founders, other) }); old != nil && slices.Contains(s.founders, m) {
				s.Errorf("%s has not found %s", m.name, old.name)
			}
			s.away = append(s.away, m)
			s.kill(m)
		}
	}
}

// check compares the end with the beginning, and every player's view with the host's match.
func (s *storm) check() {
	s.host.Pause()
	s.watch(time.Second)
	s.host.inRoom(func(r *room) {
		m := r.match
		again, _ := ai.NewRunner(m.setup)
		if again.Follow(m.runner.Log(), m.world.View().Tick) != nil || again.World().Hash() != m.world.Hash() {
			s.Error("the match is not what all the keys from its start would have made")
		}
		if slices.ContainsFunc(m.runner.Log(), func(e ai.Entry) bool { return e.Handover }) {
			s.Error("a seat's score was started again")
		}
		for _, p := range s.machines {
			seen := p.Match()
			if p.Me().ID != s.ids[p.name] || !slices.Equal(p.seats(), s.seats) || !slices.Equal(seen.View.Seats, m.world.View().Seats) {
				s.Errorf("%s is %+v, and sees %v with %+v", p.name, p.Me(), p.seats(), seen.View.Seats)
			}
			if !slices.Equal(seen.Terrain.Tiles(), m.world.Terrain().Tiles()) || p.Network().Desyncs > 0 {
				s.Errorf("%s has had other terrain than the host", p.name)
			}
		}
	})
}
