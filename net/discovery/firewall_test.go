package discovery

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"os"
	"syscall"
	"testing"

	"tankwar/net/internal/netns"
)

func TestFindersBehindAFirewallShareTheOpenPortWithAHost(t *testing.T) {
	t.Parallel()
	if !netns.Isolate(t, "nft") {
		return
	}
	if role := netns.Role(); role != "" {
		announce(t, Network{}, role, "[::]:4000")
		_, _ = io.Copy(io.Discard, os.Stdin)
		return
	}
	netns.Run(t, `nft add table inet wall {
		chain in { type filter hook input priority 0 ; policy drop ;
			iif lo accept ; ct state established,related accept ; meta l4proto ipv6-icmp accept ;
			udp dport { 21440, 21441 } accept ; } ; }`)
	netns.Machine(t, "v4", netns.Cable{Here: "198.18.0.1/24", There: "198.18.0.2/24"})
	netns.Machine(t, "v6", netns.Cable{Here: "fd00::1/64", There: "fd00::2/64"})

	var searches []*Search
	for _, name := range []string{"older", "newer"} { // than some of the finders' sockets
		announce(t, Network{}, name, "[::]:5000")
		for range 2 {
			s := Network{}.Search()
			defer s.Close()
			searches = append(searches, s)
		}
	}
	for _, s := range searches {
		await(t, s.Games, `newer \S+, older \S+, v4 198\.18\.0\.2:4000, v6 \[f\S+\]:4000`)
	}
}

func TestARefusedBroadcastIsReportedWhileItLasts(t *testing.T) {
	denied := func(err error) bool { return errors.Is(err, syscall.EHOSTUNREACH) }
	on := func(prefix string, flags net.Flags, err error) attempt {
		return attempt{subnet{netip.MustParsePrefix(prefix), net.Interface{Flags: flags}}, err}
	}
	refused := on("198.18.0.1/24", net.FlagBroadcast, syscall.EHOSTUNREACH)
	for name, test := range map[string]struct {
		attempts []attempt
		want     error
	}{
		"all but loopback refused": {[]attempt{on("127.0.0.1/8", net.FlagLoopback, nil), refused}, ErrLANDenied},
		"all but a VPN refused":    {[]attempt{refused, on("198.18.1.1/32", net.FlagPointToPoint, nil)}, ErrLANDenied},
		"one LAN works":            {[]attempt{refused, on("198.18.1.1/24", net.FlagBroadcast, nil)}, nil},
		"another error":            {[]attempt{on("198.18.0.1/24", net.FlagBroadcast, syscall.ENETDOWN)}, nil},
		"IPv6 has no route":        {[]attempt{on("fe80::1/64", net.FlagBroadcast, syscall.EHOSTUNREACH)}, nil},
		"no network":               {},
	} {
		if got := refusal(test.attempts, denied); !errors.Is(got, test.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
