package host

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

const hello = `VK_CONN {"version":1,"names":["Raw"]}`

// answerTo sends lines as they are, and returns the first error that comes back.
func (p *gathering) answerTo(lines ...string) protocol.Error {
	p.Helper()
	conn := (&wire{host: p.host}).Pipe()
	defer conn.Close()
	for _, line := range lines {
		conn.SendLine([]byte(line))
	}
	giveUp := time.AfterFunc(time.Second, conn.Close)
	defer giveUp.Stop()
	for {
		line, err := conn.ReadLine()
		if err != nil {
			return protocol.Error{}
		}
		if message, _ := protocol.ParseFromHost(line); message != nil {
			if refusal, ok := message.(*protocol.Error); ok {
				return *refusal
			}
		}
	}
}

func TestBadLinesGetAClearAnswer(t *testing.T) {
	for name, test := range map[string]struct {
		lines []string
		code  protocol.Code
		fatal bool
	}{
		"another version":     {[]string{`VK_CONN {"version":2,"names":["Raw"]}`}, protocol.WrongVersion, true},
		"no version":          {[]string{`VK_CONN`}, protocol.WrongVersion, true},
		"no hello":            {[]string{`VK_BEGI`}, protocol.BadMessage, true},
		"broken hello":        {[]string{`VK_CONN {`}, protocol.BadMessage, true},
		"no names":            {[]string{`VK_CONN {"version":1}`}, protocol.BadName, true},
		"five names":          {[]string{`VK_CONN {"version":1,"names":["a","b","c","d","e"]}`}, protocol.BadName, true},
		"a long name":         {[]string{`VK_CONN {"version":1,"names":["seventeen letters"]}`}, protocol.BadName, true},
		"a made-up token":     {[]string{`VK_CONN {"version":1,"names":["a"],"room":1,"rejoin":"AAAA"}`}, protocol.SeatExpired, true},
		"a long first line":   {[]string{"VK_CONN " + strings.Repeat(" ", 5000)}, protocol.BadMessage, true},
		"a long line":         {[]string{hello, "VK_CHAT " + strings.Repeat(" ", 200_000)}, protocol.BadMessage, true},
		"a flood":             {append([]string{hello}, slices.Repeat([]string{"VK_NOTHING"}, requestBurst+1)...), protocol.Flooding, true},
		"a second hello":      {[]string{hello, hello}, protocol.NotNow, false},
		"a broken request":    {[]string{hello, `VK_READY {"ready":"\u001b"}`}, protocol.BadMessage, false},
		"a damaged map":       {[]string{hello, `VK_SETUP {"map":{"width":5,"height":5,"cells":"AQ=="}}`}, protocol.BadMessage, false},
		"too high a colour":   {[]string{hello, `VK_PLAYER {"player":2,"colour":16}`}, protocol.BadMessage, false},
		"an unknown verb":     {[]string{"VK_SOON {}", hello, "VK_SOON {}"}, "", false},
		"a word of the host":  {[]string{hello, `VK_WINS {}`}, "", false},
		"a stray map receipt": {[]string{hello, `VK_MAP_LOADED {"match":99}`}, "", false},
		"a wrong map receipt": {[]string{hello, `VK_MAP_LOADED {"match":1,"checksum":1}`}, protocol.DamagedMap, true},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, brawl(2), func(p *gathering) {
				ada := p.join("Ada")
				p.start(ada)
				answer := p.answerTo(test.lines...)
				if answer.Code != test.code || answer.Fatal != test.fatal {
					t.Errorf("got %+v, want the code %q and fatal %v", answer, test.code, test.fatal)
				}
				before := ada.Match().View.Tick
				p.until("play to go on", func() bool { return ada.Match().View.Tick > before })
			})
		})
	}
}

func TestNamesReachTheLogClean(t *testing.T) {
	var log strings.Builder
	inBubble(t, Config{Log: textLog(&log)}, func(p *gathering) { p.join("A\u009b\u202e\x7f\x1bda") })
	if !strings.Contains(log.String(), "names=[Ada]") {
		t.Errorf("the log is:\n%s", &log)
	}
}

func TestAClientThatStopsReadingDelaysNobody(t *testing.T) {
	inBubble(t, brawl(2), func(p *gathering) {
		ada := p.join("Ada")
		deaf := (&wire{host: p.host}).Pipe()
		defer deaf.Close()
		deaf.SendLine([]byte(hello))
		p.until("it to join", func() bool { return len(ada.Lobby().Players) == 2 })
		ada.SetReady(true)
		p.within(loadTime+time.Second, "the match to start without it", func() bool { m := ada.Match(); return m != nil && m.View != nil })
		before := ada.Match().View.Tick
		p.wait(time.Minute)
		if ticks := ada.Match().View.Tick - before; ticks < 60*game.TicksPerSecond-1 {
			t.Errorf("a minute had %d ticks", ticks)
		}
	})
}

// Whatever anyone does in whatever order, a room stays in one piece.
func TestRandomVisitors(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			dice := rand.New(rand.NewPCG(seed, 0))
			var log strings.Builder
			config := Config{StartAt: dice.IntN(3), Grow: seed%2 == 1, Setup: game.Setup{Mode: game.Teams, TimeLimit: 1}, Log: textLog(&log)}
			inBubble(t, config, func(p *gathering) {
				for range 400 {
					p.doAnything(dice)
					p.wait(time.Duration(1+dice.IntN(3)*dice.IntN(30)) * tick)
					p.inRoom(func(r *room) {
						if problem := r.problem(); problem != "" || r.stats.Panics > 0 {
							t.Errorf("%s\n%s", problem, &log)
						}
					})
					if dice.IntN(8) == 0 {
						p.within(2*time.Second, "every client to agree with the room", p.agreed)
					}
					if t.Failed() {
						return
					}
				}
			})
		})
	}
}

func (p *gathering) doAnything(dice *rand.Rand) {
	p.guests = slices.DeleteFunc(p.guests, func(g *guest) bool {
		if err := g.Err(); err != nil && (err.Code == protocol.BadMessage || err.Code == protocol.DamagedMap) {
			p.Errorf("a client could not make sense of the host: %v", err)
		}
		return g.State() == client.Closed
	})
	if len(p.guests) == 0 || len(p.guests) < 6 && dice.IntN(6) == 0 {
		p.knock(client.Config{Names: make([]string, 1+dice.IntN(2)*dice.IntN(4)), Watch: dice.IntN(4) == 0})
		return
	}
	g := p.guests[dice.IntN(2)*dice.IntN(len(p.guests))] // the oldest leads, and can do most
	players := g.Lobby().Players
	someone := players[dice.IntN(len(players))].ID
	actions := []func(){
		g.Close, g.Start, g.Start, g.ToLobby, g.Pause, g.Resume,
		func() { g.wire.setDown(true) },
		func() { g.wire.setDown(false) },
		func() { g.wire.setDown(false) },
		func() { g.SetReady(true) },
		func() { g.SetReady(true) },
		func() { g.SetWatching(dice.IntN(2) == 0) },
		func() { g.SetTeam(someone, game.Team(dice.IntN(2))) },
		func() { g.SetColour(someone, protocol.Colour(dice.IntN(protocol.Colours))) },
		func() { g.AddBot(game.Easy) },
		func() { g.Kick(someone) },
		func() {
			modes := game.Modes()
			g.Configure(protocol.Settings{Mode: modes[dice.IntN(len(modes))], Seats: dice.IntN(9), TimeLimit: 1, Fill: dice.IntN(2) == 0})
		},
	}
	actions[dice.IntN(len(actions))]()
}

// agreed reports whether every client that is connected knows the room's phase and,
// in an undecided match, who has each tank and which are its own.
func (p *gathering) agreed() bool {
	agreed := true
	p.inRoom(func(r *room) {
		for _, g := range p.guests {
			if g.State() != client.Connected {
				continue
			}
			m := g.Match()
			if agreed = agreed && g.Lobby().Phase == r.phase && (m == nil) == (r.match == nil); !agreed || !r.contested() {
				continue
			}
			var seats []int
			for _, id := range g.Mine() {
				if mine := r.player(id); mine != nil && mine.Seat != game.NoSlot {
					seats = append(seats, mine.Seat)
				}
			}
			agreed = m.Result == nil && slices.Equal(m.Seats, seats) && (m.Pause == nil) == (r.match.pause == nil) &&
				slices.EqualFunc(m.Roster, r.match.roster, func(a protocol.Player, b *player) bool { return a.ID == b.ID })
		}
	})
	return agreed
}

// problem names the first of the room's invariants that does not hold.
func (r *room) problem() string {
	people := slices.DeleteFunc(slices.Clone(r.players), func(p *player) bool { return p.Bot })
	switch {
	case len(r.players) > r.plan.seats || r.watchers() > protocol.MaxWatchers:
		return "too many players"
	case len(people) != r.people():
		return "members and players disagree"
	case (r.match == nil) != (r.phase == protocol.InLobby):
		return "the match does not fit the phase"
	case r.leader != nil && !slices.Contains(r.members, r.leader):
		return "the leader has left"
	case r.phase == protocol.InLobby && r.startAt() > 0 && r.countReady() >= r.startAt(),
		r.phase == protocol.AtResults && r.allReady() && r.countReady() >= max(r.startAt(), 1):
		return "the room waits for nothing"
	case slices.ContainsFunc(r.members, func(m *member) bool {
		return m.waiting && (!m.watching || m.peer != nil && r.people()+len(m.players) <= r.capacity(""))
	}):
		return "someone waits for a seat that is there"
	case r.changed:
		return "a change has not been published"
	}
	for _, p := range r.everyone() {
		switch {
		case slices.Contains(r.players, p) && r.wearing(p.Colour) != p:
			return "a colour is shared"
		case p.Seat != game.NoSlot && (r.match == nil || r.match.roster[p.Seat] != p):
			return p.Name + " has a seat that is not theirs"
		case p.Seat != game.NoSlot && p.member != nil && p.member.seat() == game.NoSlot:
			return p.Name + " would get the keys of another"
		}
	}
	if r.contested() && slices.ContainsFunc(r.match.roster, func(p *player) bool { return !slices.Contains(r.players, p) }) {
		return "a tank has no driver"
	}
	return ""
}
