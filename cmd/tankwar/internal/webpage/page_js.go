package webpage

import (
	"syscall/js"
	"time"
)

// Address returns the page's own address, or with a relative one, where that leads.
func Address(relative string) js.Value {
	return window.Get("URL").New(relative, window.Get("location"))
}

// Served reports whether a host or a relay served the page. A static site has neither.
func Served() bool { return body.Get("dataset").Get("server").Truthy() }

// Relayed reports whether it was a relay.
func Relayed() bool { return body.Get("dataset").Get("server").String() == "relay" }

// Fragment returns the page's address from its "#" on, which no server is told.
func Fragment() string { return window.Get("location").Get("hash").String() }

// KeepViewport removes the viewport tag that Ebitengine adds. It would overrule the
// page's, which lays the canvas under the notch and forbids zooming.
func KeepViewport() {
	tags := document.Call("querySelectorAll", `meta[name="viewport"]`)
	for i := 1; i < tags.Length(); i++ {
		tags.Index(i).Call("remove")
	}
	tags.Index(0).Set("content", tags.Index(0).Get("content")) // so that it is read again
}

// OnHide calls hidden when the player turns to another tab or app, or leaves the
// page. No frame is drawn from then on, and the page may be unloaded with no further word.
func OnHide(hidden func()) {
	handler := js.FuncOf(func(_ js.Value, event []js.Value) any {
		if event[0].Get("type").String() == "pagehide" || document.Get("hidden").Bool() {
			hidden()
		}
		return nil
	})
	window.Call("addEventListener", "pagehide", handler)
	document.Call("addEventListener", "visibilitychange", handler)
}

// AskBeforeLeaving has the browser ask the player before it leaves the page while busy reports true.
func AskBeforeLeaving(busy func() bool) {
	window.Call("addEventListener", "beforeunload", js.FuncOf(func(_ js.Value, event []js.Value) any {
		if busy() {
			event[0].Call("preventDefault")
		}
		return nil
	}))
}

// Status is what the page's scripts and styles need to know of the game.
type Status struct {
	Screen string
	Typing bool // a text field has the keyboard
	// Path and Transport are the way to another's game, as package client names them.
	Path, Transport string
}

// Publish puts the status in the body's data attributes.
func (s Status) Publish() {
	body.Get("dataset").Set("screen", s.Screen)
	body.Get("dataset").Set("typing", s.Typing)
	body.Get("dataset").Set("path", s.Path+" "+s.Transport)
}

// NoteGap adds the time between two snapshots, in ms, to window.snapshotGaps if a script has made that array.
func NoteGap(_ int, gap time.Duration) {
	if gaps := window.Get("snapshotGaps"); gaps.Truthy() {
		gaps.Call("push", gap.Seconds()*1000)
	}
}
