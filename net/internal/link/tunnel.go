//go:build !js

package link

import (
	"net/netip"
	"sync"
)

// tunnel carries one peer's KCP packets. It seals what goes out, opens what comes
// in, and follows the peer when its port changes.
type tunnel struct {
	// origin is that of the peer's TCP connection, which cannot be forged. Following
	// a peer beyond it would let one aim its snapshots at a stranger.
	origin netip.Prefix
	source []byte // which of our addresses to send from: nil, or from SourceControl

	mu      sync.Mutex
	sealer  sealer
	opener  opener
	to      endpoint // zero until the host has heard from the client, and again once closed
	closed  bool
	buf     []byte
	traffic struct{ bytesIn, bytesOut, in, out uint64 }
}

// open returns the KCP packet in an authentic new datagram, and whether it is the
// newest so far. Only that one may move the peer: a late one may be from before.
func (t *tunnel) open(datagram []byte, from endpoint) (packet []byte, newest, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed || from.ip != t.to.ip && Origin(from.ip.Addr()) != t.origin {
		return nil, false, false
	}
	before := t.opener.highest
	if packet, ok = t.opener.open(datagram); !ok {
		return nil, false, false
	}
	t.traffic.in++
	t.traffic.bytesIn += uint64(len(datagram))
	if newest = t.opener.highest != before; newest {
		t.to = from
	}
	return packet, newest, true
}

// send sends the parts as one packet.
func (t *tunnel) send(parts ...[]byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.to.via == nil {
		return
	}
	if t.buf = t.sealer.seal(t.buf, parts...); t.buf != nil {
		t.traffic.out++
		t.traffic.bytesOut += uint64(len(t.buf))
		t.to.via.send(t.buf, t.to, t.source)
	}
}

// shut returns once the tunnel will never use its socket again.
func (t *tunnel) shut() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.closed, t.to = true, endpoint{}
}

func (t *tunnel) addStats(s *Stats) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s.BytesIn += t.traffic.bytesIn
	s.BytesOut += t.traffic.bytesOut
	s.DatagramsIn, s.DatagramsOut = t.traffic.in, t.traffic.out
	s.DatagramsLost = uint64(t.opener.highest) - min(t.traffic.in, uint64(t.opener.highest))
}
