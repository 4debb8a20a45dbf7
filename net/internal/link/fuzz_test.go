package link

import (
	"bytes"
	"io"
	"net"
	"testing"
)

// script is a connection that plays back its bytes and discards what is written.
type script struct {
	net.Conn
	io.Reader
}

func (s script) Read(p []byte) (int, error) { return s.Reader.Read(p) }
func (script) Write(p []byte) (int, error)  { return len(p), nil }

func scripted(data []byte, isHost bool) *Conn {
	pipe, _ := net.Pipe()
	wire := &countingConn{Conn: script{pipe, bytes.NewReader(data)}}
	return newConn(wire, wire, keys{}, isHost)
}

func finish(c *Conn) {
	c.Close()
	<-c.Done()
}

func FuzzStream(f *testing.F) {
	f.Add([]byte("VK_TEST {\"peer\":1}\r\nhello\n\x01\x00\x08\x03\x00\x01\x00\x00\x00\x00s\x02\x00\x03\x00\x00e\x08\x00\x00"), true)
	f.Add([]byte("VK_TEST {}\n\x02\xff\xff"), false)
	f.Fuzz(func(t *testing.T, data []byte, isHost bool) {
		c := scripted(data, isHost)
		defer finish(c)
		c.SendEvent([]byte("to be confirmed"))
		delivered := 0
		count := func(b []byte) { delivered += len(b) }
		c.Handle(Handler{State: count, Event: count})
		for line, err := c.ReadLine(); err == nil; line, err = c.ReadLine() {
			if count(line); len(line) > c.maxIncoming() || bytes.IndexByte(line, '\n') >= 0 {
				t.Errorf("line %q", line)
			}
		}
		if delivered > len(data) {
			t.Errorf("%d bytes came out of %d", delivered, len(data))
		}
	})
}

// FuzzDatagrams plays a peer who has the key, and so reaches KCP, and a stranger
// who has not.
func FuzzDatagrams(f *testing.F) {
	state := []byte("\xff\xff\xff\xff\xf3\x00\x0e\x00\x01\x00\x00\x00\x03\x00\x00\x00\x00\x00\x00s")
	event := []byte("\x01\x00\x00\x00\x51\x00\x80\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x06\x00\x00\x00\x02\x00\x03\x00\x00e")
	f.Add(state, event, state)
	f.Fuzz(func(t *testing.T, a, b, c []byte) {
		host := scripted(nil, true)
		defer finish(host)
		path := sinkPath(host, 1, func([]byte) {})
		host.udp = path
		host.SendEvent([]byte("to be confirmed"))
		peer, from := sealer{aead: newAEAD(host.keys.up), peer: 1}, path.to
		for _, packet := range [][]byte{a, b, c} {
			if path.receive(arrival{datagram: bytes.Clone(packet), from: from}) {
				t.Errorf("took %x unsealed", packet)
			}
			if ok := path.receive(arrival{datagram: peer.seal(nil, packet), from: from}); ok != (len(packet)+sealOverhead <= maxDatagram) {
				t.Errorf("sealed packet of %d bytes: %v", len(packet), ok)
			}
		}
	})
}
