//go:build !js

package rtc

import (
	"bytes"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
)

// page stands in for a browser's end, which the tests of package webpage play.
type page struct{ *hostEnd }

func (p *page) open(end link.ChannelEnd) (_ link.Channel, err error) {
	if p.hostEnd, err = newHostEnd(end); err != nil {
		return nil, err
	}
	p.signalling.Lock()
	defer p.signalling.Unlock()
	offer, err := p.peer.CreateOffer(nil)
	if err != nil {
		return nil, err
	}
	signal{SDP: offer.SDP}.send(end)
	return p, p.peer.SetLocalDescription(offer)
}

func (p *page) Signal(object []byte) {
	if s := parseSignal(object); s.SDP != "" {
		_ = p.peer.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeAnswer, SDP: s.SDP})
	} else {
		p.hostEnd.Signal(object)
	}
}

// end is one end of a link, with all that it has received.
type end struct {
	*link.Conn

	mu     sync.Mutex
	events [][]byte
	state  string
	err    error
}

func pump(t *testing.T, c *link.Conn) *end {
	e := &end{Conn: c}
	c.Handle(link.Handler{
		State: func(m []byte) { e.locked(func() { e.state = string(m) }) },
		Event: func(m []byte) { e.locked(func() { e.events = append(e.events, bytes.Clone(m)) }) },
	})
	go func() {
		for {
			if _, err := c.ReadLine(); err != nil {
				e.locked(func() { e.err = err })
				return
			}
		}
	}()
	t.Cleanup(c.Close)
	return e
}

func (e *end) locked(f func()) {
	e.mu.Lock()
	defer e.mu.Unlock()
	f()
}

func (e *end) await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline, met := time.Now().Add(40*time.Second), false; ; time.Sleep(5 * time.Millisecond) {
		if e.locked(func() { met = done() }); met {
			return
		} else if time.Now().After(deadline) {
			t.Fatal("never happened:", what)
		}
	}
}

func (e *end) awaitTransport(t *testing.T, want link.Transport) {
	t.Helper()
	e.await(t, "a switch to "+want.String(), func() bool { return e.Stats().Transport == want })
}

func (e *end) awaitState(t *testing.T, from *end, message string) {
	t.Helper()
	e.await(t, "state", func() bool {
		from.SendState([]byte(message))
		return e.state == message
	})
}

// join links a client that has no UDP to a host on loopback.
func join(t *testing.T, offer, answer link.OpenChannel) (host, client *end) {
	t.Helper()
	streams, datagrams, err := direct.Listen("127.0.0.1:0")
	check(t, err)
	listener, err := link.Serve(streams, datagrams, link.Config{Answer: answer})
	check(t, err)
	t.Cleanup(listener.Close)
	stream, err := net.Dial("tcp", streams.Addr().String())
	check(t, err)
	theirs, err := link.Connect(t.Context(), link.Path{Stream: stream, Offer: offer})
	check(t, err)
	ours, err := listener.Accept()
	check(t, err)
	host, client = pump(t, ours), pump(t, theirs)
	ours.Admit()
	return host, client
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPlayMovesToTheChannelsAndBackWithNoEventLost(t *testing.T) {
	t.Parallel()
	p := new(page)
	host, client := join(t, p.open, Answer)
	var sent [][]byte
	sendEvents := func() {
		for _, size := range []int{1, link.MaxEvent, 300} {
			sent = append(sent, bytes.Repeat([]byte{byte(len(sent))}, size))
			host.SendEvent(sent[len(sent)-1])
		}
	}
	sendEvents()
	host.awaitTransport(t, link.WebRTC)
	client.awaitTransport(t, link.WebRTC)
	sendEvents()
	client.awaitState(t, host, strings.Repeat("s", link.MaxState))
	host.awaitState(t, client, "keys")
	client.await(t, "the events by the channel", func() bool { return len(client.events) == len(sent) })
	if s := client.Stats(); s.DatagramsIn == 0 || s.DatagramsOut == 0 {
		t.Errorf("the channel's traffic is not counted: %+v", s)
	}

	p.Close()
	sendEvents()
	host.awaitTransport(t, link.TCP)
	client.awaitState(t, host, "on the stream")
	client.await(t, "every event", func() bool { return len(client.events) >= len(sent) })
	if !slices.EqualFunc(client.events, sent, bytes.Equal) {
		t.Error("the events differ from those sent")
	}
}

func TestTheStreamServesWhereEitherEndLacksWebRTC(t *testing.T) {
	t.Parallel()
	failing := func(link.ChannelEnd) (link.Channel, error) { return nil, errors.ErrUnsupported }
	unwanted := func(link.ChannelEnd) (link.Channel, error) {
		t.Error("a channel was opened that the other end cannot take up")
		return nil, errors.ErrUnsupported
	}
	for name, ends := range map[string][2]link.OpenChannel{
		"an older host":          {unwanted, nil},
		"an older client":        {nil, unwanted},
		"a browser with it off":  {failing, unwanted},
		"a host that cannot now": {new(page).open, failing},
	} {
		t.Run(name, func(t *testing.T) {
			host, client := join(t, ends[0], ends[1])
			client.awaitState(t, host, "snapshot")
			host.awaitState(t, client, "keys")
		})
	}
}

func TestAMessagePastItsLimitEndsTheLink(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		size int
		want error
	}{"short": {2, link.ErrMalformed}, "long": {2 * link.MaxState, link.ErrTooLong}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := new(page)
			host, client := join(t, p.open, Answer)
			client.awaitTransport(t, link.WebRTC)
			host.await(t, "the link's end", func() bool {
				p.SendState(make([]byte, c.size))
				return errors.Is(host.err, c.want)
			})
		})
	}
}

func TestAHostSendsOnlyToTheOriginOfTheStream(t *testing.T) {
	stream := netip.MustParseAddr("198.18.0.7")
	for candidate, want := range map[string]string{
		"udp 9 198.18.0.7 5000 typ srflx raddr 0.0.0.0 rport 0": "udp 9 198.18.0.7 5000 typ srflx",
		"udp 9 1f2e.local 5000 typ host generation 0":           "udp 9 198.18.0.7 5000 typ host",
		"UDP 9 198.18.9.9 5000 typ host":                        "UDP 9 198.18.0.7 5000 typ host",
		"udp 9 198.18.9.9 5000 typ srflx":                       "",
		"udp 9 198.18.0.1 5000 typ relay":                       "udp 9 198.18.0.1 5000 typ relay",
		"udp 9 198.18.9.9 5000 typ relay":                       "",
		"udp 9 198.18.0.7 53 typ host":                          "",
		"tcp 9 198.18.0.7 5000 typ host":                        "",
		"udp 9 198.18.0.7 5000":                                 "",
	} {
		const start = "candidate:1 1 "
		if got, _ := confine(start+candidate, stream, netip.MustParseAddr("198.18.0.1")); strings.TrimPrefix(got, start) != want {
			t.Errorf("%q became %q, want %q", candidate, got, want)
		}
	}
}

func FuzzConfine(f *testing.F) {
	f.Add("candidate:1 1 udp 9 a.local 5000 typ host")
	f.Add("candidate:1 1 udp 9 ::ffff:198.18.0.7 5000 typ srflx raddr 0.0.0.0 rport 0")
	stream := netip.MustParseAddr("198.18.0.7")
	f.Fuzz(func(t *testing.T, candidate string) {
		confined, ok := confine(candidate, stream, netip.Addr{})
		if !ok {
			return
		}
		if read, err := ice.UnmarshalCandidate(confined); err == nil && netip.MustParseAddr(read.Address()).Unmap() != stream {
			t.Errorf("%q leads to %s", confined, read.Address())
		}
	})
}
