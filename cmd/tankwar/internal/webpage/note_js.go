package webpage

import (
	"log/slog"
	"syscall/js"
)

// Note is the key of a text in the tab's session storage, which lasts over a reload
// and is the tab's alone.
type Note string

// Read returns the text, or "".
func (n Note) Read() string {
	if text := sessionStorage("getItem", string(n)); text.Truthy() {
		return text.String()
	}
	return ""
}

// Write replaces the text, and with "" removes it.
func (n Note) Write(text string) {
	if text == "" {
		sessionStorage("removeItem", string(n))
	} else {
		sessionStorage("setItem", string(n), text)
	}
}

// sessionStorage calls a method of the storage, which throws when it is full or switched off.
func sessionStorage(method string, args ...any) js.Value {
	defer func() {
		if thrown := recover(); thrown != nil {
			slog.Warn("a reload will not return to this seat", "error", thrown)
		}
	}()
	return window.Get("Reflect").Call("get", window, "sessionStorage").Call(method, args...)
}
