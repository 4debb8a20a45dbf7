package link

import (
	"io"
	"net"
	"sync/atomic"
	"time"
)

// countingConn counts the bytes that cross a connection.
type countingConn struct {
	net.Conn
	in, out atomic.Uint64
}

func (m *countingConn) Read(p []byte) (int, error) {
	n, err := m.Conn.Read(p)
	m.in.Add(uint64(n))
	return n, err
}

func (m *countingConn) Write(p []byte) (int, error) {
	n, err := m.Conn.Write(p)
	m.out.Add(uint64(n))
	return n, err
}

// withDeadlines returns a connection whose reads a deadline can safely interrupt. A
// link stops its reader that way and then writes its last lines, but a WebSocket
// closes altogether. So anything that cannot close by halves, as TCP and TLS can, is read
// through a pipe.
func withDeadlines(raw net.Conn) net.Conn {
	if _, ok := raw.(closeWriter); ok {
		return raw
	}
	near, far := net.Pipe()
	go func() {
		defer far.Close()
		_, _ = io.CopyBuffer(far, raw, make([]byte, keptBuffer))
	}()
	return pipedConn{raw, near}
}

// pipedConn writes to its Conn, and reads what is copied from there into pipe.
type pipedConn struct {
	net.Conn
	pipe net.Conn
}

func (c pipedConn) Read(p []byte) (int, error)        { return c.pipe.Read(p) }
func (c pipedConn) SetReadDeadline(t time.Time) error { return c.pipe.SetReadDeadline(t) }

func (c pipedConn) Close() error {
	c.pipe.Close()
	return c.Conn.Close()
}
