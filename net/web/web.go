// Package web lets a player join from a browser. It serves a page and the game's
// client built for WebAssembly, and turns the page's WebSocket into a net.Conn
// for a host to treat like any other TCP connection: the same TLS, password and
// limits apply inside it.
//
// The client is large and is not kept in the repository. Running
//
//	go generate ./net/web
//
// builds it, and programs built after that carry it inside them.
package web

//go:generate go run ./internal/build

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"sync"

	"github.com/coder/websocket"
)

// SocketPath is where the WebSocket is, relative to the page.
const SocketPath = "play"

// ErrNoClient reports a program that was built without the web client.
var ErrNoClient = errors.New(`this build has no web client: run "go generate ./net/web" in the source folder, then build again`)

// The files that go generate makes.
const (
	clientFile  = "client/tankwar.wasm.gz"
	runtimeFile = "client/wasm_exec.js"
)

func hasClient(files fs.FS) error {
	for _, name := range []string{clientFile, runtimeFile} {
		if _, err := fs.Stat(files, name); err != nil {
			return ErrNoClient
		}
	}
	return nil
}

// Dial opens a host's WebSocket, such as ws://192.168.1.20:8080/play, in a
// browser or outside one. The context bounds only the dialling.
func Dial(ctx context.Context, url string) (net.Conn, error) {
	socket, _, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // the library owns the body
	if err != nil {
		return nil, fmt.Errorf("cannot reach %s: %w", url, err)
	}
	return newStream(socket, make(chan struct{}, 1)), nil
}

// stream is a WebSocket as a stream of bytes.
type stream struct {
	net.Conn

	socket  *websocket.Conn
	closing chan struct{} // holds a token for each of a server's sockets that is being closed
	once    sync.Once
}

func newStream(socket *websocket.Conn, closing chan struct{}) *stream {
	return &stream{Conn: websocket.NetConn(context.Background(), socket, websocket.MessageBinary), socket: socket, closing: closing}
}

// Close returns at once, like that of a TCP connection. A WebSocket's own waits
// up to ten seconds for the peer to agree. By then the host has stopped counting
// it, so when too many are waiting the next is cut off instead.
func (s *stream) Close() error {
	s.once.Do(func() {
		select {
		case s.closing <- struct{}{}:
			go func() {
				s.Conn.Close()
				<-s.closing
			}()
		default:
			go func() {
				_ = s.socket.CloseNow() // fails only if it is closed already
				s.Conn.Close()
			}()
		}
	})
	return nil
}
