//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// The floor's datagrams: one each way for every snapshot, of the sizes that an
// 8-player deathmatch has on the wire. It leaves out events, which a host must
// send and have acknowledged on top.
const (
	floorInterval = time.Second / snapshotRate
	floorDownSize = 178
	floorUpSize   = 56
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

// peersCmd is the floor's clients, each with its own socket and its own clock.
type peersCmd struct {
	Address string `arg:""`
	Count   int    `arg:""`
}

func (c *peersCmd) Run() error {
	var peers errgroup.Group
	for range c.Count {
		conn, err := net.Dial("udp4", c.Address)
		if err != nil {
			return err
		}
		peers.Go(func() error {
			for buf := make([]byte, 1500); ; {
				if _, err := conn.Read(buf); err != nil {
					return err
				}
			}
		})
		go func() {
			time.Sleep(rand.N(floorInterval))
			datagram := make([]byte, floorUpSize)
			for range time.Tick(floorInterval) {
				_, _ = conn.Write(datagram)
			}
		}()
	}
	return peers.Wait()
}
