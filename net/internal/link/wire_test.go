package link

import (
	"bytes"
	"encoding/hex"
	"math"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"
	"time"

	"tankwar/net/internal/impair"
	"tankwar/net/internal/netns"
)

// recorder keeps what crosses a relay.
type recorder struct {
	mu      sync.Mutex
	streams [2][]byte
	packets [2][][]byte
}

func record(relay *impair.Relay) *recorder {
	r := new(recorder)
	relay.SetTap(func(network string, way impair.Direction, data []byte) {
		r.mu.Lock()
		defer r.mu.Unlock()
		if network == "tcp" {
			r.streams[way] = append(r.streams[way], data...)
		} else {
			r.packets[way] = append(r.packets[way], data)
		}
	})
	return r
}

func (r *recorder) datagrams(way impair.Direction) [][]byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.packets[way])
}

func TestNoPlainTextOnTheWire(t *testing.T) {
	t.Parallel()
	const secret = "attack at dawn"
	l := listen(t, "127.0.0.1:0", Config{})
	relay := relayTo(t, l)
	wire := record(relay)
	host, client := connect(t, l, pathTo(t, relay.Addr()))
	awaitBoth(t, host, client, KCP)
	for _, way := range [][2]*end{{host, client}, {client, host}} {
		from, to := way[0], way[1]
		from.SendLine([]byte(secret))
		from.SendEvent(bytes.Repeat([]byte(secret), 300))
		awaitState(t, from, to, secret)
		awaitState(t, from, to, string(filled(MaxState)))
		eventually(t, "the line and the event", func() bool { return len(to.received().lines)+len(to.received().events) == 2 })
	}
	relay.SetTap(nil)
	for way, datagrams := range wire.packets {
		if len(datagrams) < 6 || len(wire.streams[way]) == 0 {
			t.Fatalf("saw only %d datagrams and %d bytes of the stream", len(datagrams), len(wire.streams[way]))
		}
		for _, datagram := range datagrams {
			if len(datagram) >= 1200 {
				t.Errorf("a datagram of %d bytes", len(datagram))
			}
		}
		for _, data := range append(datagrams, wire.streams[way]) {
			for _, plain := range []string{secret, testVerb, "0123456", "Tank War"} {
				if bytes.Contains(data, []byte(plain)) {
					t.Errorf("%q is on the wire", plain)
				}
			}
		}
	}
}

func TestForgedAndReplayedDatagramsChangeNothing(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{})
	relay := relayTo(t, l)
	wire := record(relay)
	host, client := connect(t, l, pathTo(t, relay.Addr()))
	otherHost, other := connect(t, l, pathTo(t, l.Addr().String()))
	awaitBoth(t, host, client, KCP)
	awaitBoth(t, otherHost, other, KCP)
	client.SendEvent([]byte("once"))
	awaitState(t, client, host, "before")
	captured := wire.datagrams(impair.Up)
	awaitState(t, client, host, "all of those have arrived")

	// Reflections, replays, every single-byte change, every truncation, a datagram
	// under another peer's id, and noise.
	bad := append(wire.datagrams(impair.Down), captured...)
	genuine := captured[len(captured)-1]
	unseen := slices.Concat(genuine[:4], []byte{0, 1, 0, 0}, genuine[8:])
	for i := range genuine {
		changed := bytes.Clone(unseen)
		changed[i] ^= 1
		bad = append(bad, changed, unseen[:i])
	}
	id := otherHost.udp.peerID()
	bad = append(bad, append([]byte{byte(id >> 24), byte(id >> 16), byte(id >> 8), byte(id)}, unseen[4:]...))
	for size := 1; size < 8000; size *= 2 {
		noise := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		bad = append(bad, noise, slices.Concat(unseen[:8], noise))
	}

	states := len(host.received().states)
	stranger := must(net.Dial("udp", l.Addr().String()))
	defer stranger.Close()
	for _, datagram := range bad {
		before := l.Rejections().Datagrams
		must(stranger.Write(datagram))
		eventually(t, "rejection of "+hex.EncodeToString(datagram), func() bool { return l.Rejections().Datagrams > before })
	}

	awaitState(t, host, client, "still to the client")
	awaitState(t, client, host, "after")
	if got := host.received(); contains(got.states[states:], "before") || len(got.events) != 1 || got.err != nil {
		t.Errorf("the host got %q, %q, %v", got.states[states:], got.events, got.err)
	}
	if got := otherHost.received(); len(got.states) > 0 {
		t.Errorf("the other peer got %q", got.states)
	}
	_ = stranger.SetReadDeadline(time.Now().Add(20 * time.Millisecond))
	if _, err := stranger.Read(make([]byte, 1500)); err == nil {
		t.Error("the stranger got an answer")
	}
}

// A listener on every address must answer from the one that was dialled, and the
// system would pick 127.0.0.1.
func TestAnswersFromTheDialledAddress(t *testing.T) {
	t.Parallel()
	if !netns.Isolate(t) {
		return
	}
	netns.Run(t, "ip address add fd00::2/128 dev lo")
	netns.Run(t, "ip address add fe80::2/64 dev lo")
	l := listen(t, ":0", Config{})
	for _, address := range []string{"127.0.0.1", "127.0.0.2", "::1", "fd00::2", "fe80::2%lo"} {
		host, client := connect(t, l, pathTo(t, netip.AddrPortFrom(netip.MustParseAddr(address), l.Addr().Port()).String()))
		awaitBoth(t, host, client, KCP)
	}
}

func TestOnlyTheNewestDatagramFromThePeersAddressMovesIt(t *testing.T) {
	host := scripted(nil, true)
	path := sinkPath(host, 1, func([]byte) {})
	defer path.close()
	peer := sealer{aead: newAEAD(host.keys.up), peer: 1}
	first, second, third := peer.seal(nil, nil), peer.seal(nil, nil), peer.seal(nil, nil)
	for _, step := range []struct {
		datagram   []byte
		from, want string
	}{
		{second, "127.0.0.1:2", "127.0.0.1:2"},
		{first, "127.0.0.1:3", "127.0.0.1:2"},
		{third, "127.0.0.9:4", "127.0.0.1:2"},
		{third, "127.0.0.1:5", "127.0.0.1:5"},
		{third, "127.0.0.1:6", "127.0.0.1:5"},
	} {
		path.receive(arrival{datagram: bytes.Clone(step.datagram), from: endpoint{ip: netip.MustParseAddrPort(step.from)}})
		if got := path.to.ip.String(); got != step.want {
			t.Errorf("after one from %s, the peer is at %s, want %s", step.from, got, step.want)
		}
	}
}

func TestSealRefusesToRepeatANonce(t *testing.T) {
	s := sealer{aead: newAEAD([16]byte{}), counter: math.MaxUint32 - 1}
	if s.seal(nil, nil) == nil || s.seal(nil, nil) != nil || s.seal(nil, nil) != nil {
		t.Error("the counter must serve to its end, and no further")
	}
}

func TestReplayWindowTakesLateDatagramsOnce(t *testing.T) {
	s, o := sealer{aead: newAEAD([16]byte{})}, newOpener([16]byte{})
	var datagrams [][]byte
	for range 2 * replayWindow {
		datagrams = append(datagrams, s.seal(nil, []byte("x")))
	}
	for i, datagram := range slices.Backward(datagrams) {
		_, first := o.open(bytes.Clone(datagram))
		_, second := o.open(datagram)
		if first != (i >= replayWindow) || second {
			t.Fatalf("datagram %d: accepted %v, then %v", i, first, second)
		}
	}
}

// The example in docs/transport.md.
func TestDatagramFormatIsPinned(t *testing.T) {
	const golden = "010203040000000150affbe772ca417956d5fb4f8358e21f19b3f5cd5d965c51ac18872f88d5d8767b0b5eae44"
	c := &Conn{isHost: true, keys: keys{down: [16]byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}}}
	sent := make(chan string, 1)
	path := sinkPath(c, 0x01020304, func(datagram []byte) { sent <- hex.EncodeToString(datagram) })
	defer path.close()
	path.sendState([]byte{flagHearsUDP | flagEcho, 0, 5, 0x12, 0x34, 0x56, 0x78, 'h', 'i'})
	if got := <-sent; got != golden {
		t.Errorf("got %s", got)
	}
}
