package link

import (
	"io"
	"sync"
)

// keptBuffer is the largest buffer that is kept for reuse, so that sending one
// large map does not cost its size for as long as the peer stays.
const keptBuffer = 4 << 10

// keepRest moves the rest of a buffer to its front.
func keepRest(buffer, rest []byte) []byte {
	switch {
	case len(rest) == 0 && cap(buffer) > keptBuffer:
		return nil
	case len(rest) == len(buffer):
		return buffer
	}
	return append(buffer[:0], rest...)
}

// outbox is a bounded queue in front of a writer that may block. It runs a
// goroutine only while it holds something. After a failed write it discards all
// and tells nobody: the reader meets the same end, once it has read the last lines.
type outbox struct {
	w       io.Writer
	drainFn func() // drain, bound once so that starting it does not allocate
	running sync.WaitGroup

	mu           sync.Mutex
	queue, spare []byte
	busy, closed bool
}

func newOutbox(w io.Writer) *outbox {
	o := &outbox{w: w}
	o.drainFn = o.drain
	return o
}

// put queues the parts as one piece, unless more than limit bytes would wait.
// A closed outbox discards them.
func (o *outbox) put(limit int, parts ...[]byte) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.closed {
		return true
	}
	size := len(o.queue)
	for _, part := range parts {
		size += len(part)
	}
	if size > limit {
		return false
	}
	for _, part := range parts {
		o.queue = append(o.queue, part...)
	}
	if !o.busy {
		o.busy = true
		o.running.Add(1)
		go o.drainFn()
	}
	return true
}

func (o *outbox) drain() {
	defer o.running.Done()
	for batch := o.next(nil); batch != nil; batch = o.next(batch) {
		if _, err := o.w.Write(batch); err != nil {
			o.mu.Lock()
			o.closed, o.queue = true, nil
			o.mu.Unlock()
			return
		}
	}
}

// next takes back a written batch and returns the one to write, or nil.
func (o *outbox) next(written []byte) []byte {
	o.mu.Lock()
	defer o.mu.Unlock()
	if written != nil && cap(written) <= keptBuffer {
		o.spare = written[:0]
	}
	if len(o.queue) == 0 {
		o.busy = false
		return nil
	}
	batch := o.queue
	o.queue, o.spare = o.spare, nil
	return batch
}

// close accepts no more, and waits until the rest is written or the writer fails.
func (o *outbox) close() {
	o.mu.Lock()
	o.closed = true
	o.mu.Unlock()
	o.running.Wait()
}
