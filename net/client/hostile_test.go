package client

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
	"tankwar/net/replay"
)

func classic(tb testing.TB) *ai.Match {
	m, err := ai.NewMatch(game.Setup{Teams: make([]game.Team, 2), Seed: 1}, game.Normal, game.Normal)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// opening returns what an honest host says, up to the start of a match.
func opening(tb testing.TB) string {
	world := classic(tb).World
	players := []protocol.Player{{ID: 1, Name: "Ada"}, {ID: 2, Name: "Bob", Colour: 1, Seat: 1}}
	var lines []byte
	for _, message := range []protocol.Message{
		&protocol.Welcome{Version: protocol.Version, Room: 1, Players: []protocol.PlayerID{1}, SnapshotRate: 60},
		&protocol.Lobby{Phase: protocol.Playing, Players: players},
		&protocol.Match{Rules: *world.Rules(), Map: *protocol.PackMap(world.Map()), Roster: players},
		&protocol.Begin{},
	} {
		lines = append(append(lines, protocol.Marshal(message)...), '\n')
	}
	return string(lines)
}

// recite plays a host that says its lines, and then listens until the client goes.
func recite(conn *link.Conn, lines string) {
	defer conn.Close()
	conn.Admit()
	for line := range strings.Lines(lines) {
		conn.SendLine([]byte(line))
	}
	for {
		if _, err := conn.ReadLine(); err != nil {
			return
		}
	}
}

// reciter is a host in memory that has only its lines.
type reciter struct {
	lines string
	conns chan *link.Conn
}

func newReciter(lines string) reciter { return reciter{lines, make(chan *link.Conn, 16)} }

func (r reciter) Pipe() *link.Conn {
	ours, theirs := link.Pipe()
	r.conns <- ours
	go recite(ours, r.lines)
	return theirs
}

func TestAHostThatMakesNoSenseIsLeft(t *testing.T) {
	honest := opening(t)
	for name, test := range map[string]struct {
		lines string
		code  protocol.Code
	}{
		"another version":     {strings.Replace(honest, `"version":1`, `"version":2`, 1), protocol.WrongVersion},
		"no welcome":          {"VK_BEGI\n", protocol.NotAHost},
		"a damaged map":       {strings.Replace(honest, `"checksum":`, `"checksum":1,"was":`, 1), protocol.DamagedMap},
		"endless slots":       {strings.Replace(honest, `"enemy_slots":`, `"enemy_slots":99999999`, 1), protocol.BadMessage},
		"broken JSON":         {honest + "VK_CHAT {\n", protocol.BadMessage},
		"a result for one":    {honest + `VK_WINS {"outcome":{"result":"won","seats":[{}]}}`, protocol.BadMessage},
		"an error of its own": {honest + `VK_ERROR {"code":"lunch","text":"Back soon.","fatal":true}`, "lunch"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { endsWith(t, Local(newReciter(test.lines), Config{}), test.code) })
		})
	}
}

func TestAHostNamesNoFile(t *testing.T) {
	folder := t.TempDir()
	store := replay.Store{Dir: filepath.Join(folder, "a", "replays")}
	synctest.Test(t, func(t *testing.T) {
		lines := strings.NewReplacer("Outpost", "../../x", "Ada", "../y").Replace(opening(t))
		h := newReciter(lines)
		c := Local(h, Config{Replays: &store})
		updateUntil(t, c, "the match", func() bool { return c.Match() != nil })
		(<-h.conns).SendState(protocol.AppendSnapshot(nil, protocol.Ack{}, c.match.codec.AppendView(nil, classic(t).World.View())))
		updateUntil(t, c, "a view", func() bool { return c.Match().View != nil })
		c.Close()
		<-c.Done()
	})
	var files []string
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	})
	if err != nil || len(files) != 1 || filepath.Dir(files[0]) != store.Dir {
		t.Errorf("got the files %v, %v, want one in %s", files, err, store.Dir)
	}
}

func TestWhatWaitsForUpdateIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newReciter(opening(t) + strings.Repeat(`VK_CHAT {"text":"again"}`+"\n", 3*maxLog))
		c := Local(h, Config{})
		updateUntil(t, c, "the chat", func() bool { log := c.Log(); return len(log) > 0 && log[len(log)-1].Seq == 3*maxLog })
		if len(c.Log()) != maxLog {
			t.Errorf("the log has %d lines", len(c.Log()))
		}

		conn := <-h.conns
		for range 3 * maxEventBytes / link.MaxEvent {
			conn.SendEvent(make([]byte, link.MaxEvent))
			for range maxSnapshots {
				conn.SendState([]byte{1})
			}
			time.Sleep(time.Second) // for the receipt, or the host's end gives up first
		}
		if events, snapshots := c.inbox.take(); len(events)*link.MaxEvent > maxEventBytes || len(snapshots) > maxSnapshots {
			t.Errorf("%d events and %d snapshots were waiting", len(events), len(snapshots))
		}
		updateUntil(t, c, "a fresh connection", func() bool { return c.Network().Rejoins == 1 })
		c.Close()
		<-c.Done()
	})
}

// FuzzHost checks that nothing a host can send crashes a client that plays and draws.
func FuzzHost(f *testing.F) {
	m := classic(f)
	codec, start := protocol.NewCodec(m.World.Rules(), 0), m.World.Terrain().Clone()
	snapshot := func() []byte {
		return protocol.AppendSnapshot(nil, protocol.Ack{Applied: 1}, codec.AppendView(nil, m.World.View()))
	}
	m.Play(400)
	early := snapshot()
	m.Play(1500)
	update := &protocol.Update{Revision: 1, Changes: m.World.View().Recent[:1], Events: []game.Event{{Kind: game.Killed}}}
	later := "VK_PAUS\nVK_RECO\n" + `VK_LATENCY {"ms":{"1":5}}` + "\n" + `VK_LOBBY {"phase":"playing","players":[{"id":1,"seat":1}]}`
	f.Add(opening(f), early, codec.AppendUpdate(nil, update), later, snapshot())
	f.Add(opening(f), early, codec.AppendResync(nil, start, m.World.Terrain()), "", snapshot())

	f.Fuzz(func(_ *testing.T, opening string, first, event []byte, later string, second []byte) {
		c := &Client{inbox: newInbox(), hangUp: func() {}, done: make(chan struct{})}
		ours, theirs := link.Pipe()
		defer ours.Close()
		defer theirs.Close()
		c.inbox.tested.Store(true)
		c.hear(news{&protocol.Welcome{Players: []protocol.PlayerID{1, 2}, SnapshotRate: 60}, ours})
		for _, round := range []struct {
			lines    string
			snapshot []byte
		}{{opening, first}, {later, second}, {"", first}} {
			for line := range strings.Lines(round.lines) {
				if message, err := protocol.ParseFromHost([]byte(line)); err == nil && len(c.inbox.news) < maxNews {
					c.inbox.news <- news{message: message}
				}
			}
			c.inbox.putSnapshot(round.snapshot)
			for range 3 {
				c.Update(game.KeyRight|game.KeyFire, game.KeyUp)
				c.Me()
				if c.Match() != nil {
					c.Match().Frame()
				}
			}
			c.inbox.putEvent(event)
		}
	})
}
