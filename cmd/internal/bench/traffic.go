//go:build linux

package main

import (
	"encoding/binary"
	"errors"
	"net"
	"os"
	"time"
)

// traffic is a host's UDP traffic: a player's mean in a second, above UDP.
type traffic struct {
	players                    int
	downBytes, upBytes         float64
	downDatagrams, upDatagrams float64
}

// watchTraffic copies every datagram in the namespace for a while. That costs the
// senders CPU, so it must not overlap a measurement of it.
func watchTraffic(hostPort uint16, players int, window time.Duration) (traffic, error) {
	conn, err := net.ListenIP("ip4:udp", nil)
	if err != nil {
		return traffic{}, err
	}
	defer conn.Close()
	if err := errors.Join(conn.SetReadBuffer(4<<20), conn.SetReadDeadline(time.Now().Add(window))); err != nil {
		return traffic{}, err
	}
	const udpHeader = 8
	var t traffic
	peers, packet := map[uint16]bool{}, make([]byte, 2048)
	for {
		n, _, err := conn.ReadFromIP(packet)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			break
		} else if err != nil {
			return traffic{}, err
		}
		switch from, to := binary.BigEndian.Uint16(packet), binary.BigEndian.Uint16(packet[2:]); hostPort {
		case from:
			peers[to] = true
			t.downDatagrams++
			t.downBytes += float64(n - udpHeader)
		case to:
			t.upDatagrams++
			t.upBytes += float64(n - udpHeader)
		}
	}
	t.players = min(len(peers), players) // a standby or a voter has a second link
	for _, total := range []*float64{&t.downBytes, &t.upBytes, &t.downDatagrams, &t.upDatagrams} {
		*total /= window.Seconds() * float64(max(t.players, 1))
	}
	return t, nil
}
