//go:build !js

package link

import (
	"slices"
	"sync"
	"time"

	"github.com/xtaci/kcp-go/v5"
)

// KCP's settings.
const (
	kcpInterval   = 10  // ms between its flushes at least: the shortest that it allows
	kcpFastResend = 1   // later acknowledgements that trigger a resend
	kcpWindow     = 256 // segments: a second's events, several times over
	kcpNoDelay    = 1
	kcpNoCongest  = 1

	// flushPace is kcpInterval with room for the rounding of KCP's clock.
	flushPace = (kcpInterval + 1) * time.Millisecond
	// resendPace is how often a stream with unacknowledged segments looks for overdue ones.
	resendPace = 50 * time.Millisecond

	// maxEventDatagram fits the 576 bytes that IPv4 hosts must accept. Nothing tests a path for
	// events, as probes do for state, and one segment that is too large would block them all.
	maxEventDatagram = 576 - 20 - 8
	maxSegment       = maxEventDatagram - sealOverhead - kcp.IKCP_OVERHEAD
)

// kcpStream is a reliable stream of bytes on kcp-go's bare state machine. That library's
// sessions would pass each packet between goroutines and wake ten times a second, where
// this sends at once and rests while nothing is under way. No method blocks.
type kcpStream struct {
	mu        sync.Mutex
	kcp       *kcp.KCP
	unsent    []byte // waits for the next flush, or for room in the window
	flushedAt time.Time
	timer     *time.Timer
	due       bool // the timer is running
	closed    bool
}

// newKCPStream returns a stream whose packets go to send.
func newKCPStream(conversation uint32, send func(packet []byte)) *kcpStream {
	s := &kcpStream{kcp: kcp.NewKCP(conversation, func(buf []byte, size int) { send(buf[:size]) })}
	s.kcp.SetMtu(maxEventDatagram - sealOverhead)
	s.kcp.NoDelay(kcpNoDelay, kcpInterval, kcpFastResend, kcpNoCongest)
	s.kcp.WndSize(kcpWindow, kcpWindow)
	s.timer = time.AfterFunc(resendPace, s.onTimer)
	return s
}

// write reports false, and takes nothing, if too much is waiting.
func (s *kcpStream) write(data []byte) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.unsent)+len(data) > maxBacklog {
		return false
	}
	s.unsent = append(s.unsent, data...)
	s.flush()
	return true
}

// receive takes a packet and acknowledges it. It appends to data all that is now in order.
func (s *kcpStream) receive(packet, data []byte) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kcp.Input(packet, kcp.IKCP_PACKET_REGULAR, true)
	for size := s.kcp.PeekSize(); size >= 0; size = s.kcp.PeekSize() {
		data = slices.Grow(data, size)
		data = data[:len(data)+s.kcp.Recv(data[len(data):cap(data)])]
	}
	if len(s.unsent) > 0 {
		s.flush()
	} else if !s.due {
		s.flushAfter(resendPace) // KCP may owe the peer news of its window
	}
	return data
}

// resendNow does not wait out the back-off of an outage.
func (s *kcpStream) resendNow() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.kcp.WaitSnd() > 0 {
		s.kcp.ResetRTO()
		s.flush()
	}
}

// flush sends what is new or overdue, as soon as KCP will.
func (s *kcpStream) flush() {
	if wait := flushPace - time.Since(s.flushedAt); wait > 0 {
		s.flushAfter(wait)
		return
	}
	rest := s.unsent
	for len(rest) > 0 && s.kcp.WaitSnd() < kcpWindow {
		size := min(len(rest), maxSegment)
		s.kcp.Send(rest[:size])
		rest = rest[size:]
	}
	s.unsent = keepRest(s.unsent, rest)
	s.kcp.Update()
	if s.flushedAt = time.Now(); s.kcp.WaitSnd() > 0 {
		s.flushAfter(resendPace)
	}
}

func (s *kcpStream) flushAfter(wait time.Duration) {
	if !s.closed {
		s.due = true
		s.timer.Reset(wait)
	}
}

func (s *kcpStream) onTimer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.due = false
	s.flush()
}

func (s *kcpStream) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closed = true
	s.timer.Stop()
}
