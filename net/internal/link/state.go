package link

import (
	"encoding/binary"
	"time"
)

// Every state message, on either path, rides behind a pulse. A pulse alone is a
// keep-alive.
//
//	flags (1) | next event expected (2) | stamp (2) | echo (2) | message
//
// A probe is a keep-alive on UDP while that path is not in use. In place of a message
// it has as many zeros as the last message had bytes, so that it gets through only
// where messages would. The first release delivers those zeros, and then ignores them.
//
// The stamp is the sender's clock. The echo is the last stamp that it received on
// this path plus the time since, so the receiver's clock less the echo is the
// round trip.
const (
	pulseSize = 7
	stampUnit = 125 * time.Microsecond

	flagHearsUDP = 1 << 0 // the receiver's datagrams are reaching the sender
	flagEcho     = 1 << 1 // the echo is valid
	flagProbe    = 1 << 2 // what follows the pulse is padding

	// maxStateBacklog is how much may wait on the stream before state is dropped:
	// a newer message will be worth more than one that has queued.
	maxStateBacklog = 8 << 10
)

var padding [MaxState]byte

// route is one of the two ways that a pulse can take.
type route uint8

const (
	onStream route = iota
	onUDP
)

// SendState sends a message of 1 to [MaxState] bytes that may be lost.
func (c *Conn) SendState(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.err != nil:
	case len(message) > MaxState:
		c.failLocked(ErrTooLong)
	case c.transport == TCP && c.health.quietBeats > stalledBeats:
		// It would only pile up in the kernel, and arrive stale.
	default:
		c.health.stateSize = len(message)
		c.health.routes[c.route()].busy = true
		c.sendPulse(c.route(), message)
	}
}

// route returns the way that state takes now.
func (c *Conn) route() route {
	if c.transport.isDatagram() {
		return onUDP
	}
	return onStream
}

func (c *Conn) sendPulse(via route, message []byte) {
	now, r := stamp(c.clock()), &c.health.routes[via]
	var flags byte
	if c.health.hearsUDP() {
		flags |= flagHearsUDP
	}
	if r.stamped {
		flags |= flagEcho
	}
	if via == onUDP && len(message) == 0 && !c.health.udpWorks() {
		flags, message = flags|flagProbe, padding[:c.health.stateSize]
	}
	b := append(appendFrameHeader(c.scratch[:0], frameState, pulseSize+len(message)), flags)
	b = binary.BigEndian.AppendUint16(b, c.events.received)
	b = binary.BigEndian.AppendUint16(b, now)
	b = binary.BigEndian.AppendUint16(b, now+r.offset)
	b = append(b, message...)
	c.scratch = b
	if via == onUDP {
		c.udp.sendState(b[frameHeader:])
	} else {
		c.out.put(maxStateBacklog, b)
	}
}

func stamp(clock time.Duration) uint16 { return uint16(clock / stampUnit) }

// timing says how a pulse has come.
type timing struct {
	overtaken bool          // by a later one, so it says nothing of the link as it is now
	waited    time.Duration // for us to read it, which is no part of the round trip
}

// receiveState takes a pulse and its message.
func (c *Conn) receiveState(via route, body []byte, t timing) {
	if len(body) < pulseSize {
		c.fail(ErrMalformed)
		return
	}
	c.delivering.Lock()
	defer c.delivering.Unlock()
	if !t.overtaken {
		c.mu.Lock()
		c.receivePulse(via, body, c.clock()-t.waited)
		c.unlockAndAnnounce()
	}
	if len(body) > pulseSize && body[0]&flagProbe == 0 && c.handler.State != nil {
		c.handler.State(body[pulseSize:])
	}
}

func (c *Conn) receivePulse(via route, pulse []byte, now time.Duration) {
	c.events.confirm(binary.BigEndian.Uint16(pulse[1:]))
	if c.err != nil {
		if c.roam != nil {
			c.roam.changed.Broadcast() // for awaitFarewell
		}
		return
	}
	h := &c.health
	c.hear(now)
	h.routes[via].offset = binary.BigEndian.Uint16(pulse[3:]) - stamp(now)
	h.routes[via].stamped = true
	proof := len(pulse) > pulseSize || pulse[0]&flagProbe != 0
	if h.distrust.hear(via, proof); via == onUDP && !h.distrust.holds() {
		c.hearUDP(pulse[0]&flagHearsUDP != 0)
	}
	if pulse[0]&flagEcho != 0 && via == c.route() {
		h.addRoundTrip(stamp(now) - binary.BigEndian.Uint16(pulse[5:]))
	}
}
