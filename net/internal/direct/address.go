package direct

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"
)

// WithPort turns an address as a person types it (a name, an IPv4 address, or an
// IPv6 address with or without brackets, each with an optional port) into
// "host:port". An empty host stays empty, which to [Listen] means every address.
func WithPort(address string, defaultPort int) (string, error) {
	address = strings.TrimSpace(address)
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = address, ""
		if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
			host = host[1 : len(host)-1]
		}
	}
	if port == "" {
		port = strconv.Itoa(defaultPort)
	}
	_, notIP := netip.ParseAddr(host)
	_, notPort := strconv.ParseUint(port, 10, 16)
	if notPort != nil || notIP != nil && strings.ContainsAny(host, ":/[]@ \t\r\n") {
		return "", fmt.Errorf("%q: %w", address, ErrBadAddress)
	}
	return net.JoinHostPort(host, port), nil
}
