package trial

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"tankwar/net/internal/netns"
	"tankwar/net/invite"
)

const (
	// joinLimit is from the code to the lobby, and to a direct path where there is one.
	joinLimit = 3 * time.Second
	// pauseLimit is the longest gap between snapshots that a change of path may leave.
	pauseLimit = 100 * ms
)

// behind returns a machine behind routers, the outermost first.
func behind(t *testing.T, place netns.Place, routers ...netns.Router) netns.Place {
	for _, rules := range routers {
		place = place.Router(t, rules)
	}
	return place.Machine(t)
}

// relayFor returns the address at which a place reaches the relay.
func relayFor(place netns.Place) string {
	if place.Outside.Is6() {
		return net.JoinHostPort(netns.Server6, "21444")
	}
	return net.JoinHostPort(netns.Server4, "21444")
}

// gather starts a host and its guests, one at each place.
func gather(t *testing.T, hostAt netns.Place, guestsAt ...netns.Place) (host *actor, guests []*actor) {
	host = hire(t, hostAt, "host", relayFor(hostAt), 1)
	code := must(invite.Parse(host.status().Code))
	for _, place := range guestsAt {
		code.Address = relayFor(place) // as a name with two addresses would
		guests = append(guests, hire(t, place, "guests", code, 1))
	}
	return host, guests
}

// together runs subtests that mostly wait, of which t.Parallel would run one a core. A full
// trial runs them in turn.
func together(t *testing.T, tests map[string]func(*testing.T)) {
	var running sync.WaitGroup
	for name, test := range tests {
		if running.Go(func() { t.Run(name, test) }); *full {
			running.Wait()
		}
	}
	running.Wait()
}

func TestRouters(t *testing.T) {
	t.Parallel()
	if !isolate(t) {
		return
	}
	world := netns.Internet(t)
	wiretap(t)
	hire(t, world, "relay", ":21444")
	type routers = []netns.Router
	home, strict := routers{netns.Home}, routers{netns.Strict}
	between := func(host, guest routers, path, transport string) func(*testing.T) {
		return func(t *testing.T) {
			checkMeeting(t, path, transport, behind(t, world, host...), behind(t, world, guest...))
		}
	}
	together(t, map[string]func(*testing.T){
		"home and home":     between(home, home, "direct", "kcp"),
		"home and strict":   between(home, strict, "relay", "kcp"),
		"strict and strict": between(strict, strict, "relay", "kcp"),
		"two NATs in a row": between(routers{netns.Home, netns.Home}, routers{netns.Home, netns.Home}, "direct", "kcp"),
		"UDP blocked":       between(home, routers{netns.NoUDP}, "relay", "tcp"),
		"IPv6":              between(routers{netns.IPv6}, routers{netns.IPv6}, "direct", "kcp"),
		"IPv4 and IPv6":     between(home, routers{netns.IPv6}, "relay", "kcp"),
		"two guests behind one router": func(t *testing.T) {
			router := world.Router(t, netns.Home)
			checkMeeting(t, "direct", "kcp", behind(t, world, netns.Home), router.Machine(t), router.Machine(t))
		},
		"host and guest behind one strict router": func(t *testing.T) {
			router := world.Router(t, netns.Strict)
			checkMeeting(t, "direct", "kcp", router.Machine(t), router.Machine(t))
		},
	})
}

func checkMeeting(t *testing.T, path, transport string, hostAt netns.Place, guestsAt ...netns.Place) {
	host, guests := gather(t, hostAt, guestsAt...)
	for _, guest := range guests {
		guest.awaitPlay(path, transport)
		time.Sleep(pick(0, 3*time.Second))
		s := guest.status()
		checkTime(t, "from the code to the lobby", s.Lobby, joinLimit)
		if path == "direct" {
			checkTime(t, "to the direct path", s.Direct, joinLimit)
		}
		checkTime(t, "the longest gap", s.Gap, pauseLimit)
		guest.order("say")
		if s = guest.await("its own chat", func(s status) bool { return s.Heard > 0 && s.Playing }); s.Rejoins > 0 || s.Path != path {
			t.Errorf("it ends as %+v", s)
		}
	}
	joined := host.await("the log", func(s status) bool { return len(s.Joined) >= len(guests) }).Joined
	if slices.ContainsFunc(joined, func(a string) bool { return netip.MustParseAddrPort(a).Addr() != guestsAt[0].Outside }) {
		t.Errorf("the host knows its guests as %v, and not as %v", joined, guestsAt[0].Outside)
	}
}

func TestTheRelayGoesAndComesBack(t *testing.T) {
	t.Parallel()
	if !isolate(t) {
		return
	}
	world := netns.Internet(t)
	relay := hire(t, world, "relay", ":21444")
	host, guests := gather(t, behind(t, world, netns.Home), behind(t, world, netns.Home))
	direct := guests[0]
	direct.awaitPlay("direct", "kcp")
	relay.await("a relay that carries nothing", func(before status) bool {
		direct.order("say")
		direct.awaitPlay("direct", "kcp")
		time.Sleep(pick(300*ms, 5*time.Second)) // more than a keep-alive's interval
		return relay.order("report").Relay == before.Relay
	})
	relayed := hire(t, behind(t, world, netns.Strict), "guests", host.status().Code, 1)
	relayed.awaitPlay("relay", "kcp")

	direct.order("measure")
	if err := relay.process.Kill(); err != nil {
		t.Fatal(err)
	}
	host.await("the host missing its relay", func(s status) bool { return !s.Online })
	time.Sleep(pick(2*time.Second, 20*time.Second)) // past the time in which a lost stream is suspect
	gap := direct.status().Gap
	heard := direct.order("say").Heard
	direct.await("chat with no relay", func(s status) bool { return s.Heard > heard && s.Playing })

	back := time.Now()
	relayed.order("measure")
	hire(t, world, "relay", ":21444")
	relayed.await("play again", func(s status) bool { return s.Playing })
	checkTime(t, "from the relay's return to play", time.Since(back), recoveryLimit)
	relayed.awaitPlay("relay", "kcp")
	s := direct.status()
	checkTime(t, "the longest gap on the direct path", max(gap, s.Gap), pauseLimit)
	if s.Rejoins != 0 || s.Path != "direct" {
		t.Errorf("the direct guest noticed: %+v", s)
	}
}

// A relay's machine that loses power says goodbye to nobody, and answers nothing until it is back.
func TestTheRelayLosesPower(t *testing.T) {
	onlyInFull(t)
	if !isolate(t) {
		return
	}
	world := netns.Internet(t)
	relay := hire(t, world, "relay", ":21444")
	_, guests := gather(t, behind(t, world, netns.Strict), behind(t, world, netns.Strict))
	for _, outage := range []time.Duration{time.Second, 3100 * ms, 4600 * ms, 8 * time.Second, 20 * time.Second} {
		guests[0].awaitPlay("relay", "kcp")
		world.Filter(t, "chain input { type filter hook input priority 0; drop; }; chain output { type filter hook output priority 0; drop; };")
		if err := relay.process.Kill(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(outage)
		relay = hire(t, world, "relay", ":21444")
		guests[0].order("measure")
		back := time.Now()
		world.Filter(t, "")
		guests[0].await("play again", func(s status) bool { return s.Playing })
		checkTime(t, "to play after "+outage.String(), time.Since(back), recoveryLimit)
	}
}

func TestPlayGoesBackToTheRelayWhenTheDirectPathBreaks(t *testing.T) {
	t.Parallel()
	if !isolate(t) {
		return
	}
	world := netns.Internet(t)
	hire(t, world, "relay", ":21444")
	_, guests := gather(t, behind(t, world, netns.Home), behind(t, world, netns.Home))
	guest := guests[0]
	guest.awaitPlay("direct", "kcp")
	world.Filter(t, "chain forward { type filter hook forward priority 0; drop; };")
	guest.order("measure")
	checkTime(t, "the gap", guest.awaitPlay("relay", "kcp").Gap, 1500*ms)
	time.Sleep(pick(0, 12*time.Second)) // until that round of ICE has given up
	world.Filter(t, "")
	guest.order("measure")
	if s := guest.awaitPlay("direct", "kcp"); s.Rejoins != 0 {
		t.Errorf("it ends as %+v", s)
	}
}
