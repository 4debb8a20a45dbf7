//go:build linux

package main

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"sync"
	"time"
)

// The floor's datagrams: one each way for every snapshot, of the sizes that an
// 8-player deathmatch has on the wire. It leaves out events, which a host must
// send and have acknowledged on top.
const (
	floorInterval = time.Second / snapshotRate
	floorDownSize = 163
	floorUpSize   = 53
	floorPhases   = 16 // the bots' eight a tick
)

// floorCmd is the least that a plain Go host could do: one goroutine reads every
// datagram, and another sends one to every peer on a ticker.
type floorCmd struct{}

func (floorCmd) Run() error {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	if err := conn.SetReadBuffer(4 << 20); err != nil {
		return err
	}
	fmt.Println("listening on", conn.LocalAddr())
	var mu sync.Mutex
	var peers []netip.AddrPort
	go func() {
		datagram := make([]byte, floorDownSize)
		for range time.Tick(floorInterval) {
			mu.Lock()
			all := peers
			mu.Unlock()
			for _, peer := range all {
				_, _ = conn.WriteToUDPAddrPort(datagram, peer)
			}
		}
	}()
	known, buf := map[netip.AddrPort]bool{}, make([]byte, 1500)
	for {
		_, from, err := conn.ReadFromUDPAddrPort(buf)
		if err != nil {
			return err
		}
		if !known[from] {
			known[from] = true
			mu.Lock()
			peers = append(peers, from)
			mu.Unlock()
		}
	}
}

// peersCmd is the floor's clients. Like the bots, each has a socket and a reader of
// its own, and their sends are spread evenly over floorPhases moments.
type peersCmd struct {
	Address string `arg:""`
	Count   int    `arg:""`
}

func (c *peersCmd) Run() error {
	peers := make([]net.Conn, c.Count)
	for i := range peers {
		conn, err := net.Dial("udp4", c.Address)
		if err != nil {
			return err
		}
		peers[i] = conn
		go func() { _, _ = io.Copy(io.Discard, conn) }()
	}
	datagram := make([]byte, floorUpSize)
	for phase, due := 0, time.Now(); ; phase = (phase + 1) % floorPhases {
		for i := phase; i < len(peers); i += floorPhases {
			if _, err := peers[i].Write(datagram); err != nil {
				return err
			}
		}
		due = due.Add(floorInterval / floorPhases)
		time.Sleep(time.Until(due))
	}
}
