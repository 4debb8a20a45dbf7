//go:build !js

package link

import (
	"encoding/binary"
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/xtaci/kcp-go/v5"
)

// kcp-go offers its unreliable path only with forward error correction on, and
// then marks each packet's kind at this offset. We have no use for parity, since
// it costs bandwidth and snapshots repeat what is urgent, so we drop it, send
// data as plain KCP, and keep a peer's bytes away from the FEC decoder.
const (
	fecDataShards   = 2
	fecParityShards = 1
	fecKindOffset   = 4
	fecHeader       = 8
	fecData         = 0xf1
	fecParity       = 0xf2
	fecOutOfBand    = 0xf3
)

// maxEventDatagram fits the 576 bytes that IPv4 hosts must accept. Nothing tests a path for
// events, as probes do for state, and one segment that is too large would block them all.
const maxEventDatagram = 576 - 20 - 8

// segmentLengthOffset is where a KCP segment's header has the length of its data.
const segmentLengthOffset = 20

func fecKind(packet []byte) uint16 { return binary.LittleEndian.Uint16(packet[fecKindOffset:]) }

// tunnel is the net.PacketConn beneath one peer's KCP session. It seals what goes
// out, opens what comes in, and follows the peer when its port changes. It has
// none of the methods by which kcp-go would find the socket and bypass it.
type tunnel struct {
	// origin is that of the peer's TCP connection, which cannot be forged. Following
	// a peer beyond it would let one aim its snapshots at a stranger.
	origin netip.Prefix
	source []byte // which of our addresses to send from: nil, or from SourceControl

	mu      sync.Mutex
	sealer  sealer
	opener  opener
	to      endpoint // zero until the host has heard from the client
	push    func([]byte, net.Addr, error)
	buf     []byte
	traffic struct{ bytesIn, bytesOut, in, out uint64 }
}

// stableAddress is all that KCP knows of the peer's address.
type stableAddress struct{}

func (stableAddress) Network() string { return "tunnel" }
func (stableAddress) String() string  { return "peer" }

// open returns the KCP packet in an authentic new datagram, and whether it is the
// newest so far. Only that one may move the peer: a late one may be from before.
func (t *tunnel) open(datagram []byte, from endpoint) (packet []byte, newest, ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if from.ip != t.to.ip && Origin(from.ip.Addr()) != t.origin {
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

// WriteTo reports no error, because KCP would give up for good on the first.
func (t *tunnel) WriteTo(packet []byte, _ net.Addr) (int, error) {
	switch fecKind(packet) {
	case fecOutOfBand:
		t.send(packet)
	case fecData:
		for segments := packet[fecHeader:]; len(segments) > 0; {
			size := firstSegments(segments)
			t.send(segments[:size])
			segments = segments[size:]
		}
	}
	return len(packet), nil
}

// firstSegments returns the size of as many whole segments as fit maxEventDatagram, and at least one.
func firstSegments(segments []byte) (size int) {
	for size < len(segments) {
		end := size + kcp.IKCP_OVERHEAD + int(binary.LittleEndian.Uint32(segments[size+segmentLengthOffset:]))
		if size > 0 && end+sealOverhead > maxEventDatagram {
			break
		}
		size = end
	}
	return size
}

func (t *tunnel) send(packet []byte) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.to.via == nil {
		return
	}
	if t.buf = t.sealer.seal(t.buf, packet); t.buf != nil {
		t.traffic.out++
		t.traffic.bytesOut += uint64(len(t.buf))
		t.to.via.send(t.buf, t.to, t.source)
	}
}

func (t *tunnel) addStats(s *Stats) {
	t.mu.Lock()
	defer t.mu.Unlock()
	s.BytesIn += t.traffic.bytesIn
	s.BytesOut += t.traffic.bytesOut
	s.DatagramsIn, s.DatagramsOut = t.traffic.in, t.traffic.out
	s.DatagramsLost = uint64(t.opener.highest) - min(t.traffic.in, uint64(t.opener.highest))
}

// SetPacketReceiver makes the tunnel a kcp.PacketPusher, so that the session needs
// no goroutine to read it. A closed session ignores packets, so the nil that it
// passes on closing can be ignored in turn.
func (t *tunnel) SetPacketReceiver(push func([]byte, net.Addr, error)) {
	if push != nil {
		t.push = push
	}
}

func (*tunnel) ReadFrom([]byte) (int, net.Addr, error) { return 0, nil, errors.ErrUnsupported }
func (*tunnel) Close() error                           { return nil }
func (*tunnel) LocalAddr() net.Addr                    { return stableAddress{} }
func (*tunnel) SetDeadline(time.Time) error            { return errors.ErrUnsupported }
func (*tunnel) SetReadDeadline(time.Time) error        { return errors.ErrUnsupported }
func (*tunnel) SetWriteDeadline(time.Time) error       { return errors.ErrUnsupported }
