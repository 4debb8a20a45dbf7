//go:build unix

package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"os/exec"
	"slices"
	"syscall"
	"testing"
	"time"

	"tankwar/cmd/internal/bots"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

var timeTakeovers = flag.Bool("time-takeovers", false, "try every way for a host to go, and hold each to its limit on time")

// takeover is one way for a host to go, and what it may cost the players.
type takeover struct {
	name   string
	signal syscall.Signal
	gap    time.Duration
	lost   uint32 // ticks
}

var takeovers = []takeover{
	{"quits", syscall.SIGTERM, 500 * time.Millisecond, 0},
	{"is killed", syscall.SIGKILL, 1500 * time.Millisecond, game.TicksPerSecond},
	{"goes silent", syscall.SIGSTOP, 4 * time.Second, game.TicksPerSecond},
}

func TestFivePlayersOutliveTheirHosts(t *testing.T) {
	ways := takeovers
	if !*timeTakeovers {
		t.Parallel()
		ways = ways[1:2] // package host tries the others on virtual time
	}
	for _, way := range ways {
		t.Run(way.name, way.try)
	}
}

// witness is a spectator in the test's own process, which sees how the match's ticks run on.
type witness struct {
	*client.Client
	tick, lost uint32
}

func (w *witness) await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(4 * time.Millisecond) {
		if w.Update(); w.Err() != nil || time.Now().After(deadline) {
			t.Fatalf("no sign of %s: %v", what, w.Err())
		}
		if m := w.Match(); m != nil && m.View != nil && m.View.Tick != w.tick {
			w.tick, w.lost = m.View.Tick, max(w.lost, w.tick-min(w.tick, m.View.Tick))
		}
	}
}

func (w *witness) awaitTicks(t *testing.T, ticks uint32) {
	t.Helper()
	end := w.tick + ticks
	w.await(t, "play", func() bool { return w.tick >= end })
}

// guestProcess is a player in a process of its own.
type guestProcess struct {
	*exec.Cmd
	report bytes.Buffer
}

// try has a server go in this way, and then the player who has taken over.
func (way takeover) try(t *testing.T) {
	server := thisBuild.command(t, "serve", "--standby", "--listen", "127.0.0.1:0", "--mode", "deathmatch", "--seats", "5", "--start-at", "5")
	address := launch(t, server, server.StdoutPipe)
	w := &witness{Client: client.Dial(address, client.Config{Watch: true})}
	defer w.Close()
	guests := map[string]*guestProcess{}
	for i := range 5 {
		g := &guestProcess{Cmd: thisBuild.command(t, "bots", address, "--standby", "--json", "--duration", "5m")}
		g.Stdout = &g.report
		check(t, g.Start())
		t.Cleanup(func() { _ = g.Wait() })
		w.await(t, "a player", func() bool { return w.Lobby() != nil && len(w.Lobby().Players) == i+2 })
		guests[w.Lobby().Players[i].Name] = g
	}
	w.awaitTicks(t, game.CountdownTicks)
	roster := slices.Clone(w.Match().Roster)

	way.remove(t, w, server)
	if way.signal == syscall.SIGSTOP {
		w.await(t, "the server to find out, and start afresh", func() bool {
			rooms, err := client.ListRooms(t.Context(), address, client.Config{})
			return err == nil && rooms.Rooms[0].Players == 0
		})
	}
	host := w.Lobby().Players[slices.IndexFunc(w.Lobby().Players, func(p protocol.Player) bool { return p.Leader })].Name
	way.remove(t, w, guests[host].Cmd)
	delete(guests, host)
	w.await(t, "the same players", func() bool {
		return slices.EqualFunc(roster, w.Match().Roster, func(was, is protocol.Player) bool {
			return is.ID == was.ID && is.Away == (is.Name == host && way.signal != syscall.SIGSTOP)
		})
	})
	gap := longestGap(t, guests)
	t.Logf("a gap of %v, and %d ticks lost", gap, w.lost)
	if w.Network().HostChanges != 2 || w.lost > way.lost || *timeTakeovers && gap > way.gap {
		t.Errorf("%d changes of host; the limits are %v and %d ticks", w.Network().HostChanges, way.gap, way.lost)
	}
}

// remove signals the host, and waits for play under the next. A host that was stopped is then woken.
func (way takeover) remove(t *testing.T, w *witness, host *exec.Cmd) {
	w.await(t, "a standby", func() bool { return w.Succession().Next != "" })
	changes := w.Network().HostChanges
	check(t, host.Process.Signal(way.signal))
	w.await(t, "another host", func() bool { return w.Network().HostChanges > changes })
	w.awaitTicks(t, game.TicksPerSecond)
	_ = host.Process.Signal(syscall.SIGCONT) // it may have ended
}

// longestGap ends the players, and returns the worst that they report.
func longestGap(t *testing.T, guests map[string]*guestProcess) (gap time.Duration) {
	// All are stopped before any is told to end, so that none goes through one more change of host.
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGTERM, syscall.SIGCONT} {
		for _, g := range guests {
			check(t, g.Process.Signal(signal))
		}
	}
	for name, g := range guests {
		var r bots.Report
		if err := g.Wait(); err != nil || json.Unmarshal(g.report.Bytes(), &r) != nil || r.HostChanges < 2 || r.Desyncs != 0 {
			t.Errorf("%s: %v: %s", name, err, &g.report)
		}
		gap = max(gap, time.Duration(r.SnapshotGap.Max*float64(time.Millisecond)))
	}
	return gap
}
