package relay

import (
	"encoding/binary"
	"net"
	"net/netip"
)

// Nearly all that a relay gets is TURN's ChannelData, between two allocations that have each
// bound a channel to the other:
//
//	channel number (2) | length (2) | data
//
// The way through pion and an allocation's queue wakes a second goroutine and allocates for
// each. So pion's word on who has bound what is kept here, and those are passed straight on,
// under the receiver's channel number. All else goes to pion.
const channelHeader = 4

// channel is the one that an allocation has bound last.
type channel struct {
	number   uint16 // 0 for none
	peerPort int
	client   netip.AddrPort
	via      *socket
}

// channelCreated is for turn.EventHandler, as is channelDeleted.
func (t *turnServer) channelCreated(client, local net.Addr, _, user, _ string, relayed, peer net.Addr, number uint16) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e := t.ends[user]
	if e == nil {
		return
	}
	for _, s := range t.sockets {
		if a := onPort(e.allocations, relayed.(*net.UDPAddr).Port); a != nil && addrPort(s.LocalAddr()) == addrPort(local) {
			a.channel = channel{number: number, peerPort: peer.(*net.UDPAddr).Port, client: addrPort(client), via: s}
			t.channels[a.channel.client] = a
		}
	}
}

func (t *turnServer) channelDeleted(client, _ net.Addr, _, _, _ string, _, _ net.Addr, number uint16) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if a := t.channels[addrPort(client)]; a != nil && a.channel.number == number {
		delete(t.channels, a.channel.client)
		a.channel = channel{}
	}
}

// shortcut reports whether it has dealt with a datagram, which it may overwrite.
func (t *turnServer) shortcut(datagram []byte, from netip.AddrPort) bool {
	if len(datagram) < channelHeader {
		return false
	}
	number, size := binary.BigEndian.Uint16(datagram), int(binary.BigEndian.Uint16(datagram[2:]))
	t.mu.RLock()
	a, to := t.channels[from], channel{}
	if a != nil && a.channel.number == number {
		if peer := onPort(a.end.peer.allocations, a.channel.peerPort); peer != nil && peer.channel.peerPort == a.address.Port {
			to = peer.channel
		}
	}
	t.mu.RUnlock()
	switch {
	case to.via == nil || channelHeader+size > len(datagram):
		return false
	case a.end.share.allows(size + packetCost):
		binary.BigEndian.PutUint16(datagram, to.number)
		to.via.send(datagram[:channelHeader+size], to.client)
		t.counts.datagramBytes.Add(uint64(size))
	default:
		t.counts.rejectedDatagrams.Add(1)
	}
	return true
}
