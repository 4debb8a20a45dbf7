package link

import (
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

const (
	// pollLease is how long after a poll the reader leaves the socket alone.
	pollLease = 120 * time.Millisecond
	// readPace is how often a busy reader wakes at most. Waking costs more than a datagram does.
	readPace = time.Millisecond
	// datagramCost is what the kernel may charge a socket's buffer for one
	// datagram from a network card, however short.
	datagramCost = 2304
)

// batchSocket is one of a host's UDP sockets. It is kept out of Go's network poller,
// which wakes a thread for every datagram whether or not a goroutine is waiting.
// Either the host polls it, or its reader waits on it.
type batchSocket struct {
	fd       int
	stop     int // an eventfd that ends the reader's wait
	receive  func(arrival)
	capacity int         // datagrams that may safely wait for the next poll
	resume   *time.Timer // wakes the reader when the lease is over
	reader   sync.WaitGroup

	mu        sync.Mutex
	closed    bool
	leased    time.Time // until when the reader rests
	sincePoll int       // datagrams read
	batch     batch
}

// newHostSocket takes over conn, as a batchSocket if it can.
func newHostSocket(conn net.PacketConn, receive func(arrival)) socket {
	udp, ok := conn.(*net.UDPConn)
	if !ok {
		return newSocket(conn, receive)
	}
	s := &batchSocket{fd: -1, stop: -1, receive: receive, resume: time.NewTimer(0)}
	if s.open(udp) != nil { // out of descriptors, or no eventfd
		unix.Close(s.fd)
		return newSocket(conn, receive)
	}
	conn.Close()
	s.reader.Go(s.read)
	return s
}

// open makes a descriptor of its own for conn's socket.
func (s *batchSocket) open(conn *net.UDPConn) error {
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
	s.capacity = buffer / datagramCost / 2
	s.stop, err = unix.Eventfd(0, unix.EFD_CLOEXEC)
	return err
}

func (s *batchSocket) read() {
	fds := []unix.PollFd{{Fd: int32(s.fd), Events: unix.POLLIN}, {Fd: int32(s.stop), Events: unix.POLLIN}}
	for {
		woke := time.Now()
		s.mu.Lock()
		closed, rest := s.closed, woke.Before(s.leased)
		busy := !closed && s.drain() > 0
		s.mu.Unlock()
		switch {
		case closed:
			return
		case rest:
			<-s.resume.C
		case busy:
			time.Sleep(readPace - time.Since(woke))
		default:
			_, _ = unix.Poll(fds, -1)
		}
	}
}

// poll reads what is waiting. The reader then rests, unless so much is coming that
// the socket's buffer might not last until the next poll.
func (s *batchSocket) poll() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	s.drain()
	lease := pollLease
	if s.sincePoll > s.capacity {
		lease = 0
	}
	s.sincePoll, s.leased = 0, time.Now().Add(lease)
	s.resume.Reset(lease)
}

// drain stops short in a flood, so that it cannot hold up a tick. It counts what it has read.
func (s *batchSocket) drain() (read int) {
	for n := batchSize; n == batchSize && read <= s.capacity; read += n {
		n = s.batch.receive(s)
	}
	s.sincePoll += read
	return read
}

// send lets the system choose the source address if it refuses ours.
func (s *batchSocket) send(datagram []byte, to endpoint, source []byte) {
	if !sendMessage(s.fd, datagram, to.ip, source) && source != nil {
		sendMessage(s.fd, datagram, to.ip, nil)
	}
}

// close must not be called while anything may still send.
func (s *batchSocket) close() {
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
