package succession

import (
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"
)

var runs = flag.Uint64("runs", 30, "how many seeded runs of faults")

func oneOf(machines []*machine, names string) bool {
	return len(machines) == 1 && strings.Contains(names, machines[0].name)
}

func TestWhoHostsAfterASplit(t *testing.T) {
	for _, c := range []struct {
		players             []int // at A, which hosts, then at B and so on
		apart, hosts, asked string
	}{
		{[]int{1, 1, 1, 1, 1}, "B", "A", "B"},
		{[]int{1, 1, 1, 1, 1}, "BC", "A", "BC"},
		{[]int{1, 1, 1, 1, 1}, "A", "BCDE", "A"},
		{[]int{1, 1, 1, 1, 1}, "AB", "CDE", "A"},
		{[]int{1, 1, 1, 1}, "CD", "A", "CD"}, // a tie leaves the host where it is
		{[]int{1, 1}, "B", "A", "B"},
		{[]int{1, 4}, "B", "A", "B"},      // one machine's bad network, however many play at it
		{[]int{3, 1, 1}, "BC", "A", "BC"}, // players count, not machines
		{[]int{1, 1, 2, 1}, "CD", "CD", "A"},
		{[]int{0, 1}, "B", "A", "B"}, // a server
		{[]int{0, 1, 1}, "A", "BCDE", "A"},
	} {
		w := newWorld(t, 1, c.players...)
		w.split(c.apart)
		w.pass(10 * time.Second)
		if !oneOf(w.hosts(), c.hosts) || !oneOf(w.asked(), c.asked) {
			w.fail("%+v: %q host, and %q are asked", c, names(w.hosts()), names(w.asked()))
		}
		w.mend()
		if w.pass(5 * time.Second); !w.united() || !oneOf(w.hosts(), c.hosts) || len(w.asked()) > 0 {
			w.fail("%+v: they have not come together again", c)
		}
	}
}

func TestAHostThatWakesGivesWay(t *testing.T) {
	for _, players := range [][]int{{1, 1}, {4, 1}, {1, 1, 1}} {
		w := newWorld(t, 1, players...)
		w.machines[0].asleep = true
		w.pass(6 * time.Second)
		for _, m := range w.asked() {
			w.insist(m)
		}
		w.pass(time.Minute)
		w.mend()
		if w.pass(2 * time.Second); !w.united() || !oneOf(w.hosts(), "BC") {
			w.fail("with %v, %q host", players, names(w.hosts()))
		}
	}
}

func TestANewHostKeepsItsVotersWhicheverOfItsMessagesComesFirst(t *testing.T) {
	w := newWorld(t, 1, 1, 1, 1)
	w.kill(w.machines[0])
	for len(w.hosts()) == 0 {
		w.pass(step)
	}
	next := w.hosts()[0].candidate
	for _, m := range w.awake() {
		m.voter.Learn(next.site.ID, next.Roll())
		if m.voter.Decide(w.clock(m)); !m.voter.Answer(next.site.ID).Backs {
			w.fail("%s has withdrawn", m.name)
		}
	}
}

func TestAGuestCannotUnseatTheHostByLying(t *testing.T) {
	w := newWorld(t, 1, 1, 1, 1)
	host, liar := w.machines[0], w.machines[1]
	lie := liar.voter.Answer(host.candidate.site.ID)
	lie.Stamp += time.Hour
	lie.Term.Epoch, lie.Rival = 1<<32-1, Rival{Term: Term{Epoch: 9, Host: 99}, Played: time.Hour}
	host.candidate.Hear(liar.id, lie)
	if w.pass(time.Second); host.candidate.Role() != Hosting || host.candidate.Roll().Term.Epoch != 1 {
		w.fail("the host believed it")
	}
}

func TestNoFaultsMakeTwoHosts(t *testing.T) {
	for seed := range *runs {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			players := []int{1, 1 + int(seed%3), 1, 1, 2, 1}[:2+seed%5]
			w := newWorld(t, seed, players...)
			for range 10 {
				w.strike()
				w.pass(time.Duration(w.dice.IntN(5000)) * time.Millisecond)
			}
			w.mend()
			w.pass(15 * time.Second)
			if asked := w.asked(); len(asked) > 0 {
				w.insist(asked[0])
				w.pass(10 * time.Second)
			}
			if !w.united() && w.anyCanHost() {
				w.fail("they have not come together again")
			}
		})
	}
}

func (w *world) strike() {
	anyone := func() *machine { return w.machines[w.dice.IntN(len(w.machines))] }
	m := anyone()
	if hosts := w.hosts(); len(hosts) > 0 && w.dice.IntN(2) == 0 {
		m = hosts[0]
	}
	switch w.dice.IntN(8) {
	case 0:
		if len(w.awake()) > 1 && !m.dead {
			w.kill(m)
		}
	case 1:
		w.tell("%s sleeps", m.name)
		m.asleep = true
	case 2:
		w.split(m.name + anyone().name)
	case 3:
		for range 4 {
			from, to := anyone(), anyone()
			w.tell("nothing gets from %s to %s", from.name, to.name)
			w.cut[[2]*machine{from, to}] = from != to
		}
	case 4:
		w.loss = 0.6 * w.dice.Float64()
		w.tell("%.0f%% is lost", 100*w.loss)
	case 5:
		if m.candidate.Role() == Hosting && m.candidate.Successor() != 0 && !m.asleep {
			w.tell("%s hands over", m.name)
			m.candidate.Retire()
		}
	default:
		w.mend()
	}
}

// anyCanHost reports whether a machine is left that has the room, or is in line by the newest roll.
func (w *world) anyCanHost() bool {
	var newest Roll
	for _, m := range w.awake() {
		if newest.Term.Before(m.voter.Roll().Term) {
			newest = m.voter.Roll()
		}
	}
	for _, m := range w.awake() {
		for _, site := range append([]Site{newest.Host}, newest.Line...) {
			if site == m.candidate.Site() {
				return true
			}
		}
	}
	return false
}
