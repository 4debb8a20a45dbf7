package app

import (
	"sync"
	"time"
)

// closeWait is how long the end of the program waits for unfinished work.
const closeWait = 3 * time.Second

type tasks struct {
	running sync.WaitGroup
	mu      sync.Mutex
	done    []func()
}

// Go runs work on a goroutine of its own, so that no frame waits for it, and then
// done on the frame's goroutine. done may be nil. It is called even if the screen
// that asked has closed, but not once the program is ending.
func Go[T any](a *App, work func() (T, error), done func(T, error)) {
	a.tasks.running.Go(func() {
		result, err := work()
		if done != nil {
			a.Later(func() { done(result, err) })
		}
	})
}

// Later calls f on the frame's goroutine, at the start of the next tick. Any goroutine may call it.
func (a *App) Later(f func()) {
	a.tasks.mu.Lock()
	defer a.tasks.mu.Unlock()
	a.tasks.done = append(a.tasks.done, f)
}

// Detach runs work on a goroutine of its own. The end of the program waits for it.
func (a *App) Detach(work func()) { a.tasks.running.Go(work) }

func (t *tasks) finish() {
	t.mu.Lock()
	done := t.done
	t.done = nil
	t.mu.Unlock()
	for _, f := range done {
		f()
	}
}

func (t *tasks) wait() {
	idle := make(chan struct{})
	go func() {
		t.running.Wait()
		close(idle)
	}()
	select {
	case <-idle:
	case <-time.After(closeWait):
	}
}
