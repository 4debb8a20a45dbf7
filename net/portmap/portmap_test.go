package portmap

import (
	"errors"
	"maps"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"tankwar/net/internal/netns"
)

// The tests have a namespace each, whose gateway is one of its own addresses. All are of
// ranges that the internet does not route.
const (
	routerIP  = "192.168.77.1"
	otherIP   = "192.168.77.9" // a device on the LAN
	outsideIP = "198.18.0.1"
	gamePort  = 21441
)

var everywhere = netip.AddrPortFrom(netip.IPv6Unspecified(), gamePort)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// atHome reports whether the test is now on a LAN of its own, with a default route.
func atHome(t *testing.T, programs ...string) bool {
	t.Parallel()
	if !netns.Isolate(t, programs...) {
		return false
	}
	netns.Run(t, "ip link add lan type veth peer name wan")
	for _, command := range []string{
		"address add " + routerIP + "/24 dev lan", "address add " + otherIP + "/24 dev lan",
		"link set lan up", "link set wan up", "route add default via " + routerIP,
	} {
		netns.Run(t, "ip", command)
	}
	return true
}

// checkMapped fails unless the router holds exactly what the mapping says.
func checkMapped(t *testing.T, m *Mapping, router *mock, outside string) (port uint16) {
	t.Helper()
	address, err := m.Address()
	entries := router.list()
	want := map[entry]uint16{{"TCP", address.Port()}: gamePort, {"UDP", address.Port()}: gamePort}
	if err != nil || address.Addr().String() != outside || !maps.Equal(entries, want) {
		t.Errorf("the mapping is %v, %v, and the router holds %v", address, err, entries)
	}
	return address.Port()
}

func checkNothingIsLeft(t *testing.T, router *mock) {
	t.Helper()
	if entries := router.list(); len(entries) > 0 {
		t.Errorf("the router still holds %v", entries)
	}
}

// tryRouters plays one protocol against each kind of router.
func tryRouters(t *testing.T, serve func(*mock, *testing.T), more map[string]trial) {
	more["its UDP port is taken"] = trial{router: &mock{outside: outsideIP, taken: entry{"UDP", gamePort}}}
	more["refusing"] = trial{&mock{outside: outsideIP, refuses: true}, errRefused}
	for name, c := range more {
		t.Run(name, func(t *testing.T) {
			serve(c.router, t)
			m, err := Open(t.Context(), everywhere)
			if !errors.Is(err, c.want) {
				t.Fatalf("got %v, want %v", err, c.want)
			}
			if err == nil {
				if port := checkMapped(t, m, c.router, outsideIP); (port == gamePort) != (c.router.taken == entry{}) {
					t.Errorf("the outside port is %d", port)
				}
				m.Close()
			}
			checkNothingIsLeft(t, c.router)
		})
	}
}

type trial struct {
	router *mock
	want   error
}

func TestNATPMP(t *testing.T) {
	if atHome(t) {
		tryRouters(t, func(m *mock, t *testing.T) { m.servePMP(t) }, map[string]trial{
			"plain":                   {router: &mock{outside: outsideIP}},
			"its TCP port is taken":   {router: &mock{outside: outsideIP, taken: entry{"TCP", gamePort}}},
			"behind a provider's NAT": {&mock{outside: "100.64.0.9"}, errSecondNAT},
		})
	}
}

func TestUPnP(t *testing.T) {
	if atHome(t) {
		tryRouters(t, (*mock).serveUPnP, map[string]trial{
			"with only permanent leases": {router: &mock{outside: outsideIP, onlyPermanent: true}},
			"not the gateway":            {&mock{outside: outsideIP, describedAt: otherIP}, errNoAnswer},
		})
	}
}

func TestAMappingIsRenewedAndOutlastsTheRoutersRestart(t *testing.T) {
	if !atHome(t) {
		return
	}
	router := &mock{outside: outsideIP}
	switchOff := router.servePMP(t)
	m, err := Open(t.Context(), everywhere)
	check(t, err)
	await := func(what string, done func(netip.AddrPort, error) bool) {
		for deadline := time.Now().Add(30 * time.Second); !done(m.Address()); time.Sleep(10 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("never happened:", what)
			}
		}
	}
	router.restart("0.0.0.0")
	await("the outage shows", func(_ netip.AddrPort, err error) bool { return errors.Is(err, errSecondNAT) })
	router.restart("198.18.0.2")
	await("it is mapped again", func(_ netip.AddrPort, err error) bool { return err == nil })
	checkMapped(t, m, router, "198.18.0.2")

	switchOff()
	router = &mock{outside: "198.18.0.3"}
	router.serveUPnP(t)
	await("it is found another way", func(at netip.AddrPort, _ error) bool { return at.Addr().String() == "198.18.0.3" })
	checkMapped(t, m, router, "198.18.0.3")
	m.Close()
	checkNothingIsLeft(t, router)
}

func TestWithNoRouterToAsk(t *testing.T) {
	if !atHome(t) {
		return
	}
	try := func(listening netip.AddrPort, want error) {
		if _, err := Open(t.Context(), listening); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	try(netip.MustParseAddrPort("127.0.0.1:21441"), errBound)
	try(everywhere, errNoAnswer)
	netns.Run(t, "ip route del default")
	try(everywhere, errNoNetwork)
}

func TestMiniupnpdBehindASecondRouter(t *testing.T) {
	if !atHome(t, "miniupnpd") {
		return
	}
	netns.Run(t, "ip address add 10.77.0.2/24 dev wan")
	config := filepath.Join(t.TempDir(), "config")
	check(t, os.WriteFile(config, []byte("ext_ifname=wan\nlistening_ip=lan\nenable_natpmp=yes\nenable_upnp=yes\n"+
		"http_port=5000\nuuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b\n"), 0o600))
	daemon := exec.CommandContext(t.Context(), "miniupnpd", "-d", "-f", config, "-P", config+".pid")
	check(t, daemon.Start())
	t.Cleanup(func() { _ = daemon.Wait() }) // the test's context has killed it

	gate, inside := netip.MustParseAddr(routerIP), netip.MustParseAddrPort(routerIP+":21441")
	var routers []router
	for deadline := time.Now().Add(30 * time.Second); routers == nil; routers = findUPnP(t.Context(), gate, inside) {
		if time.Now().After(deadline) {
			t.Fatal("its UPnP service was not found")
		}
	}
	for _, r := range append(routers, newPMP(gate, inside)) {
		if _, err := ask(t.Context(), r, gamePort); !errors.Is(err, errSecondNAT) {
			t.Errorf("by %T: got %v, want %v", r, err, errSecondNAT)
		}
	}
	if _, _, err := routers[0].add(t.Context(), "tcp", gamePort); !errors.Is(err, errRefused) {
		t.Errorf("asked all the same: got %v, want %v", err, errRefused)
	}
}
