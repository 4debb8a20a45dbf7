package relay

import (
	"bytes"
	"errors"
	"net"
	"sync"
	"time"
)

// mailbox is the reading half of a net.PacketConn that is fed by hand.
type mailbox struct {
	address *net.UDPAddr
	queue   chan *letter
	closed  chan struct{}
	closing sync.Once
}

type letter struct {
	datagram []byte
	from     net.Addr
}

func newMailbox(address *net.UDPAddr, size int) *mailbox {
	return &mailbox{address: address, queue: make(chan *letter, size), closed: make(chan struct{})}
}

// put reports whether there was room for a copy of the datagram.
func (m *mailbox) put(datagram []byte, from net.Addr) bool {
	select {
	case m.queue <- &letter{bytes.Clone(datagram), from}:
		return true
	default:
		return false
	}
}

func (m *mailbox) ReadFrom(buf []byte) (int, net.Addr, error) {
	select {
	case l := <-m.queue:
		return copy(buf, l.datagram), l.from, nil
	case <-m.closed:
		return 0, nil, net.ErrClosed
	}
}

func (m *mailbox) Close() error {
	m.closing.Do(func() { close(m.closed) })
	return nil
}

func (m *mailbox) LocalAddr() net.Addr            { return m.address }
func (*mailbox) SetDeadline(time.Time) error      { return errors.ErrUnsupported }
func (*mailbox) SetReadDeadline(time.Time) error  { return errors.ErrUnsupported }
func (*mailbox) SetWriteDeadline(time.Time) error { return errors.ErrUnsupported }
