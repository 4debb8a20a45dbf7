package trial

import (
	"fmt"
	"net/netip"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"tankwar/net/internal/impair"
	"tankwar/net/internal/netns"
	"tankwar/net/invite"
)

// onlyThrough drops all UDP that is not from or to one of these ports, so that no path is direct.
func onlyThrough(t *testing.T, world netns.Place, ports string) {
	world.Filter(t, fmt.Sprintf("chain input { type filter hook input priority 0; udp sport { %s } accept; udp dport { %[1]s } accept; meta l4proto udp drop; };", ports))
}

func TestLossyRelay(t *testing.T) {
	onlyInFull(t)
	if !isolate(t) {
		return
	}
	world := netns.Internet(t)
	hire(t, world, "relay", "127.0.0.1:21444")
	bad := must(impair.New(netip.MustParseAddrPort("127.0.0.1:21444"), seed))
	defer bad.Close()
	bad.Set(impair.Conditions{Delay: 50 * ms, Loss: 0.1})
	onlyThrough(t, world, fmt.Sprint("21444, ", netip.MustParseAddrPort(bad.Addr()).Port()))
	code := must(invite.Parse(hire(t, world, "host", "127.0.0.1", 1).status().Code))
	code.Address = bad.Addr()
	guests := hire(t, world, "guests", code, 8)
	checkTime(t, "from the code to the lobby, the slowest of 8", guests.awaitPlay("relay", "kcp").Lobby, joinLimit)
	guests.order("measure")
	time.Sleep(time.Minute)
	s := guests.status()
	checkTime(t, "p99 of the gap between snapshots", s.GapP99, 55*ms)
	if s.Rejoins > 0 || s.Transport != "kcp" {
		t.Errorf("it ends as %+v", s)
	}
}

func TestRelayLoad(t *testing.T) {
	onlyInFull(t)
	if !isolate(t) {
		return
	}
	const players, duration = 256, 15 * time.Second
	world := netns.Internet(t)
	onlyThrough(t, world, "21444")
	relay := hire(t, world, "relay", "127.0.0.1:21444")
	guests := hire(t, world, "guests", hire(t, world, "host", "127.0.0.1", players/8).status().Code, players)
	guests.awaitPlay("relay", "kcp")
	time.Sleep(22 * time.Second) // until ICE has given up, which costs the other two processes much

	guests.order("measure")
	before, cpuBefore := relay.order("report").Relay, cpuTime(relay.process)
	time.Sleep(duration)
	after, cores := relay.order("report").Relay, (cpuTime(relay.process)-cpuBefore).Seconds()/duration.Seconds()
	s, memory := guests.status(), peakMiB(relay.process)
	t.Logf("%d players, %.0f bytes a second each, a p99 gap of %v: %.2f of a core, %d MiB",
		after.Guests, float64(after.DatagramBytes-before.DatagramBytes)/duration.Seconds()/players, s.GapP99, cores, memory)
	if cores > 0.5 || memory > 100 || s.Transport != "kcp" || s.Path != "relay" {
		t.Errorf("over half a core or 100 MiB, or not all relayed: %+v", s)
	}
}

// cpuTime returns what a process has used, in the kernel too.
func cpuTime(p *os.Process) time.Duration {
	const userTime, systemTime, clockTick = 13, 14, 10 * ms
	fields := strings.Fields(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/stat", p.Pid)))))
	return time.Duration(must(strconv.Atoi(fields[userTime]))+must(strconv.Atoi(fields[systemTime]))) * clockTick
}

func peakMiB(p *os.Process) int {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Pid)))), "VmHWM:")
	return must(strconv.Atoi(strings.Fields(rest)[0])) >> 10
}
