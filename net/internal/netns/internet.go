package netns

import (
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
)

// The addresses of a server in the middle of an [Internet]. They are set aside for tests and examples.
const (
	Server4 = "198.19.0.1"
	Server6 = "2001:db8::1"
)

// Router is the nftables rules of one, whose outer interface is wan.
type Router string

// Like real ones, each drops what nobody inside has asked for. Without that, a packet that comes
// early would take the port that the answer to it needs.
const (
	firewall = `chain input { type filter hook input priority 0; iifname wan meta l4proto { tcp, udp } ct state new drop; };
		chain forward { type filter hook forward priority 0; iifname wan ct state new drop; };`

	// Home keeps a socket's port, whoever it sends to, so two of them can punch a hole.
	Home Router = firewall + `chain nat { type nat hook postrouting priority 100; oifname wan masquerade; };`
	// Strict takes a new port for each destination.
	Strict Router = firewall + `chain nat { type nat hook postrouting priority 100; oifname wan masquerade fully-random; };`
	// NoUDP is a Home that lets only TCP out.
	NoUDP Router = Home + `chain block { type filter hook forward priority -1; meta l4proto udp drop; };`
	// IPv6 translates nothing, and all behind it have IPv6 alone.
	IPv6 Router = firewall
)

// Place is a network namespace in an isolated test: a router, or a machine.
type Place struct {
	// Outside is the address by which the server knows whatever is here.
	Outside netip.Addr

	name   string // empty for the test's own
	ipv6   bool
	cables *atomic.Int32 // counts those of the whole internet
}

// Internet makes the namespace of an isolated test the middle of a network, with the server's addresses.
func Internet(t *testing.T) Place {
	t.Helper()
	if os.Getenv(roleVariable) != mainRole {
		t.Fatal("netns.Internet needs an isolated test")
	}
	middle := Place{cables: new(atomic.Int32)}
	middle.shell(t, "mount -t tmpfs tmpfs /run", routing, "ip address add "+Server4+" dev lo", "ip address add "+Server6+" dev lo")
	return middle
}

// routing also spares a new IPv6 address the second that it would wait for a rival.
const routing = "cd /proc/sys/net; echo 1 | tee ipv4/ip_forward >ipv6/conf/all/forwarding; echo 0 >ipv6/conf/default/accept_dad"

// Router plugs a router into this place.
func (p Place) Router(t *testing.T, rules Router) Place {
	t.Helper()
	p.ipv6 = rules == IPv6
	router := p.Machine(t)
	router.Filter(t, string(rules))
	return router
}

// Machine plugs a machine into this place, on a subnet of its own.
func (p Place) Machine(t *testing.T) Place {
	t.Helper()
	n := p.cables.Add(1)
	inner := Place{Outside: p.Outside, name: fmt.Sprint("place", n), ipv6: p.ipv6, cables: p.cables}
	subnet, length := fmt.Sprintf("198.18.%d.", n), "/24"
	switch {
	case p.ipv6:
		subnet, length = fmt.Sprintf("2001:db8:%d::", n), "/64"
	case p.name != "":
		subnet = fmt.Sprintf("192.168.%d.", n)
	}
	here, there := subnet+"1", subnet+"2"
	if p.name == "" || p.ipv6 {
		inner.Outside = netip.MustParseAddr(there)
	}
	middle := Place{}
	middle.shell(t, "ip netns add "+inner.name)
	inner.shell(t, routing)
	p.shell(t, "ip link add "+inner.name+" up type veth peer name wan netns "+inner.name, "ip address add "+here+length+" dev "+inner.name)
	inner.shell(t, "ip link set lo up", "ip link set wan up", "ip address add "+there+length+" dev wan", "ip route add default via "+here)
	if p.ipv6 && p.name != "" {
		middle.shell(t, "ip route add "+subnet+length+" via "+p.Outside.String())
	}
	return inner
}

// Filter replaces the place's nftables chains.
func (p Place) Filter(t *testing.T, chains string) {
	t.Helper()
	p.shell(t, "nft 'flush ruleset; table inet rules { "+strings.ReplaceAll(chains, "\n", " ")+" }'")
}

// Start reruns the test in this place, where [Role] returns role. The process is killed when the test ends.
func (p Place) Start(t *testing.T, role string) (process *os.Process, stdin io.Writer, stdout io.Reader) {
	t.Helper()
	cmd := rerunUnder(t.Context(), t, role, p.enter()...)
	cmd.Stderr = os.Stderr
	stdin, err := cmd.StdinPipe()
	check(t, err)
	stdout, err = cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() })
	return cmd.Process, stdin, stdout
}

// enter returns the words that run a command in the place.
func (p Place) enter() []string {
	if p.name == "" {
		return []string{"env"}
	}
	return []string{"nsenter", "--net=/run/netns/" + p.name}
}

func (p Place) shell(t *testing.T, commands ...string) {
	t.Helper()
	words := append(p.enter(), "sh", "-ec", strings.Join(commands, "\n"))
	if out, err := exec.Command(words[0], words[1:]...).CombinedOutput(); err != nil {
		t.Fatalf("%v: %v\n%s", words, err, out)
	}
}
