// Package logqueue makes a log safe to use from a loop that must not wait. Records
// go to a bounded queue, and another goroutine hands them to the real handler.
// What does not fit is lost and counted, and the log says so when it works again.
package logqueue

import (
	"context"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// maxWaiting is several records from each room of the largest server.
	maxWaiting = 4096
	flushLimit = time.Second
)

// Handler is a [slog.Handler] that never waits for the handler behind it. A value
// is formatted some time after it is logged, so it must not change afterwards.
// A Handler runs a goroutine only while records wait, and needs no closing.
type Handler struct {
	queue *queue
	// next returns the handler behind this one. Only the queue's goroutine calls
	// it, because any method of a handler may wait for a lock that a write holds.
	next func() slog.Handler
}

// queue is what a Handler shares with those derived from it.
type queue struct {
	level slog.Level
	root  slog.Handler // is told of lost records
	// reported is how many of those it has been told of. It belongs to the goroutine.
	reported uint64
	stuck    atomic.Bool // a Flush has given up, and nothing has been written since

	mu      sync.Mutex
	waiting []entry
	drained chan struct{} // closed when nothing waits any more; nil while nothing does
	lost    uint64
}

type entry struct {
	ctx    context.Context
	next   func() slog.Handler
	record slog.Record
}

// New puts a queue in front of next, for the records of level and above.
// If next is a Handler already, New returns it as it is.
func New(next slog.Handler, level slog.Level) *Handler {
	if queued, ok := next.(*Handler); ok {
		return queued
	}
	return &Handler{&queue{level: level, root: next}, func() slog.Handler { return next }}
}

// Enabled reports whether level is at least the one given to [New]. The handler
// behind the queue may still decline a record.
func (h *Handler) Enabled(_ context.Context, level slog.Level) bool { return level >= h.queue.level }

// WithAttrs implements [slog.Handler].
func (h *Handler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return &Handler{h.queue, sync.OnceValue(func() slog.Handler { return h.next().WithAttrs(attrs) })}
}

// WithGroup implements [slog.Handler].
func (h *Handler) WithGroup(name string) slog.Handler {
	return &Handler{h.queue, sync.OnceValue(func() slog.Handler { return h.next().WithGroup(name) })}
}

// Handle queues the record, or counts it as lost. Its error is always nil.
func (h *Handler) Handle(ctx context.Context, record slog.Record) error {
	q := h.queue
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) >= maxWaiting {
		q.lost++
		return nil
	}
	q.waiting = append(q.waiting, entry{ctx, h.next, record.Clone()})
	if q.drained == nil {
		q.drained = make(chan struct{})
		q.stuck.Store(false)
		go q.drain()
	}
	return nil
}

// Lost returns how many records found the queue full, or could not be written.
func (h *Handler) Lost() uint64 {
	h.queue.mu.Lock()
	defer h.queue.mu.Unlock()
	return h.queue.lost
}

// Flush waits until no record is left in the queue, for a second at most.
// It does not wait again for a write on which it has already given up.
func (h *Handler) Flush() {
	h.queue.mu.Lock()
	drained := h.queue.drained
	h.queue.mu.Unlock()
	if drained == nil || h.queue.stuck.Load() {
		return
	}
	select {
	case <-drained:
	case <-time.After(flushLimit):
		h.queue.stuck.Store(true)
	}
}

// drain writes batch after batch, and follows each with the count of what was lost.
func (q *queue) drain() {
	for batch := q.take(); batch != nil; batch = q.take() {
		var failed uint64
		for _, e := range batch {
			if write(e.ctx, e.next(), e.record) != nil {
				failed++
			}
			q.stuck.Store(false)
		}
		q.mu.Lock()
		q.lost += failed
		lost := q.lost
		q.mu.Unlock()
		q.reportLoss(lost)
	}
}

// take empties the queue. It returns nil when the goroutine should end.
func (q *queue) take() (batch []entry) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if batch, q.waiting = q.waiting, nil; batch == nil {
		close(q.drained)
		q.drained = nil
	}
	return batch
}

func (q *queue) reportLoss(lost uint64) {
	if lost == q.reported {
		return
	}
	record := slog.NewRecord(time.Now(), slog.LevelWarn, "log lines were lost, because the log was blocked or failed", 0)
	record.AddAttrs(slog.Uint64("lost", lost-q.reported))
	if write(context.Background(), q.root, record) == nil {
		q.reported = lost
	}
}

func write(ctx context.Context, to slog.Handler, record slog.Record) error {
	if !to.Enabled(ctx, record.Level) {
		return nil
	}
	return to.Handle(ctx, record)
}
