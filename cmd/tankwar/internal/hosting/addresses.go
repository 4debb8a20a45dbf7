package hosting

import (
	"net"
	"net/netip"
	"slices"
)

// reachable returns the addresses at which a listener on bound can be reached.
func reachable(bound netip.Addr) []netip.Addr {
	if !bound.IsUnspecified() {
		return []netip.Addr{bound}
	}
	var all []netip.Addr
	interfaces, _ := net.Interfaces() // with none, loopback is still right
	for _, in := range interfaces {
		addrs, _ := in.Addrs()
		for _, addr := range addrs {
			if p, err := netip.ParsePrefix(addr.String()); err == nil && in.Flags&net.FlagRunning != 0 && p.Addr().IsGlobalUnicast() {
				all = append(all, p.Addr())
			}
		}
	}
	if len(all) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	slices.SortStableFunc(all, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	return all
}

// rank orders addresses, from 0 for the best one to give a friend. Home routers hand out
// 192.168, while 172.16 mostly belongs to containers and virtual machines.
func rank(a netip.Addr) int {
	switch {
	case !a.Is4():
		return 3
	case !a.IsPrivate() || a.As4()[0] == 172:
		return 2
	case a.As4()[0] == 10:
		return 1
	}
	return 0
}
