//go:build !js

package link

import (
	"encoding/binary"
	"net/netip"
	"sync"
)

// State goes in kcp-go's out-of-band packet, which is never acknowledged. Any other
// packet is a run of KCP's segments, whose command stands where this has its kind.
//
//	ff ff ff ff | kind (2) | length from here on (2) | peer id (4) | pulse and message
const (
	outOfBand       = 0xf3
	kindOffset      = 4
	lengthOffset    = 6
	outOfBandHeader = 12
)

// kcpPath is one peer's KCP session: state out of band, and event frames on its
// reliable stream. It has no goroutine: whoever sends or receives does the work.
type kcpPath struct {
	tunnel
	conn    *Conn
	events  *kcpStream
	release func() // lets go of the socket

	receiving sync.Mutex
	partial   []byte // the start of a frame on the reliable stream
}

// newKCPPath starts a session that takes datagrams from origin alone.
func newKCPPath(c *Conn, peer uint32, origin netip.Prefix) *kcpPath {
	sealKey, openKey := c.keys.up, c.keys.down
	if c.isHost {
		sealKey, openKey = openKey, sealKey
	}
	p := &kcpPath{conn: c}
	p.origin = origin
	p.sealer, p.opener = sealer{aead: newAEAD(sealKey), peer: peer}, newOpener(openKey)
	p.events = newKCPStream(peer, func(packet []byte) { p.send(packet) })
	return p
}

func (p *kcpPath) sendState(message []byte) {
	header := [outOfBandHeader]byte{0xff, 0xff, 0xff, 0xff, outOfBand}
	binary.LittleEndian.PutUint16(header[lengthOffset:], uint16(outOfBandHeader-lengthOffset+len(message)))
	binary.LittleEndian.PutUint32(header[lengthOffset+2:], p.sealer.peer)
	p.send(header[:], message)
}

// receive takes a datagram from the socket, and reports whether it was this peer's.
func (p *kcpPath) receive(a arrival) bool {
	p.receiving.Lock()
	defer p.receiving.Unlock()
	packet, newest, ok := p.open(a.datagram, a.from)
	switch {
	case !ok:
		return false
	case !p.conn.withinRate(len(packet)) || len(packet) < outOfBandHeader:
	case packet[kindOffset] == outOfBand:
		p.conn.receiveState(onUDP, packet[outOfBandHeader:], timing{overtaken: !newest, waited: a.waited})
	default:
		p.partial = p.events.receive(packet, p.partial)
		p.deliverEvents()
	}
	return true
}

// deliverEvents hands on the frames that are whole by now.
func (p *kcpPath) deliverEvents() {
	rest := p.partial
	for len(rest) >= frameHeader {
		size := frameHeader + int(binary.BigEndian.Uint16(rest[1:]))
		if size > len(rest) {
			break
		}
		if rest[0] == frameEvent {
			p.conn.receiveEvent(rest[frameHeader:size])
		}
		rest = rest[size:]
	}
	p.partial = keepRest(p.partial, rest)
}

func (*kcpPath) kind() Transport               { return KCP }
func (p *kcpPath) peerID() uint32              { return p.sealer.peer }
func (p *kcpPath) sendEvent(frame []byte) bool { return p.events.write(frame) }
func (p *kcpPath) resendNow()                  { p.events.resendNow() }

func (p *kcpPath) close() {
	p.events.close()
	p.shut()
	p.release()
}
