package link

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"
)

// A link that came through a relay roams: it does not depend on its stream. Its lines and its
// end travel among the events, which survive any change of path. So once datagrams flow past
// the relay, the relay carries nothing, and may even go away.

// roamProtocol is the name by which the two ends agree to that, in the TLS handshake.
const roamProtocol = "tankwar-roam"

// On a roaming link, each event's message begins with one of these.
const (
	tagEvent    = 0 // an event
	tagLinePart = 1 // a piece of a line that goes on
	tagLine     = 2 // a line, or its last piece, with no line ending
	tagEnd      = 3 // the sender has closed the link
)

const (
	// A stream ends when the relay goes, and also when the peer is killed. Only datagrams can
	// tell which, so for suspectBeats after that, a short silence ends the link.
	suspectBeats   = 4
	suspectSilence = 2
	// farewellTime is how long a closed link waits for its last events to be confirmed.
	farewellTime = time.Second
	// queueOverhead is counted for each thing that waits, so that empty ones count too.
	queueOverhead = 32
)

// roaming is the state of a link that roams. Conn.mu guards it.
type roaming struct {
	// As on a stream, an event is not delivered until the lines before it have been dealt with.
	queue   []queued
	inHand  bool // ReadLine has taken something from the queue, and not yet come back
	partial []byte
	waiting int       // bytes in the queue
	changed sync.Cond // a line has come, an event is confirmed, or the link is ending

	ending     error // what ReadLine is to fail with, after the lines
	streamLost bool
	suspect    int  // beats left
	bypassed   bool // datagrams go past the relay
}

// queued is a line that waits for ReadLine, or an event that waits behind one.
type queued struct {
	data    []byte
	isEvent bool
}

// Roams reports whether the link came through a relay. A client's Remote is then the relay.
func (c *Conn) Roams() bool { return c.roam != nil }

// Bypass tells a roaming link whether its datagrams now go past the relay.
func (c *Conn) Bypass(bypassed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.roam != nil {
		c.roam.bypassed = bypassed
	}
}

// relayed reports whether a relay carries the state.
func (c *Conn) relayed() bool {
	return c.roam != nil && (!c.roam.bypassed || !c.transport.isDatagram() && !c.roam.streamLost)
}

// sendRoamingLine works even when the link has failed: a refusal can say why.
func (c *Conn) sendRoamingLine(line []byte) {
	if c.closed {
		return
	}
	for ; len(line) > MaxEvent; line = line[MaxEvent:] {
		c.sendTagged(tagLinePart, line[:MaxEvent])
	}
	c.sendTagged(tagLine, line)
}

// receiveTagged takes an event of a roaming link, and returns it if it is for the Handler.
func (c *Conn) receiveTagged(message []byte) (event []byte, ok bool) {
	r := c.roam
	switch {
	case len(message) == 0:
		c.failLocked(ErrMalformed)
	case message[0] == tagEnd:
		r.ending = fmt.Errorf("%w: %w", ErrLost, io.EOF)
		r.changed.Broadcast()
		if c.admitted {
			c.sendPulse(c.route(), nil) // the peer waits for this
		}
	case c.err != nil:
	case message[0] == tagEvent && len(r.queue) == 0 && !r.inHand:
		return message[1:], true
	case message[0] == tagEvent:
		c.enqueue(queued{data: bytes.Clone(message[1:]), isEvent: true})
	case message[0] == tagLine, message[0] == tagLinePart:
		c.receiveLinePiece(message[1:], message[0] == tagLine)
	}
	return nil, false
}

func (c *Conn) receiveLinePiece(piece []byte, last bool) {
	r := c.roam
	if r.partial = append(r.partial, piece...); len(r.partial) > c.maxIncomingLocked() {
		c.failLocked(ErrTooLong)
	} else if last {
		c.enqueue(queued{data: bytes.TrimSuffix(r.partial, []byte("\r"))})
		r.partial = nil
	}
}

func (c *Conn) enqueue(next queued) {
	r := c.roam
	if r.waiting += len(next.data) + queueOverhead; r.waiting > maxBacklog {
		c.failLocked(ErrFlood)
		return
	}
	r.queue = append(r.queue, next)
	r.changed.Broadcast()
}

// nextRoamingLine returns nil if what came next was an event, or the link's end.
func (c *Conn) nextRoamingLine() []byte {
	next := c.dequeue()
	if !next.isEvent {
		return next.data
	}
	c.delivering.Lock()
	defer c.delivering.Unlock()
	if c.handler.Event != nil {
		c.handler.Event(next.data)
	}
	return nil
}

// dequeue waits for something, or for the link to fail.
func (c *Conn) dequeue() (next queued) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.roam
	for r.inHand = false; c.err == nil; {
		switch {
		case len(r.queue) > 0:
			next, r.queue[0] = r.queue[0], queued{}
			r.queue, r.inHand = r.queue[1:], true
			r.waiting -= len(next.data) + queueOverhead
			return next
		case r.ending != nil:
			c.failLocked(r.ending)
		default:
			r.changed.Wait()
		}
	}
	return next
}

// readRoamingStream delivers the stream's frames for as long as it lasts.
func (c *Conn) readRoamingStream() {
	c.reading.Lock()
	defer c.reading.Unlock()
	for c.failure() == nil {
		switch line, err := c.readNext(); {
		case errors.Is(err, ErrTooLong):
			c.fail(err)
		case err != nil:
			c.loseStream(err)
			return
		case len(line) > 0:
			c.fail(ErrMalformed)
		}
	}
}

func (c *Conn) loseStream(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.roam
	if c.relayed() && r.ending == nil {
		r.ending = fmt.Errorf("%w: %w", ErrLost, err)
		r.changed.Broadcast()
	}
	r.streamLost, r.suspect = true, suspectBeats+suspectSilence
}

// roamBeat ends a link that has lost its stream, and whose datagrams have stopped too.
func (c *Conn) roamBeat() {
	r := c.roam
	if r == nil || !r.streamLost || r.ending != nil {
		return
	}
	patience := int(streamSilence / beat)
	if r.suspect--; r.suspect >= 0 {
		patience = suspectSilence
	}
	if c.health.quietBeats > patience {
		r.ending = fmt.Errorf("%w: %w", ErrLost, ErrSilent)
		r.changed.Broadcast()
	}
}

// sendEnd tells the peer that the link is closed, on both paths: either may be dead.
func (c *Conn) sendEnd() {
	c.sendTagged(tagEnd, nil)
	if c.transport.isDatagram() {
		c.out.put(maxBacklog, c.events.frames)
	}
}

// awaitFarewell keeps the datagram path until the peer has all that was sent on it.
func (c *Conn) awaitFarewell() {
	c.mu.Lock()
	defer c.mu.Unlock()
	late := false
	defer time.AfterFunc(farewellTime, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		late = true
		c.roam.changed.Broadcast()
	}).Stop()
	for !late && c.transport.isDatagram() && len(c.events.frames) > 0 && c.roam.ending == nil {
		c.roam.changed.Wait()
	}
}
