package link

import (
	"net"
	"net/netip"
)

// addrPort returns the zero value for an address that is not IP.
func addrPort(address net.Addr) (parsed netip.AddrPort) {
	if address != nil {
		parsed, _ = netip.ParseAddrPort(address.String())
	}
	return parsed
}

// Origin returns what per-address limits count: an IPv4 address, or the /64 of a
// global IPv6 address, since one machine can use any address in it. Link-local and
// private IPv6 addresses count singly, because a whole LAN shares their prefix.
func Origin(address netip.Addr) netip.Prefix {
	address = address.Unmap()
	bits := address.BitLen()
	if address.Is6() && address.IsGlobalUnicast() && !address.IsPrivate() {
		bits = 64
	}
	prefix, _ := address.Prefix(bits)
	return prefix
}
