package host

import (
	"io"
	"log/slog"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/xtaci/kcp-go/v5.(*TimedSched).run"))
}

const tick = time.Second / game.TicksPerSecond

// gathering is a host and its guests. Waiting on it updates every guest once a tick.
type gathering struct {
	*testing.T

	host   *Host
	guests []*guest
}

// guest is a client, the keys that it holds, and the wire that it hangs on.
type guest struct {
	*client.Client

	keys []game.Input
	wire *wire
	read int // the Seq of the last line that hears found
}

// wire connects in memory with no more rights than the network gives, and can be cut.
type wire struct {
	host *Host

	mu   sync.Mutex
	down bool
	ours *link.Conn
}

func (w *wire) Pipe() *link.Conn {
	w.mu.Lock()
	defer w.mu.Unlock()
	ours, theirs := link.Pipe()
	if w.ours = ours; w.down {
		ours.Close()
	} else {
		w.host.workers.Go(func() { w.host.serve(&peer{conn: ours}) })
	}
	return theirs
}

func (w *wire) setDown(down bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.down = down; down {
		w.ours.Close()
	}
}

// inBubble runs a test on a clock that jumps ahead whenever everyone waits, so
// that minutes of play take moments.
func inBubble(t *testing.T, config Config, test func(p *gathering)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(newGathering(t, config)) })
}

func newGathering(t *testing.T, config Config) *gathering {
	t.Helper()
	if config.Setup.Seed == 0 {
		config.Setup.Seed = 1
	}
	h, err := New(config)
	if err != nil {
		t.Fatal(err)
	}
	p := &gathering{T: t, host: h}
	t.Cleanup(func() {
		for _, g := range p.guests {
			g.Close()
			<-g.Done()
		}
		h.Close()
	})
	return p
}

func (p *gathering) add(c *client.Client, w *wire) *guest {
	g := &guest{Client: c, wire: w}
	p.guests = append(p.guests, g)
	p.until("the answer to a hello", func() bool { return c.State() != client.Connecting })
	return g
}

// knock tries to join as someone on the network.
func (p *gathering) knock(config client.Config) *guest {
	p.Helper()
	w := &wire{host: p.host}
	return p.add(client.Local(w, config), w)
}

// join is knock for players who must get in.
func (p *gathering) join(names ...string) *guest {
	p.Helper()
	return p.admitted(p.knock(client.Config{Names: names}))
}

func (p *gathering) spectator() *guest {
	p.Helper()
	return p.admitted(p.knock(client.Config{Names: []string{"Eve"}, Watch: true}))
}

// hostPlayer joins as the player whose machine runs the host.
func (p *gathering) hostPlayer(names ...string) *guest {
	p.Helper()
	return p.admitted(p.add(client.Local(p.host, client.Config{Names: names}), nil))
}

func (p *gathering) admitted(g *guest) *guest {
	p.Helper()
	if g.State() != client.Connected {
		p.Fatalf("could not join: %v", g.Err())
	}
	p.wait(2 * tick)
	return g
}

func (p *gathering) step() {
	for _, g := range p.guests {
		g.Update(g.keys...)
	}
	time.Sleep(tick)
}

func (p *gathering) wait(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); {
		p.step()
	}
}

func (p *gathering) until(what string, done func() bool) {
	p.Helper()
	p.within(30*time.Second, what, done)
}

func (p *gathering) within(limit time.Duration, what string, done func() bool) {
	p.Helper()
	for end := time.Now().Add(limit); !done(); p.step() {
		if time.Now().After(end) {
			p.Fatalf("waited %v in vain for %s", limit, what)
		}
	}
}

// start readies everyone, has the leader start, and waits out the countdown.
func (p *gathering) start(leader *guest) {
	p.Helper()
	for _, g := range p.guests {
		g.SetReady(true)
	}
	p.until("everyone to be ready", func() bool {
		return leader.Match() != nil ||
			!slices.ContainsFunc(leader.Lobby().Players, func(p protocol.Player) bool { return !p.Ready && !p.Away })
	})
	leader.Start()
	p.untilPlaying(leader)
}

func (p *gathering) untilPlaying(g *guest) {
	p.Helper()
	p.until("play to begin", func() bool { m := g.Match(); return m != nil && m.View != nil && m.View.InPlay() })
}

func (p *gathering) untilResult(g *guest) *client.Result {
	p.Helper()
	p.within(10*time.Minute, "the result", func() bool { return g.Match() != nil && g.Match().Result != nil })
	return g.Match().Result
}

// hears waits for a line with the code to be added to the guest's log.
func (p *gathering) hears(g *guest, code protocol.Code) (line client.Line) {
	p.Helper()
	p.until(string("a line with the code "+code), func() bool {
		i := slices.IndexFunc(g.Log(), func(l client.Line) bool { return l.Code == code && l.Seq > g.read })
		if i >= 0 {
			line = g.Log()[i]
			g.read = line.Seq
		}
		return i >= 0
	})
	return line
}

func (p *gathering) endsWith(g *guest, code protocol.Code) {
	p.Helper()
	p.within(3*time.Minute, "the client to close", func() bool { return g.State() == client.Closed })
	if err := g.Err(); err == nil || err.Code != code || err.Text == "" {
		p.Fatalf("the client closed with %+v, want the code %s and a sentence", err, code)
	}
}

// inRoom looks into the first room.
func (p *gathering) inRoom(look func(r *room)) {
	p.host.rooms[0].locked(func() { look(p.host.rooms[0]) })
}

func (g *guest) tank() game.Tank { return g.Match().View.Tanks[g.Match().Seats[0]] }

func (g *guest) names() (names []string) {
	for _, p := range g.Lobby().Players {
		names = append(names, p.Name)
	}
	return names
}

func drawn(t testing.TB, text string) *maps.Map {
	t.Helper()
	m, err := maps.Decode([]byte(text), maps.Text)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// duel is a deathmatch on open ground that one kill decides, with the two starts
// facing each other.
func duel(t testing.TB) game.Setup {
	return game.Setup{Mode: game.Deathmatch, ScoreLimit: 1, TimeLimit: 60, Map: drawn(t, `name: Duel
...2...
.......
.......
.......
...1...`)}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func textLog(w io.Writer) *slog.Logger { return slog.New(slog.NewTextHandler(w, nil)) }
