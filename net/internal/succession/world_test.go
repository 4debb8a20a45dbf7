package succession

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

const step = 50 * time.Millisecond

// world runs voters and candidates on virtual time, and is the same for a seed every
// time. Unlike a real network it can cut any path in one direction alone, and unlike
// the trials in package host it can put a machine to sleep.
type world struct {
	testing.TB
	dice     *rand.Rand
	now      time.Duration
	machines []*machine
	cut      map[[2]*machine]bool // from, to
	loss     float64
	mail     []letter
	lastID   ID
	insisted bool
	story    []string
}

type machine struct {
	name         string
	players      int
	offset       time.Duration // of its clock
	id           ID
	voter        *Voter
	candidate    *Candidate
	past         []*Candidate // that have retired
	asleep, dead bool
}

// letter is anything on its way. It waits for a machine that sleeps.
type letter struct {
	to      *machine
	at      time.Duration
	deliver func()
}

func newWorld(tb testing.TB, seed uint64, players ...int) *world {
	w := &world{TB: tb, dice: rand.New(rand.NewPCG(seed, 0)), now: time.Second, cut: map[[2]*machine]bool{}}
	for i, n := range players {
		m := &machine{name: string(rune('A' + i)), players: n, id: w.newID(), offset: time.Duration(w.dice.IntN(1000)) * time.Second}
		if site := (Site{ID: w.newID(), Voter: m.id}); i == 0 {
			m.candidate = NewHost(site)
		} else {
			m.candidate = NewStandby(site)
		}
		w.machines = append(w.machines, m)
		m.voter = NewVoter(w.machines[0].candidate.site.ID)
	}
	w.pass(4 * time.Second)
	return w
}

func (w *world) newID() ID {
	w.lastID++
	return w.lastID
}

func (w *world) tell(format string, args ...any) {
	w.story = append(w.story, fmt.Sprintf("%v: ", w.now)+fmt.Sprintf(format, args...))
}

func (w *world) fail(format string, args ...any) {
	w.Helper()
	for _, m := range w.machines {
		w.tell("%s (dead %v) is %s with %v, and follows %d", m.name, m.dead, m.candidate.role, m.candidate.roll, m.voter.Choice())
	}
	w.Fatalf(format+"\n%s", append(args, strings.Join(w.story, "\n"))...)
}

func (w *world) clock(m *machine) time.Duration { return w.now + m.offset }

// send may lose a message, or let a later one overtake it.
func (w *world) send(from, to *machine, deliver func()) {
	switch {
	case from == to:
		deliver()
	case !w.cut[[2]*machine{from, to}] && w.dice.Float64() >= w.loss:
		w.mail = append(w.mail, letter{to, w.now + time.Duration(w.dice.IntN(150))*time.Millisecond, deliver})
	}
}

func (w *world) awake() []*machine {
	return slices.DeleteFunc(slices.Clone(w.machines), func(m *machine) bool { return m.asleep || m.dead })
}

func (w *world) hosts() []*machine {
	return slices.DeleteFunc(w.awake(), func(m *machine) bool { return m.candidate.Role() != Hosting })
}

// pass lets time go by. At no moment may there be two hosts, unless a player has asked for that.
func (w *world) pass(d time.Duration) {
	w.Helper()
	for end := w.now + d; w.now < end; {
		w.now += step
		mail := w.mail
		w.mail = nil
		for _, l := range mail {
			if l.at > w.now || l.to.asleep {
				w.mail = append(w.mail, l)
			} else if !l.to.dead {
				l.deliver()
			}
		}
		for _, m := range w.awake() {
			m.voter.Decide(w.clock(m))
			m.candidate.Decide(w.clock(m))
			if w.now%Beat == 0 {
				w.beat(m)
			}
		}
		if hosts := w.hosts(); len(hosts) > 1 && !w.insisted {
			w.fail("%s and %s are both hosting", hosts[0].name, hosts[1].name)
		}
	}
}

// beat is a machine's chores. A host keeps the standbys that back it supplied.
func (w *world) beat(m *machine) {
	if m.candidate.Role() == Retired {
		m.past, m.candidate = append(m.past, m.candidate), NewStandby(Site{ID: w.newID(), Voter: m.id})
	}
	c := m.candidate
	members, proved := map[ID]int{}, []Site(nil)
	for _, other := range w.machines {
		members[other.id] = other.players
		if standby, played := other.candidate, c.Played(); c.Role() == Hosting && c.Backs(other.id) && standby.Role() == Standing {
			proved = append(proved, standby.Site())
			w.send(m, other, func() { standby.Copied(played) })
		}
	}
	c.Review(members, proved)
	for _, other := range w.machines {
		for _, c := range append(slices.Clone(m.past), c) {
			w.call(m, c, other)
		}
	}
}

func (w *world) call(from *machine, c *Candidate, to *machine) {
	id, call, roll := c.site.ID, c.Call(to.id), c.Roll()
	w.send(from, to, func() {
		to.voter.Learn(id, roll)
		to.voter.Hear(w.clock(to), id, call)
		to.voter.Decide(w.clock(to))
		answer, roll := to.voter.Answer(id), to.voter.Roll()
		w.send(to, from, func() {
			if answer.Wants || from == to {
				c.Learn(roll)
			}
			c.Hear(to.id, answer)
		})
	})
}

// kill ends a program. Those who can hear its machine see its links close, and find its port shut.
func (w *world) kill(m *machine) {
	w.tell("%s is killed", m.name)
	m.dead = true
	w.mail = slices.DeleteFunc(w.mail, func(l letter) bool { return l.to == m })
	for _, other := range w.machines {
		if id := m.candidate.site.ID; !w.cut[[2]*machine{m, other}] {
			w.mail = append(w.mail, letter{other, w.now + 150*time.Millisecond, func() {
				other.candidate.Lose(m.id)
				other.voter.Lose(w.clock(other), id, true)
				if !w.cut[[2]*machine{other, m}] {
					other.voter.Refused(w.clock(other), id)
				}
			}})
		}
	}
}

// split cuts the machines whose names are given off from the others.
func (w *world) split(names string) {
	w.tell("%q are cut off", names)
	for _, a := range w.machines {
		for _, b := range w.machines {
			w.cut[[2]*machine{a, b}] = strings.Contains(names, a.name) != strings.Contains(names, b.name)
		}
	}
}

func (w *world) mend() {
	w.tell("all is mended")
	maps.DeleteFunc(w.cut, func([2]*machine, bool) bool { return true })
	w.loss = 0
	for _, m := range w.machines {
		m.asleep = false
	}
}

func (w *world) insist(m *machine) {
	w.tell("%s insists", m.name)
	w.insisted = true
	m.voter.Insist()
}

func names(machines []*machine) (all string) {
	for _, m := range machines {
		all += m.name
	}
	return all
}

func (w *world) asked() []*machine {
	return slices.DeleteFunc(w.awake(), func(m *machine) bool { return !m.voter.Asked() })
}

// united reports whether there is one host, and everyone backs it.
func (w *world) united() bool {
	hosts := w.hosts()
	return len(hosts) == 1 && !slices.ContainsFunc(w.awake(), func(m *machine) bool {
		return !hosts[0].candidate.Backs(m.id) || m.voter.Host() != hosts[0].candidate.site.ID
	})
}
