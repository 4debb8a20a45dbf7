//go:build !js

package web

import (
	"context"
	"fmt"
	"net"
	"sync"

	"github.com/coder/websocket"
)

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
