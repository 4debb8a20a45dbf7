package trial

import (
	"os"
	"slices"
	"syscall"
	"testing"
	"time"

	"tankwar/net/internal/netns"
)

func TestAnInviteFollowsItsRoom(t *testing.T) {
	t.Parallel()
	if !isolate(t) {
		return
	}
	world := netns.Internet(t)
	hire(t, world, "relay", ":21444")
	after := func(limit time.Duration, end os.Signal) func(*testing.T) {
		return func(t *testing.T) { checkFollowing(t, world, limit, end) }
	}
	ends := map[string]func(*testing.T){"the host is killed": after(1500*ms, os.Kill)}
	if *full {
		ends["the host quits"], ends["the host goes silent"] = after(500*ms, nil), after(4*time.Second, syscall.SIGSTOP)
	}
	together(t, ends)
}

// checkFollowing ends a host by a signal, or with nil has it quit.
func checkFollowing(t *testing.T, world netns.Place, limit time.Duration, end os.Signal) {
	host := hire(t, behind(t, world, netns.Home), "host", netns.Server4, 1, "standby")
	code := host.status().Code
	var guests []*actor
	for _, router := range []netns.Router{netns.Home, netns.Strict, pick(netns.Strict, netns.NoUDP)} {
		guests = append(guests, hire(t, behind(t, world, router), "guests", code, 1, "standby"))
	}
	for _, guest := range guests {
		guest.await("a successor", func(s status) bool { return s.Playing && s.Successor != "" })
	}
	time.Sleep(pick(time.Second, 3*time.Second)) // for the last of them to be given a vote
	for _, guest := range guests {
		guest.order("measure")
	}
	defer time.AfterFunc(30*time.Second, func() { _ = host.process.Kill() }).Stop() // a stopped one would outlive a test that times out
	if end == nil {
		host.order("quit")
	} else if err := host.process.Signal(end); err != nil {
		t.Fatal(err)
	}
	eventually(t, "a new host", func() bool { return slices.ContainsFunc(guests, func(a *actor) bool { return a.status().Hosting }) })
	for _, guest := range guests {
		guest.await("the new host", func(s status) bool { return s.HostChanges > 0 })
		guest.order("play")
		checkTime(t, "the longest gap", guest.await("play", func(s status) bool { return s.Playing }).Gap, limit)
	}
	newcomer := hire(t, behind(t, world, netns.Home), "guests", code, 1)
	checkTime(t, "a newcomer, by the old code, to the lobby", newcomer.await("play", func(s status) bool { return s.Playing }).Lobby, joinLimit)
}
