package hosting

import (
	"net/netip"
	"testing"
)

func TestAHomeNetworksAddressComesFirst(t *testing.T) {
	order := []string{"192.168.1.20", "10.0.0.5", "172.17.0.1", "fd00::1"}
	for i := 1; i < len(order); i++ {
		if rank(netip.MustParseAddr(order[i-1])) >= rank(netip.MustParseAddr(order[i])) {
			t.Errorf("%s does not come before %s", order[i-1], order[i])
		}
	}
}
