//go:build !linux

package discovery

import "net"

// bindOpenPort binds nothing. Windows' firewall lets in the answers to a broadcast,
// and macOS's goes by program and not by port. Both would ask for an administrator
// if a finder took a fixed port.
func (Network) bindOpenPort([]subnet) map[*net.UDPConn]subnet { return nil }
