//go:build !js

package rtc

import (
	"net/netip"
	"strconv"
	"strings"

	"tankwar/net/internal/link"
)

// The fields of a candidate (RFC 8839, section 5.1):
//
//	candidate:FOUNDATION COMPONENT TRANSPORT PRIORITY ADDRESS PORT typ TYPE ...
const (
	transportField = 2
	addressField   = 4
	portField      = 5
	typeField      = 7
)

// firstUserPort is the lowest that a system gives a browser.
const firstUserPort = 1024

// confine returns a browser's candidate as one that the host may send to, so that a
// player cannot aim the host's checks at a stranger. That is one at the origin of the
// link's stream, or at the relay. A browser hides its own addresses behind names, and the
// stream's takes their place. Any other path is
// found by the browser's checks, which the host answers.
func confine(candidate string, stream, relay netip.Addr) (string, bool) {
	fields := strings.Fields(candidate)
	if len(fields) <= typeField || !strings.EqualFold(fields[transportField], "udp") || !stream.IsValid() {
		return "", false
	}
	if port, err := strconv.ParseUint(fields[portField], 10, 16); err != nil || port < firstUserPort {
		return "", false
	}
	address, err := netip.ParseAddr(fields[addressField])
	if err != nil || link.Origin(address) != link.Origin(stream) && address != relay {
		if fields[typeField] != "host" {
			return "", false
		}
		fields[addressField] = stream.Unmap().WithZone("").String()
	}
	return strings.Join(fields[:typeField+1], " "), true
}
