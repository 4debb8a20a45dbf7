package link

import "encoding/binary"

// An event's frame body is its number (uint16, from 0, wrapping) and the message.
const (
	eventHeader = frameHeader + 2
	// maxUnconfirmed keeps wrapping numbers unambiguous.
	maxUnconfirmed = 1 << 14
)

// eventLog makes events survive a change of path. Each path is reliable and
// ordered by itself, but the one that failed may hold the last few for ever. So
// a sender keeps every event until the peer confirms it and repeats those on the
// new path, and a receiver skips the numbers that it has seen.
type eventLog struct {
	frames    []byte // sent and not confirmed, oldest first
	confirmed uint16 // the number of the first of those
	sent      uint16 // the number of the next to send
	received  uint16 // the number of the next to deliver
}

// add returns the frame of a message behind its tag, or nil if too much is unconfirmed.
func (l *eventLog) add(tag, message []byte) []byte {
	start, size := len(l.frames), len(tag)+len(message)
	if start+eventHeader+size > maxBacklog || l.sent-l.confirmed >= maxUnconfirmed {
		return nil
	}
	l.frames = appendFrameHeader(l.frames, frameEvent, 2+size)
	l.frames = append(append(binary.BigEndian.AppendUint16(l.frames, l.sent), tag...), message...)
	l.sent++
	return l.frames[start:]
}

// confirm forgets the events numbered below next. It ignores a stale number.
func (l *eventLog) confirm(next uint16) {
	if next == l.confirmed || next-l.confirmed > l.sent-l.confirmed {
		return
	}
	rest := l.frames
	for ; l.confirmed != next; l.confirmed++ {
		rest = rest[frameHeader+int(binary.BigEndian.Uint16(rest[1:])):]
	}
	l.frames = keepRest(l.frames, rest)
}

// SendEvent queues a message that arrives exactly once and in order, or else the
// link fails. It may be [MaxEvent] bytes long.
func (c *Conn) SendEvent(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.err != nil:
	case len(message) > MaxEvent:
		c.failLocked(ErrTooLong)
	default:
		c.sendTagged(tagEvent, message)
	}
}

// sendTagged queues an event. The tag is sent only on a link that roams.
func (c *Conn) sendTagged(tag byte, message []byte) {
	var prefix []byte
	if c.roam != nil {
		prefix = []byte{tag}
	}
	if frame := c.events.add(prefix, message); frame == nil {
		c.failLocked(ErrSlow)
	} else {
		c.writeEvents(frame)
	}
}

func (c *Conn) writeEvents(frames []byte) {
	var queued bool
	if c.transport.isDatagram() {
		queued = c.udp.sendEvent(frames)
	} else {
		queued = c.out.put(maxBacklog, frames)
	}
	if !queued {
		c.failLocked(ErrSlow)
	}
}

func (c *Conn) receiveEvent(body []byte) {
	c.delivering.Lock()
	defer c.delivering.Unlock()
	if message, ok := c.nextEvent(body); ok && c.handler.Event != nil {
		c.handler.Event(message)
	}
}

// nextEvent returns the message in a frame's body, if that is the next and is for the Handler.
func (c *Conn) nextEvent(body []byte) (message []byte, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hear(c.clock())
	if len(body) < 2 {
		c.failLocked(ErrMalformed)
		return nil, false
	}
	ahead := int16(binary.BigEndian.Uint16(body) - c.events.received)
	if ahead > 0 {
		c.failLocked(ErrMalformed)
	}
	if ahead != 0 {
		return nil, false
	}
	if c.events.received++; c.roam != nil {
		return c.receiveTagged(body[2:])
	}
	return body[2:], c.err == nil
}
