//go:build !js

package link

import (
	"slices"
	"sync"
)

// maxDepartures is how many datagrams may wait to be written. More are lost.
const maxDepartures = 1024

// departures is a queue of datagrams in front of a write that may block, as a relay's
// does, or a socket's whose network has stopped. Once warm, it allocates nothing.
type departures struct {
	wake   chan struct{}
	writer sync.WaitGroup

	mu      sync.Mutex
	waiting []departure
	closed  bool
}

// departure is the arguments of a socket's send.
type departure struct {
	datagram []byte
	to       endpoint
	source   []byte
}

// start runs write on a goroutine of its own, until stop.
func (q *departures) start(write func(departure)) {
	q.wake = make(chan struct{}, 1)
	q.writer.Go(func() {
		var batch []departure
		for range q.wake {
			q.mu.Lock()
			batch, q.waiting = q.waiting, batch[:0]
			q.mu.Unlock()
			for _, d := range batch {
				write(d)
			}
		}
	})
}

func (q *departures) send(datagram []byte, to endpoint, source []byte) {
	q.mu.Lock()
	defer q.mu.Unlock()
	n := len(q.waiting)
	if q.closed || n == maxDepartures {
		return
	}
	q.waiting = slices.Grow(q.waiting, 1)[:n+1]
	q.waiting[n] = departure{append(q.waiting[n].datagram[:0], datagram...), to, source}
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// stop waits for the writer, so close first whatever it may be blocked on.
func (q *departures) stop() {
	q.mu.Lock()
	if !q.closed {
		q.closed = true
		close(q.wake)
	}
	q.mu.Unlock()
	q.writer.Wait()
}
