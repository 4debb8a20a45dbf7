package link

import (
	"io"
	"net"
	"sync/atomic"
	"time"
)

// meter counts the bytes that cross a connection.
type meter struct {
	net.Conn
	in, out atomic.Uint64
}

func (m *meter) Read(p []byte) (int, error) {
	n, err := m.Conn.Read(p)
	m.in.Add(uint64(n))
	return n, err
}

func (m *meter) Write(p []byte) (int, error) {
	n, err := m.Conn.Write(p)
	m.out.Add(uint64(n))
	return n, err
}

// foreign is a connection of an unknown kind, read through a pipe. A link stops its
// reader with a deadline and then writes its last lines, but a WebSocket closes
// altogether when a deadline interrupts a read.
type foreign struct {
	net.Conn
	pipe net.Conn
}

func newForeign(raw net.Conn) foreign {
	near, far := net.Pipe()
	go func() {
		defer far.Close()
		_, _ = io.CopyBuffer(far, raw, make([]byte, keptBuffer))
	}()
	return foreign{raw, near}
}

func (f foreign) Read(p []byte) (int, error)        { return f.pipe.Read(p) }
func (f foreign) SetReadDeadline(t time.Time) error { return f.pipe.SetReadDeadline(t) }

func (f foreign) Close() error {
	f.pipe.Close()
	return f.Conn.Close()
}
