package link

import (
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// pollLease is how long after a poll the reader leaves the socket alone.
	pollLease = 120 * time.Millisecond
	// datagramCost is what the kernel may charge a socket's buffer for one
	// datagram from a network card, however short.
	datagramCost = 2304
)

// socket is one of a host's UDP sockets. It is kept out of Go's network poller,
// which wakes a thread for every datagram whether or not a goroutine is waiting.
// Either the host polls it, or its reader waits on it.
type socket struct {
	fd      int
	stop    int // an eventfd that ends the reader's wait
	receive func(arrival)
	room    int         // datagrams that may safely wait for the next poll
	resume  *time.Timer // wakes the reader when the lease is over
	reader  sync.WaitGroup

	mu        sync.Mutex
	closed    bool
	leased    time.Time // until when the reader rests
	sincePoll int       // datagrams read
	batch     batch
}

// newSocket takes over conn.
func newSocket(conn *net.UDPConn, receive func(arrival)) (*socket, error) {
	defer conn.Close()
	s := &socket{fd: -1, stop: -1, receive: receive, resume: time.NewTimer(0)}
	if err := s.open(conn); err != nil {
		unix.Close(s.fd)
		unix.Close(s.stop)
		return nil, fmt.Errorf("set up the UDP socket: %w", err)
	}
	s.reader.Go(s.read)
	return s, nil
}

func (s *socket) open(conn *net.UDPConn) error {
	raw, err := conn.SyscallConn()
	if err != nil {
		return err
	}
	var copyErr error
	err = raw.Control(func(fd uintptr) { s.fd, copyErr = unix.FcntlInt(fd, unix.F_DUPFD_CLOEXEC, 0) })
	if err = errors.Join(err, copyErr); err != nil {
		return err
	}
	// Without these two, round trips read long, or the reader never rests.
	_ = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_TIMESTAMPNS, 1)
	buffer, _ := unix.GetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_RCVBUF)
	s.room = buffer / datagramCost / 2
	s.stop, err = unix.Eventfd(0, unix.EFD_CLOEXEC)
	return err
}

func (s *socket) read() {
	fds := []unix.PollFd{{Fd: int32(s.fd), Events: unix.POLLIN}, {Fd: int32(s.stop), Events: unix.POLLIN}}
	for {
		s.mu.Lock()
		closed, rest := s.closed, time.Now().Before(s.leased)
		if !closed {
			s.drain()
		}
		s.mu.Unlock()
		switch {
		case closed:
			return
		case rest:
			<-s.resume.C
		default:
			_, _ = unix.Poll(fds, -1)
		}
	}
}

// poll reads what is waiting. The reader then rests, unless so much is coming that
// the socket's buffer might not last until the next poll.
func (s *socket) poll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	s.drain()
	lease := pollLease
	if s.sincePoll > s.room {
		lease = 0
	}
	s.sincePoll, s.leased = 0, time.Now().Add(lease)
	s.resume.Reset(lease)
}

// drain stops short in a flood, so that it cannot hold up a tick.
func (s *socket) drain() {
	for limit := s.sincePoll + s.room; s.sincePoll <= limit; {
		n := s.batch.receive(s.fd, s.receive)
		if s.sincePoll += n; n < batchSize {
			return
		}
	}
}

// send lets the system choose the source address if it refuses ours.
func (s *socket) send(datagram []byte, to destination) {
	if !sendMessage(s.fd, datagram, to) && to.source != nil {
		sendMessage(s.fd, datagram, destination{remote: to.remote})
	}
}

// close must not be called while anything may still send.
func (s *socket) close() {
	s.mu.Lock()
	again := s.closed
	s.closed = true
	s.mu.Unlock()
	if again {
		return
	}
	s.resume.Reset(0)
	_, _ = unix.Write(s.stop, []byte{1, 7: 0})
	s.reader.Wait()
	unix.Close(s.fd)
	unix.Close(s.stop)
}
