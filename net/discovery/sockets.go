package discovery

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
)

// sockets is some UDP sockets and their readers.
type sockets struct {
	all     []*net.UDPConn
	readers sync.WaitGroup
}

// open binds the port, which may be 0, in each IP family. It fails only if no family can.
func (s *sockets) open(port uint16, config net.ListenConfig) error {
	var failure error
	for _, network := range []string{"udp6", "udp4"} {
		conn, err := config.ListenPacket(context.Background(), network, fmt.Sprintf(":%d", port))
		if failure = err; err == nil {
			s.all = append(s.all, conn.(*net.UDPConn))
		}
	}
	if len(s.all) == 0 {
		return fmt.Errorf("LAN discovery: %w", failure)
	}
	return nil
}

// forFamily returns the socket that can send to an address, or nil.
func (s *sockets) forFamily(address netip.Addr) *net.UDPConn {
	for _, conn := range s.all {
		if isIPv4 := conn.LocalAddr().(*net.UDPAddr).IP.To4() != nil; isIPv4 == address.Is4() {
			return conn
		}
	}
	return nil
}

// read calls receive for each packet, on a goroutine for each socket.
func (s *sockets) read(receive func(conn *net.UDPConn, packet []byte, from netip.AddrPort)) {
	for _, conn := range s.all {
		s.readers.Go(func() {
			buf := make([]byte, 2*questionSize)
			for {
				n, from, err := conn.ReadFromUDPAddrPort(buf)
				if err == nil {
					receive(conn, buf[:n], from)
				} else if errors.Is(err, net.ErrClosed) {
					return
				}
			}
		})
	}
}

func (s *sockets) close() {
	for _, conn := range s.all {
		conn.Close()
	}
	s.readers.Wait()
}

// subnet is one address of one of this machine's interfaces.
type subnet struct {
	prefix netip.Prefix // with the address's own low bits
	device net.Interface
}

// subnets lists the subnets that the machine is on at this moment.
func (n Network) subnets() []subnet {
	var list []subnet
	devices, _ := net.Interfaces() // with none, there is nobody to find
	for _, device := range devices {
		if device.Flags&net.FlagUp == 0 || n.LoopbackOnly && device.Flags&net.FlagLoopback == 0 {
			continue
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				list = append(list, subnet{prefix, device})
			}
		}
	}
	return list
}

// broadcastAddress returns the address that reaches every machine on the subnet, this one
// included. Neither kind needs a listener to join a group.
func (s subnet) broadcastAddress() netip.Addr {
	if s.prefix.Addr().Is6() {
		return netip.IPv6LinkLocalAllNodes().WithZone(s.device.Name)
	}
	broadcast := s.prefix.Addr().As4()
	for bit := s.prefix.Bits(); bit < 32; bit++ {
		broadcast[bit/8] |= 0x80 >> (bit % 8)
	}
	return netip.AddrFrom4(broadcast)
}
