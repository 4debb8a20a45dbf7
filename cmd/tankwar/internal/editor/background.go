package editor

import (
	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

// job keeps the result of slow work on something that keeps changing. It runs
// one at a time, and so skips the keys that come and go meanwhile.
type job[Key comparable, Result any] struct {
	key     Key // that result is for
	result  Result
	err     error
	running bool
	ran     bool
}

// ready reports whether the result is the one for key.
func (j *job[Key, Result]) ready(key Key) bool { return j.ran && j.key == key }

// due reports whether work for key should start now.
func (j *job[Key, Result]) due(key Key) bool { return !j.running && !j.ready(key) }

// want starts the work for key, if that is due.
func (j *job[Key, Result]) want(a *app.App, key Key, work func() (Result, error)) {
	if j.due(key) {
		j.running = true
		app.Go(a, work, func(result Result, err error) {
			*j = job[Key, Result]{key: key, result: result, err: err, ran: true}
		})
	}
}

// queue runs disk work in the order in which it was asked for, so that an old
// backup never lands on a newer one.
type queue struct {
	app   *app.App
	last  chan struct{} // closed when the newest work has ended
	wrote draft.File    // the last map saved; only queued work touches it
}

func enqueue[T any](q *queue, work func() (T, error), done func(T, error)) {
	before, ended := q.last, make(chan struct{})
	q.last = ended
	q.app.Detach(func() {
		defer close(ended) // only after done has its place, so that those run in order too
		if before != nil {
			<-before
		}
		if result, err := work(); done != nil {
			q.app.Later(func() { done(result, err) })
		}
	})
}

// await queues work, and takes no input but Back until it has ended: an edit made
// meanwhile would be lost to the map that is being opened. After Back the work
// still ends, but done is not called.
func await[T any](q *queue, u *ui.UI, work func() (T, error), done func(T, error)) {
	const patience = 20 // ticks before the wait is worth a word
	var finish func()
	enqueue(q, work, func(result T, err error) { finish = func() { done(result, err) } })
	u.Modal(func(m *ui.UI) bool {
		if finish != nil {
			finish()
			return false
		}
		if m.Tick() > patience {
			m.Label(m.Panel(ui.Centred(m.Safe, 320, 72)), m.T("editor.wait"), ui.Aligned(ui.Body(sprite.Silver), gfx.Centre))
			m.Hints(m.Hint(input.Back, "menu.cancel"))
		}
		return !m.Back()
	})
}
