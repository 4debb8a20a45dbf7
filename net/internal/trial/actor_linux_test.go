package trial

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/internal/netns"
	"tankwar/net/relay"
)

// A process can be in one network namespace only, so each machine of a trial is a process: an
// actor. It takes orders on its standard input, and keeps printing its status.

// marker is in every guest's name and chat, and must never show on the wire.
const marker = "PLAIN"

// status is what an actor reports. Each kind fills in its own part.
type status struct {
	Orders int // that it has obeyed

	Code   string   // a host's
	Online bool     // its invite
	Joined []string // the addresses in its log

	Relay relay.Stats

	// Of guests. Where they differ in a word, it is "mixed"; a figure is the worst.
	Path, Transport, Failure string
	Successor                string // who would take over
	Hosting                  bool   // the room has come here
	HostChanges              int
	Rejoins, Heard           int           // Heard counts lines of chat
	Lobby, Direct            time.Duration // from dialling to each
	Playing                  bool          // keys that were pressed since the last order have been applied
	Gap, GapP99              time.Duration // between snapshots, since the order "measure"
}

// actor is the test's hold on one.
type actor struct {
	t       *testing.T
	process *os.Process
	stdin   io.Writer
	orders  int

	mu     sync.Mutex
	latest status
	answer status // the first since the last order that it obeyed
}

// hire starts an actor, whose role is "relay ADDRESS", "host RELAY ROOMS" or "guests CODE COUNT".
// A last word "standby" has a host allow standbys, and guests offer to be one.
func hire(t *testing.T, place netns.Place, role ...any) *actor {
	process, stdin, stdout := place.Start(t, fmt.Sprintln(role...))
	a := &actor{t: t, process: process, stdin: stdin}
	go func() {
		for lines := bufio.NewScanner(stdout); lines.Scan(); {
			var s status
			if json.Unmarshal(lines.Bytes(), &s) == nil {
				a.mu.Lock()
				if a.latest = s; s.Orders != a.answer.Orders {
					a.answer = s
				}
				a.mu.Unlock()
			}
		}
	}()
	a.order("begin")
	return a
}

// order returns the status as the actor obeyed, before anything could come of it.
func (a *actor) order(what string) status {
	a.t.Helper()
	fmt.Fprintln(a.stdin, what)
	a.orders++
	a.await("obeying "+what, func(s status) bool { return s.Orders == a.orders })
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.answer
}

func (a *actor) status() status {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.latest
}

func (a *actor) await(what string, holds func(status) bool) status {
	a.t.Helper()
	for deadline := time.Now().Add(40 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if s := a.status(); holds(s) {
			return s
		} else if time.Now().After(deadline) || s.Failure != "" {
			a.t.Fatalf("never happened: %s. The last status: %+v", what, s)
		}
	}
}

// awaitPlay waits until the guests play by a path and a transport.
func (a *actor) awaitPlay(path, transport string) status {
	a.t.Helper()
	return a.await("play by "+path+" "+transport, func(s status) bool { return s.Playing && s.Path == path && s.Transport == transport })
}

// isolate is netns.Isolate for a trial with actors. In an actor, it plays the role.
func isolate(t *testing.T) bool {
	if !netns.Isolate(t, "nft", "nsenter") {
		return false
	}
	role := strings.Fields(netns.Role())
	if len(role) == 0 {
		return true
	}
	act := map[string]func(*testing.T, []string) script{"relay": actRelay, "host": actHost, "guests": actGuests}[role[0]](t, role[1:])
	orders := make(chan string)
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			orders <- lines.Text()
		}
		os.Exit(0) // the test has gone
	}()
	for obeyed, order, due := 0, "", time.Tick(pick(25*ms, 50*ms)); ; order = "" {
		select {
		case order = <-orders:
			obeyed++
		case <-due:
		}
		s := act(order)
		s.Orders = obeyed
		fmt.Printf("%s\n", must(json.Marshal(s)))
	}
}

// script obeys an order, unless that is empty, and returns the status.
type script func(order string) status

func actRelay(_ *testing.T, args []string) script {
	server := must(relay.Listen(args[0], relay.Config{}))
	return func(string) status { return status{Relay: server.Stats()} }
}

func actHost(t *testing.T, args []string) script {
	var mu sync.Mutex
	var joined []string
	noteAddress := func(_ []string, attr slog.Attr) slog.Attr {
		mu.Lock()
		defer mu.Unlock()
		if attr.Key == "address" && len(joined) < 8 {
			joined = append(joined, attr.Value.String())
		}
		return attr
	}
	h := must(host.New(host.Config{
		Setup: game.Setup{Mode: game.Deathmatch, Seed: seed, ScoreLimit: 99, TimeLimit: 1800}, Seats: pick(4, 8),
		Rooms: must(strconv.Atoi(args[1])), StartAt: 1, MaxPerIP: -1, Standby: slices.Contains(args, "standby"),
		Log: slog.New(slog.NewTextHandler(io.Discard, &slog.HandlerOptions{ReplaceAttr: noteAddress})),
	}))
	must(h.Listen(":0"))
	code := must(h.Invite(t.Context(), args[0], ""))
	return func(order string) status {
		if order == "quit" {
			go h.Close()
		}
		mu.Lock()
		defer mu.Unlock()
		_, online := h.Invitation()
		return status{Code: code.String(), Online: online, Joined: slices.Clone(joined)}
	}
}

// visitor is a guest who only stands, which costs its machine less than a bot.
type visitor struct {
	*client.Client
	standby  host.Standby
	playedAt time.Time
}

func actGuests(_ *testing.T, args []string) script {
	var mu sync.Mutex
	var guests []*visitor
	var gaps [5000]int // by the millisecond
	var lobby, direct time.Duration
	began, ordered := time.Now(), time.Now()
	all := func(holds func(*visitor) bool) bool {
		return !slices.ContainsFunc(guests, func(g *visitor) bool { return !holds(g) })
	}
	for i := range must(strconv.Atoi(args[1])) {
		g := new(visitor)
		config := client.Config{Names: []string{fmt.Sprint(marker, i)}, Trace: client.Trace{
			Snapshot:    func(_ int, gap time.Duration) { gaps[min(int((gap+ms-1)/ms), len(gaps)-1)]++ },
			KeysApplied: func(latency time.Duration) { g.playedAt = time.Now().Add(-latency - tick) },
		}}
		if slices.Contains(args, "standby") {
			config.Standby = &g.standby
		}
		g.Client = client.Dial(args[0], config)
		g.SetReady(true)
		guests = append(guests, g)
	}
	go func() {
		phases := min(len(guests), 8) // players' clocks are not in step
		for phase, due := 0, time.Tick(tick/time.Duration(phases)); ; phase = (phase + 1) % phases {
			<-due
			mu.Lock()
			for i := phase; i < len(guests); i += phases {
				guests[i].Update(0)
			}
			if lobby == 0 && all(func(g *visitor) bool { return g.Lobby() != nil }) {
				lobby = time.Since(began)
			}
			if direct == 0 && len(guests) < 8 && all(func(g *visitor) bool { return g.Network().Path == "direct" }) {
				direct = time.Since(began)
			}
			mu.Unlock()
		}
	}()
	return func(order string) status {
		mu.Lock()
		defer mu.Unlock()
		if order != "" {
			ordered = time.Now()
		}
		if order == "measure" {
			gaps = [len(gaps)]int{}
		}
		if order == "say" {
			guests[0].Say(marker)
		}
		first := guests[0].Network()
		s := status{Path: first.Path, Transport: first.Transport, HostChanges: first.HostChanges, Lobby: lobby, Direct: direct}
		here, _ := guests[0].standby.Host()
		s.Successor, s.Hosting = guests[0].Succession().Next, here != nil
		s.Playing = all(func(g *visitor) bool { return g.playedAt.After(ordered) })
		s.Gap, s.GapP99 = gapPercentile(gaps[:], 100), gapPercentile(gaps[:], 99)
		for _, g := range guests {
			n := g.Network()
			if n.Path != s.Path || n.Transport != s.Transport {
				s.Path, s.Transport = "mixed", "mixed"
			}
			if s.Rejoins = max(s.Rejoins, n.Rejoins); g.Err() != nil {
				s.Failure = g.Err().Text
			}
		}
		for _, line := range guests[0].Log() {
			if line.Text == marker {
				s.Heard++
			}
		}
		return s
	}
}

func gapPercentile(counts []int, percent int) time.Duration {
	total := 0
	for _, n := range counts {
		total += n
	}
	seen := 0
	return ms * time.Duration(slices.IndexFunc(counts, func(n int) bool {
		seen += n
		return seen*100 >= total*percent
	}))
}
