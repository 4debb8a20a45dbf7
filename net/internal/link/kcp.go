//go:build !js

package link

import (
	"encoding/binary"
	"fmt"
	"net/netip"
	"slices"
	"sync"

	"github.com/xtaci/kcp-go/v5"
)

// KCP's settings. A write and an acknowledgement leave at once, so the interval
// only sets how soon a loss is noticed when no later packet reveals it. Every
// session wakes once an interval, busy or not.
const (
	kcpInterval   = 100 // ms
	kcpFastResend = 1   // later acknowledgements that trigger a resend
	kcpWindow     = 256 // segments: a second's events, several times over
	kcpNoDelay    = 1
	kcpNoCongest  = 1
)

// kcpPath is one peer's KCP session: state on its out-of-band path, and event
// frames on its reliable stream.
type kcpPath struct {
	tunnel
	conn    *Conn
	session *kcp.UDPSession
	events  *outbox // a session's Write blocks while its window is full
	release func()  // lets go of the socket

	receiving sync.Mutex
	timing    timing // of the datagram that is being received
	partial   []byte // the start of a frame on the reliable stream
}

// newKCPPath starts a session that takes datagrams from origin alone.
func newKCPPath(c *Conn, peer uint32, origin netip.Prefix) (*kcpPath, error) {
	sealKey, openKey := c.keys.up, c.keys.down
	if c.isHost {
		sealKey, openKey = openKey, sealKey
	}
	p := &kcpPath{conn: c}
	p.origin = origin
	p.sealer, p.opener = sealer{aead: newAEAD(sealKey), peer: peer}, newOpener(openKey)

	session, err := kcp.NewConn3(peer, stableAddress{}, nil, fecDataShards, fecParityShards, &p.tunnel)
	if err == nil {
		err = session.SetOOBHandler(func(body []byte) { c.receiveState(onUDP, body, p.timing) })
	}
	if err != nil {
		return nil, fmt.Errorf("start KCP: %w", err)
	}
	session.SetMtu(maxDatagram - sealOverhead)
	session.SetNoDelay(kcpNoDelay, kcpInterval, kcpFastResend, kcpNoCongest)
	session.SetWindowSize(kcpWindow, kcpWindow)
	session.SetACKNoDelay(true)
	p.session = session
	p.events = newOutbox(segmenter{session})
	return p, nil
}

// segmenter writes to a session in pieces, each of which becomes one segment that
// fits a datagram of maxEventDatagram.
type segmenter struct{ session *kcp.UDPSession }

func (s segmenter) Write(frames []byte) (int, error) {
	const most = maxEventDatagram - sealOverhead - kcp.IKCP_OVERHEAD
	if len(frames) <= most {
		return s.session.Write(frames)
	}
	return s.session.WriteBuffers(slices.Collect(slices.Chunk(frames, most)))
}

// receive takes a datagram from the socket, and reports whether it was this peer's.
func (p *kcpPath) receive(a arrival) bool {
	p.receiving.Lock()
	defer p.receiving.Unlock()
	packet, newest, ok := p.open(a.datagram, a.from)
	if !ok {
		return false
	}
	if !p.conn.withinRate(len(packet)) || len(packet) < fecHeader {
		return true
	}
	switch fecKind(packet) {
	case fecData, fecParity:
	case fecOutOfBand:
		p.timing = timing{overtaken: !newest, waited: a.waited}
		p.push(packet, stableAddress{}, nil)
	default:
		p.push(packet, stableAddress{}, nil)
		p.readEvents()
	}
	return true
}

func (p *kcpPath) readEvents() {
	for {
		p.partial = slices.Grow(p.partial, 256)
		n, _ := p.session.TryRead(p.partial[len(p.partial):cap(p.partial)])
		if n == 0 {
			return
		}
		rest := p.partial[:len(p.partial)+n]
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
		if len(rest) == 0 && cap(p.partial) > keptBuffer {
			p.partial = nil
		}
		p.partial = append(p.partial[:0], rest...)
	}
}

func (*kcpPath) kind() Transport               { return KCP }
func (p *kcpPath) peerID() uint32              { return p.sealer.peer }
func (p *kcpPath) sendState(message []byte)    { _ = p.session.SendOOB(message) }
func (p *kcpPath) sendEvent(frame []byte) bool { return p.events.put(maxBacklog, frame) }
func (p *kcpPath) resendNow()                  { p.session.ResetRTO() }

func (p *kcpPath) close() {
	p.session.Close()
	p.events.close()
	p.release()
}
