package link

import (
	"net"
	"testing"
	"time"
)

func TestPollingDeliversAndTheReaderTakesOverAfterIt(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{})
	if _, fast := l.udp.sockets[0].(*batchSocket); !fast {
		t.Fatalf("a real UDP socket became a %T", l.udp.sockets[0])
	}
	host, client := connect(t, l, pathTo(t, l.Addr().String()))
	awaitBoth(t, host, client, KCP)
	eventually(t, "polled state", func() bool {
		client.SendState([]byte("polled"))
		l.Poll()
		return len(host.received().states) > 10
	})
	awaitState(t, client, host, "not polled")
	host.Close()
	client.Close()
	l.Close()
	l.Poll()
}

// quietSocket has no reader, so only poll takes its datagrams.
func quietSocket(t *testing.T, receive func(arrival)) (*batchSocket, net.Conn) {
	conn := must(net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}))
	defer conn.Close()
	s := &batchSocket{receive: receive, resume: time.NewTimer(0)}
	if err := s.open(conn); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.close)
	sender := must(net.Dial("udp4", conn.LocalAddr().String()))
	t.Cleanup(func() { sender.Close() })
	return s, sender
}

func TestPolledDatagramSaysHowLongItWaited(t *testing.T) {
	t.Parallel()
	const wait = 20 * time.Millisecond
	var got arrival
	s, sender := quietSocket(t, func(a arrival) { got = a })
	eventually(t, "a datagram that has waited", func() bool { // the kernel starts stamping a little late
		must(sender.Write([]byte("x")))
		time.Sleep(wait)
		s.poll()
		return got.waited >= wait
	})
	if got.from.ip.String() != sender.LocalAddr().String() || string(got.datagram) != "x" {
		t.Errorf("got %+v", got)
	}
}

func TestReaderDoesNotRestInAFlood(t *testing.T) {
	t.Parallel()
	s, sender := quietSocket(t, func(arrival) {})
	s.capacity = 10
	eventually(t, "no lease", func() bool {
		for range 2 * s.capacity {
			must(sender.Write([]byte("x")))
		}
		s.poll()
		return !s.leased.After(time.Now())
	})
	eventually(t, "a lease again", func() bool {
		s.poll()
		return s.leased.After(time.Now())
	})
}
