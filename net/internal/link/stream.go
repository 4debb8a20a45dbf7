package link

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"time"
)

// The stream mixes text lines with frames, told apart by their first byte:
//
//	kind (1 to 8) | length of the body (uint16) | body
//
// Every integer of the link is big-endian.
const (
	frameState    = 1
	frameEvent    = 2
	lastFrameKind = 8 // the kinds between are skipped, and left for later releases
	frameHeader   = 3
)

func appendFrameHeader(b []byte, kind byte, size int) []byte {
	return binary.BigEndian.AppendUint16(append(b, kind), uint16(size))
}

// ReadLine returns the next control line without its line ending. The slice is
// the caller's. State and events on the stream reach the Handler only while a
// call waits here, so keep calling. Once it has failed, no Handler function is
// running or will run.
func (c *Conn) ReadLine() ([]byte, error) {
	next := c.nextStreamLine
	if c.roam != nil {
		next = c.nextRoamingLine
	}
	for c.failure() == nil {
		if line := next(); len(line) > 0 && !c.receiveLine(line) {
			return line, nil
		}
	}
	c.Handle(Handler{})
	return nil, c.failure()
}

// nextStreamLine returns nil if what came next was a frame, or the link's end.
func (c *Conn) nextStreamLine() []byte {
	c.reading.Lock()
	defer c.reading.Unlock()
	if c.failure() != nil { // Close may have cleared the deadline that would end the read
		return nil
	}
	line, err := c.readNext()
	if errors.Is(err, ErrTooLong) {
		c.fail(err)
	} else if err != nil {
		c.fail(fmt.Errorf("%w: %w", ErrLost, err))
	}
	return line
}

// readNext reads one line and returns it, or one frame and delivers it.
func (c *Conn) readNext() ([]byte, error) {
	first, err := c.in.Peek(1)
	if err != nil {
		return nil, err
	}
	if first[0] < frameState || first[0] > lastFrameKind {
		line, err := readLine(c.in, c.maxIncoming)
		if err != nil || !c.withinRate(len(line)) {
			return nil, err
		}
		return line, nil
	}
	header, err := c.in.Peek(frameHeader)
	if err != nil {
		return nil, err
	}
	size := frameHeader + int(binary.BigEndian.Uint16(header[1:]))
	if size > c.maxIncoming() {
		return nil, ErrTooLong
	}
	var frame []byte
	if size > c.in.Size() {
		frame = make([]byte, size)
		_, err = io.ReadFull(c.in, frame)
	} else if frame, err = c.in.Peek(size); err == nil {
		_, err = c.in.Discard(size) // frame stays valid until the next read
	}
	if err != nil || !c.withinRate(size) {
		return nil, err
	}
	switch frame[0] {
	case frameState:
		c.receiveState(onStream, frame[frameHeader:], timing{})
	case frameEvent:
		c.receiveEvent(frame[frameHeader:])
	}
	return nil, nil
}

func (c *Conn) maxIncoming() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.maxIncomingLocked()
}

func (c *Conn) maxIncomingLocked() int {
	if c.isHost && !c.admitted {
		return MaxHello
	}
	return MaxLine
}

// withinRate counts a message against the peer's rate, and ends a link that is past it.
func (c *Conn) withinRate(size int) bool {
	allowed := c.limiter.AllowN(time.Now(), 1+size/messageBytes)
	if !allowed {
		c.fail(ErrFlood)
	}
	return allowed
}

// readLine gives up as soon as the line is past the limit, ended or not.
func readLine(r *bufio.Reader, limit func() int) ([]byte, error) {
	var line []byte
	for {
		if _, err := r.Peek(1); err != nil {
			return nil, err
		}
		buffered, _ := r.Peek(r.Buffered())
		part, rest, ended := bytes.Cut(buffered, []byte("\n"))
		line = append(line, part...)
		_, _ = r.Discard(len(buffered) - len(rest))
		text := bytes.TrimSuffix(line, []byte("\r"))
		if len(text) > limit() {
			return nil, ErrTooLong
		}
		if ended {
			return text, nil
		}
	}
}
