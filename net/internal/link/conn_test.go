package link

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tankwar/net/internal/impair"
)

// kinds lists every way to make a link.
var kinds = []struct {
	name string
	want Transport
	open func(*testing.T) (host, client *end)
}{
	{"memory", Memory, func(t *testing.T) (host, client *end) {
		h, c := Pipe()
		host, client = pump(t, h), pump(t, c)
		host.Admit()
		return host, client
	}},
	{"handed paths", KCP, inMemory},
	{"IPv4", KCP, func(t *testing.T) (host, client *end) {
		l := listen(t, "127.0.0.1:0", Config{})
		return connect(t, l, pathTo(t, l.Addr().String()))
	}},
	{"IPv6", KCP, func(t *testing.T) (host, client *end) {
		probe, err := net.Listen("tcp", "[::1]:0")
		if err != nil {
			t.Skip("no IPv6 loopback:", err)
		}
		probe.Close()
		l := listen(t, "[::1]:0", Config{})
		return connect(t, l, pathTo(t, l.Addr().String()))
	}},
	{"UDP declined", TCP, func(t *testing.T) (host, client *end) {
		l := listen(t, "127.0.0.1:0", Config{})
		return connect(t, l, Path{Stream: must(net.Dial("tcp", l.Addr().String()))})
	}},
	{"UDP blocked", TCP, func(t *testing.T) (host, client *end) {
		l := listen(t, "127.0.0.1:0", Config{})
		relay := relayTo(t, l)
		relay.Set(impair.Conditions{BlockDown: true})
		return connect(t, l, pathTo(t, relay.Addr()))
	}},
	{"adopted", TCP, func(t *testing.T) (host, client *end) {
		l := listen(t, "127.0.0.1:0", Config{})
		a, b := net.Pipe()
		go l.Adopt(a)
		return connect(t, l, Path{Stream: b})
	}},
	{"WebSocket", TCP, func(t *testing.T) (host, client *end) {
		l := listen(t, "127.0.0.1:0", Config{})
		stream := func(socket *websocket.Conn) net.Conn {
			return websocket.NetConn(context.Background(), socket, websocket.MessageBinary)
		}
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			l.Adopt(stream(must(websocket.Accept(w, r, nil))))
		}))
		t.Cleanup(server.Close)
		socket, _, err := websocket.Dial(t.Context(), server.URL, nil)
		return connect(t, l, Path{Stream: stream(must(socket, err))})
	}},
}

func eachKind(t *testing.T, test func(t *testing.T, host, client *end)) {
	t.Parallel()
	for _, kind := range kinds {
		t.Run(kind.name, func(t *testing.T) {
			t.Parallel()
			host, client := kind.open(t)
			awaitBoth(t, host, client, kind.want)
			test(t, host, client)
		})
	}
}

func filled(size int) []byte { return bytes.Repeat([]byte("0123456"), size)[:size] }

func TestEveryLaneCarriesEverySize(t *testing.T) {
	eachKind(t, func(t *testing.T, host, client *end) {
		if host.Binding() != client.Binding() || host.Binding() == [32]byte{} {
			t.Errorf("bindings %x and %x", host.Binding(), client.Binding())
		}
		lines := [][]byte{filled(1), filled(MaxLine), []byte("VK_TESTY 坦克")}
		events := [][]byte{filled(1), filled(MaxEvent), {}, filled(1100), {'\n', 1, 2}}
		for _, way := range [][2]*end{{host, client}, {client, host}} {
			from, to := way[0], way[1]
			for _, line := range lines {
				from.SendLine(line)
			}
			for _, event := range events {
				from.SendEvent(event)
			}
			awaitState(t, from, to, "\n")
			awaitState(t, from, to, string(filled(MaxState)))
			eventually(t, "all lines and events, and nothing else", func() bool {
				got := to.received()
				return slices.EqualFunc(got.lines, lines, bytes.Equal) && slices.EqualFunc(got.events, events, bytes.Equal)
			})
			eventually(t, "a round trip", func() bool { return from.Stats().RTT > 0 })
			if s := to.Stats(); s.BytesIn < MaxLine+MaxEvent {
				t.Errorf("counted only %d bytes in", s.BytesIn)
			}
		}
	})
}

func TestLastLineArrivesBeforeTheEnd(t *testing.T) {
	eachKind(t, func(t *testing.T, host, client *end) {
		// The client is slow to read, and writes on after the host has gone.
		client.delivering.Lock()
		host.SendLine(filled(1))
		for range 20 {
			host.SendEvent(filled(10))
		}
		host.SendLine([]byte("goodbye\n"))
		host.Close()
		host.awaitError(t, ErrClosed)
		for range 20 {
			client.SendLine([]byte("unread"))
			time.Sleep(time.Millisecond)
		}
		client.delivering.Unlock()
		client.awaitError(t, ErrLost)
		if lines := client.received().lines; len(lines) != 2 || string(lines[1]) != "goodbye" {
			t.Errorf("got lines %q", lines)
		}
		client.Close()
		<-host.Done()
		<-client.Done()
	})
}

func TestEventsArriveOnceAndInOrderAcrossSwitches(t *testing.T) {
	t.Parallel()
	host, client, relay := relayed(t)
	var sent [][]byte
	sendUntil := func(want Transport) {
		eventually(t, "a switch to "+want.String(), func() bool {
			sent = append(sent, fmt.Append(nil, len(sent)))
			host.SendEvent(sent[len(sent)-1])
			time.Sleep(15 * time.Millisecond)
			return len(sent)%20 == 0 && host.Stats().Transport == want && client.Stats().Transport == want
		})
	}
	rough := impair.Conditions{Loss: 0.1, Duplicate: 0.2, Reorder: 0.2}
	for _, blocked := range []impair.Conditions{{BlockUp: true}, {BlockDown: true}} {
		relay.Set(rough)
		sendUntil(KCP)
		relay.Set(blocked)
		sendUntil(TCP)
		awaitState(t, host, client, fmt.Sprint("down", blocked))
		awaitState(t, client, host, fmt.Sprint("up", blocked))
	}
	relay.Set(rough)
	sendUntil(KCP)
	eventually(t, "the last event", func() bool { return len(client.received().events) >= len(sent) })
	if got := client.received().events; !slices.EqualFunc(got, sent, bytes.Equal) {
		t.Errorf("got events %s", got)
	}
	eventually(t, "the host forgets confirmed events", func() bool {
		host.Conn.mu.Lock()
		defer host.Conn.mu.Unlock()
		return len(host.events.frames) == 0
	})
}

func TestANarrowPathCarriesEventsByUDPAndLargeStateByTheStream(t *testing.T) {
	t.Parallel()
	host, client, relay := relayed(t)
	relay.Set(impair.Conditions{MaxDatagram: maxEventDatagram, Loss: 0.05})
	host.SendEvent(filled(MaxEvent))
	eventually(t, "the event", func() bool { return len(client.received().events) == 1 })
	if got := client.received(); !bytes.Equal(got.events[0], filled(MaxEvent)) || len(got.switches) != 1 {
		t.Errorf("an event of %d bytes came, after the switches %v", len(got.events[0]), got.switches)
	}
	awaitState(t, host, client, string(filled(maxEventDatagram)))
	awaitBoth(t, host, client, TCP)
}

func TestChangedPortGoesUnnoticed(t *testing.T) {
	t.Parallel()
	host, client, relay := relayed(t)
	relay.ChangePorts()
	awaitState(t, client, host, "up")
	awaitState(t, host, client, "down")
	if got := client.received().switches; len(got) != 1 {
		t.Errorf("switches: %v", got)
	}
}

func TestLinkOutlivesABlackout(t *testing.T) {
	t.Parallel()
	host, client, relay := relayed(t)
	relay.Set(impair.Conditions{Blackout: true})
	host.SendEvent([]byte("in the dark"))
	awaitBoth(t, host, client, TCP)
	if silence := client.Stats().Silence; silence < time.Second {
		t.Errorf("silence of only %v", silence)
	}
	relay.Set(impair.Conditions{})
	awaitBoth(t, host, client, KCP)
	eventually(t, "the event", func() bool { return len(client.received().events) == 1 })
}

func TestResetEndsBothEnds(t *testing.T) {
	t.Parallel()
	host, client, relay := relayed(t)
	relay.ResetTCP()
	host.awaitError(t, ErrLost)
	client.awaitError(t, ErrLost)
}

func TestStatsSeeDelayAndLoss(t *testing.T) {
	t.Parallel()
	host, client, relay := relayed(t)
	relay.Set(impair.Conditions{Delay: 30 * time.Millisecond, Loss: 0.2})
	eventually(t, "a long round trip and some loss", func() bool {
		host.SendState([]byte("x"))
		client.SendState([]byte("x"))
		time.Sleep(10 * time.Millisecond)
		s := client.Stats()
		return s.RTT > 55*time.Millisecond && s.RTT < time.Second && s.DatagramsLost > 5 && s.DatagramsLost < s.DatagramsIn
	})
}
