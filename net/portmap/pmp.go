package portmap

import (
	"context"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

const (
	pmpPort = 5351
	// pmpTime allows for three tries. Most routers do not speak NAT-PMP, and some say nothing.
	pmpTime = 900 * time.Millisecond
)

// pmp is a router that speaks NAT-PMP (RFC 6886). Its library takes no context, but is quick.
type pmp struct {
	client *natpmp.Client
	inside int
}

func newPMP(gate netip.Addr, inside netip.AddrPort) pmp {
	return pmp{natpmp.NewClientWithTimeout(gate.AsSlice(), pmpTime), int(inside.Port())}
}

func (p pmp) outside(context.Context) (netip.Addr, error) {
	answer, err := p.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, pmpFailure(err)
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (p pmp) add(_ context.Context, t transport, port uint16) (uint16, time.Duration, error) {
	answer, err := p.client.AddPortMappingWithDuration(string(t), p.inside, int(port), lease)
	switch {
	case err != nil:
		return 0, 0, pmpFailure(err)
	case answer.MappedExternalPort == 0 || answer.PortMappingLifetimeInSeconds == 0:
		return 0, 0, errRefused
	}
	return answer.MappedExternalPort, time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (p pmp) remove(_ context.Context, t transport, _ uint16) {
	_, _ = p.client.AddPortMapping(string(t), p.inside, 0, 0) // else the lease runs out
}

// pmpFailure reads the router's result code, which the library gives only in words.
func pmpFailure(err error) error {
	switch _, code, _ := strings.Cut(err.Error(), "result code "); {
	case strings.HasPrefix(code, "3 "):
		return errSecondNAT
	case strings.HasPrefix(code, "2 "), strings.HasPrefix(code, "4 "):
		return errRefused
	}
	return errNoAnswer
}
