package impair

import (
	"bytes"
	"net"
	"sync"
	"time"
)

const (
	segmentSize = 1460
	// segmentsInFlight stands for TCP's window: past it, the sender is held up.
	segmentsInFlight = 512
)

// segment is a piece of a stream; one without data is the stream's end.
type segment struct {
	data []byte
	due  time.Time
}

func (r *Relay) acceptStreams() {
	for {
		client, err := r.tcp.AcceptTCP()
		if err != nil {
			return
		}
		r.workers.Go(func() { r.join(client) })
	}
}

func (r *Relay) join(client *net.TCPConn) {
	defer client.Close()
	if !r.await(time.Now()) {
		return
	}
	host, err := net.DialTCP("tcp", nil, net.TCPAddrFromAddrPort(r.host))
	if err != nil {
		return
	}
	defer host.Close()

	r.mu.Lock()
	r.streams[client], r.streams[host] = struct{}{}, struct{}{}
	r.mu.Unlock()
	if r.ctx.Err() == nil {
		var both sync.WaitGroup
		up, down := make(chan segment, segmentsInFlight), make(chan segment, segmentsInFlight)
		both.Go(func() { r.readSegments(client, Up, up) })
		both.Go(func() { r.writeSegments(host, up) })
		both.Go(func() { r.readSegments(host, Down, down) })
		both.Go(func() { r.writeSegments(client, down) })
		both.Wait()
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.streams, client)
	delete(r.streams, host)
}

func (r *Relay) readSegments(from *net.TCPConn, way Direction, segments chan<- segment) {
	defer close(segments)
	buf := make([]byte, segmentSize)
	for {
		n, err := from.Read(buf)
		data := bytes.Clone(buf[:n])
		r.mu.Lock()
		if r.tap != nil && n > 0 {
			r.tap("tcp", way, data)
		}
		delay := r.conditions.segmentDelay(r.dice)
		r.mu.Unlock()
		segments <- segment{data, time.Now().Add(delay)}
		if err != nil {
			return
		}
	}
}

// writeSegments takes every segment, even when it can no longer write, so that the
// reader is never left waiting.
func (r *Relay) writeSegments(to *net.TCPConn, segments <-chan segment) {
	for s := range segments {
		if r.await(s.due) {
			_, _ = to.Write(s.data)
		}
	}
	_ = to.CloseWrite()
}

// await waits for a time, and then for a retransmission that falls outside any
// blackout. It reports whether the relay is still open.
func (r *Relay) await(due time.Time) bool {
	for wait, rto := time.Until(due), minRTO; ; wait, rto = rto, 2*rto {
		select {
		case <-time.After(wait):
		case <-r.ctx.Done():
			return false
		}
		r.mu.Lock()
		dark := r.conditions.Blackout
		r.mu.Unlock()
		if !dark {
			return true
		}
	}
}
