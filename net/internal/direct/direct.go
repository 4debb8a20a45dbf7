// Package direct opens the sockets of a direct path between a client and a host:
// TCP and UDP on one port number. It says in its own errors why one could not be
// opened. Package link takes the sockets from there.
package direct

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"tankwar/net/protocol"
)

const (
	// dialTime allows for a slow name server, and several lost packets.
	dialTime = 15 * time.Second
	// bindAttempts is how often Listen tries, since a port that the system picked
	// for TCP may be taken for UDP.
	bindAttempts = 16
)

// Listen opens a host's sockets at an address in any form that [WithPort] takes.
// With no host it listens on every IPv4 and IPv6 address; with port 0, on any free port.
func Listen(address string) (streams net.Listener, datagrams []net.PacketConn, err error) {
	if address, err = WithPort(address, protocol.DefaultPort); err != nil {
		return nil, nil, err
	}
	for range bindAttempts {
		if streams, err = net.Listen("tcp", address); err != nil {
			break
		}
		if datagrams, err = listenUDP(streams.Addr().(*net.TCPAddr)); err == nil {
			return streams, datagrams, nil
		}
		streams.Close()
	}
	if errors.Is(err, errnoInUse) {
		err = fmt.Errorf("%s: %w", address, ErrPortInUse)
	}
	return nil, nil, err
}

// listenUDP opens a socket for each IP family that a TCP listener at this address serves.
func listenUDP(tcp *net.TCPAddr) (sockets []net.PacketConn, err error) {
	ip := tcp.IP
	networks := []string{"udp6"}
	if ip.To4() != nil {
		networks = []string{"udp4"}
	} else if ip.IsUnspecified() {
		networks, ip = []string{"udp6", "udp4"}, nil
	}
	for _, network := range networks {
		conn, err := net.ListenUDP(network, &net.UDPAddr{IP: ip, Port: tcp.Port, Zone: tcp.Zone})
		if err != nil {
			for _, opened := range sockets {
				opened.Close()
			}
			return nil, err
		}
		_ = conn.SetReadBuffer(hostBuffer)
		_ = conn.SetWriteBuffer(hostBuffer)
		sockets = append(sockets, conn)
	}
	return sockets, nil
}

// Dial opens a client's sockets to an address in any form that [WithPort] takes.
// Both are connected. Where UDP cannot be had, datagrams is nil.
func Dial(ctx context.Context, address string) (stream net.Conn, datagrams net.PacketConn, err error) {
	if stream, err = DialStream(ctx, address); err != nil {
		return nil, nil, err
	}
	if udp, err := net.DialUDP("udp", nil, (*net.UDPAddr)(stream.RemoteAddr().(*net.TCPAddr))); err == nil {
		datagrams = udp
	}
	return stream, datagrams, nil
}

// DialStream is [Dial] for TCP alone.
func DialStream(ctx context.Context, address string) (net.Conn, error) {
	target, err := WithPort(address, protocol.DefaultPort)
	if err != nil {
		return nil, err
	}
	if target[0] == ':' {
		return nil, fmt.Errorf("%q: %w", address, ErrBadAddress)
	}
	dialer := net.Dialer{Timeout: dialTime}
	stream, err := dialer.DialContext(ctx, "tcp", target)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", target, thisMachine.dialFailure(err))
	}
	return stream, nil
}
