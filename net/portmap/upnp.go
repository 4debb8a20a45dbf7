package portmap

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/soap"
	"github.com/huin/goupnp/ssdp"
)

const (
	// searchTime gives a router a second to answer, the least that SSDP can ask for.
	searchTime = 1500 * time.Millisecond
	// requestTime is for each request over HTTP.
	requestTime = 3 * time.Second
	// maxDescription, in bytes, is many times that of a real router.
	maxDescription = 256 << 10
)

// UPnP's error codes.
const (
	portConflict        = 718
	onlyPermanentLeases = 725
)

// connection is what the three kinds of UPnP service that map ports have in common.
type connection interface {
	GetServiceClient() *goupnp.ServiceClient
	GetExternalIPAddressCtx(context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, from string, port uint16, transport string, insidePort uint16, inside string, on bool, name string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, from string, port uint16, transport string) error
}

// upnp is one service of a router that speaks UPnP.
type upnp struct {
	service connection
	inside  netip.AddrPort
}

// routerHTTP goes by no proxy and follows no redirect.
var routerHTTP = http.Client{
	Timeout:       requestTime,
	Transport:     &http.Transport{DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// findUPnP returns the gateway's services. Any device may answer a search, so an address
// that is not the gateway's is ignored.
func findUPnP(ctx context.Context, gate netip.Addr, inside netip.AddrPort) (found []router) {
	for _, location := range search(ctx, inside.Addr()) {
		if location.Hostname() != gate.String() {
			continue
		}
		for _, service := range describe(ctx, location) {
			if client := service.GetServiceClient().SOAPClient; client.EndpointURL.Hostname() == gate.String() {
				client.HTTPClient = routerHTTP
				found = append(found, upnp{service, inside})
			}
		}
	}
	return found
}

// search returns where the devices on a network describe themselves.
func search(ctx context.Context, local netip.Addr) (locations []*url.URL) {
	socket, err := httpu.NewHTTPUClientAddr(local.String())
	if err != nil {
		return nil
	}
	defer socket.Close()
	ctx, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	const sends = 2
	answers, _ := ssdp.RawSearch(ctx, socket, ssdp.UPNPRootDevice, sends) //nolint:bodyclose // each is closed below; with an error there are none
	for _, answer := range answers {
		answer.Body.Close()
		if location, err := answer.Location(); err == nil {
			locations = append(locations, location)
		}
	}
	return locations
}

// describe returns those services of a device that map ports.
func describe(ctx context.Context, location *url.URL) []connection {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil
	}
	answer, err := routerHTTP.Do(request)
	if err != nil {
		return nil
	}
	defer answer.Body.Close()
	decoder, root := xml.NewDecoder(io.LimitReader(answer.Body, maxDescription)), new(goupnp.RootDevice)
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // what we use is ASCII
	if decoder.Decode(root) != nil {
		return nil
	}
	base, err := location.Parse(root.URLBaseStr)
	if err != nil {
		return nil
	}
	root.SetURLBase(base)
	return slices.Concat(
		connections(igd.NewWANIPConnection2ClientsFromRootDevice(root, location)),
		connections(igd.NewWANIPConnection1ClientsFromRootDevice(root, location)),
		connections(igd.NewWANPPPConnection1ClientsFromRootDevice(root, location)))
}

// connections drops the error, which says only that there are none of this kind.
func connections[C connection](ofOneKind []C, _ error) (all []connection) {
	for _, c := range ofOneKind {
		all = append(all, c)
	}
	return all
}

func (u upnp) outside(ctx context.Context) (netip.Addr, error) {
	text, err := u.service.GetExternalIPAddressCtx(ctx)
	if err != nil && faultCode(err) == 0 {
		return netip.Addr{}, errNoAnswer
	}
	address, _ := netip.ParseAddr(strings.TrimSpace(text)) // a router that has none says so in many ways
	return address, nil
}

func (u upnp) add(ctx context.Context, t transport, port uint16) (uint16, time.Duration, error) {
	ask := func(lasts time.Duration) error {
		return u.service.AddPortMappingCtx(ctx, "", port, strings.ToUpper(string(t)),
			u.inside.Port(), u.inside.Addr().String(), true, "Tank War", uint32(lasts.Seconds()))
	}
	err := ask(lease)
	if faultCode(err) == onlyPermanentLeases {
		err = ask(0)
	}
	switch {
	case err == nil:
		return port, lease, nil
	case faultCode(err) == portConflict:
		return 0, 0, errTaken
	case faultCode(err) == 0:
		return 0, 0, errNoAnswer
	}
	return 0, 0, errRefused
}

func (u upnp) remove(ctx context.Context, t transport, port uint16) {
	_ = u.service.DeletePortMappingCtx(ctx, "", port, strings.ToUpper(string(t))) // else the lease runs out
}

// faultCode returns 0 unless the error is the router's own answer.
func faultCode(err error) int {
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return fault.Detail.UPnPError.Errorcode
	}
	return 0
}
