package web

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"syscall/js"
	"time"
)

const (
	// dialTime is how long a WebSocket has to open. A browser would wait for minutes.
	dialTime = 10 * time.Second
	// maxUnread is how many messages may wait for a Read. More close the socket.
	maxUnread = 4096
	// maxMessage, in bytes, is the most that goes out at once.
	maxMessage = 16 << 10
)

// errNotOpened is all that a browser tells a page, whatever the cause.
var errNotOpened = errors.New("the WebSocket did not open")

// Dial opens a host's WebSocket, such as ws://192.168.1.20:8080/play. The context bounds
// only the dialling. It does not use coder/websocket, which abandons a dial with a
// close code that browsers refuse, so that the socket opens later and stays open.
func Dial(ctx context.Context, url string) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTime)
	defer cancel()
	s, err := openSocket(url)
	if err == nil {
		select {
		case <-s.opened:
			return s.stream(), nil
		case <-s.closed:
			err = errNotOpened
		case <-ctx.Done():
			err = ctx.Err()
		}
		s.close()
	}
	return nil, fmt.Errorf("cannot reach %s: %w", url, err)
}

// socket is a browser's WebSocket, with its events as channels.
type socket struct {
	value          js.Value
	listener       js.Func
	opened, closed chan struct{}
	messages       chan []byte // closed after the last
}

func openSocket(url string) (s *socket, err error) {
	defer func() {
		if thrown := recover(); thrown != nil { // a bad address, or one that the page may not reach
			err = fmt.Errorf("%w: %v", errNotOpened, thrown)
		}
	}()
	if rest, ok := strings.CutPrefix(url, "http"); ok { // older browsers take only ws: and wss:
		url = "ws" + rest
	}
	s = &socket{
		value:  js.Global().Get("WebSocket").New(url),
		opened: make(chan struct{}), closed: make(chan struct{}), messages: make(chan []byte, maxUnread),
	}
	s.value.Set("binaryType", "arraybuffer")
	s.listener = js.FuncOf(func(_ js.Value, event []js.Value) any {
		s.hear(event[0])
		return nil
	})
	for _, kind := range []string{"open", "message", "close"} {
		s.value.Call("addEventListener", kind, s.listener)
	}
	return s, nil
}

// hear must not block. Every socket's last event is a close.
func (s *socket) hear(event js.Value) {
	switch event.Get("type").String() {
	case "open":
		close(s.opened)
	case "message":
		array := js.Global().Get("Uint8Array").New(event.Get("data"))
		message := make([]byte, array.Length())
		js.CopyBytesToGo(message, array)
		select {
		case s.messages <- message:
		default:
			s.close()
		}
	case "close":
		close(s.closed)
		close(s.messages)
		s.listener.Release()
	}
}

// close works in any state, and lets what has been sent go out first.
func (s *socket) close() { s.value.Call("close") }

// stream returns the open socket as a stream of bytes.
func (s *socket) stream() net.Conn {
	near, far := net.Pipe()
	go func() {
		defer far.Close()
		for message := range s.messages {
			if _, err := far.Write(message); err != nil {
				return
			}
		}
	}()
	go func() {
		defer s.close()
		for buffer := make([]byte, maxMessage); ; {
			n, err := far.Read(buffer)
			if err != nil {
				return
			}
			if s.value.Get("readyState").Equal(s.value.Get("OPEN")) {
				array := js.Global().Get("Uint8Array").New(n)
				js.CopyBytesToJS(array, buffer[:n])
				s.value.Call("send", array)
			}
		}
	}()
	return near
}
