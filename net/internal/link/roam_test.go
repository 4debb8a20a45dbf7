package link

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
)

// roamers are the two ends of a roaming link, whose scouts have a direct way in memory.
type roamers struct {
	host, client *end
	stream       net.Conn
	blocked      atomic.Bool
	plain        atomic.Bool // a datagram has shown the word "secret"
}

// roam returns them before the admission. Every fifth datagram is lost.
func roam(t *testing.T) *roamers {
	r := new(roamers)
	scout := func(in, out chan []byte) Scout {
		return func(ctx context.Context, end ScoutEnd) {
			var sent atomic.Int32
			end.SendBy(func(datagram []byte) {
				if bytes.Contains(datagram, []byte("secret")) {
					r.plain.Store(true)
				}
				if sent.Add(1)%5 != 0 && !r.blocked.Load() && len(out) < cap(out)/2 {
					out <- bytes.Clone(datagram)
				}
			}, true)
			for {
				select {
				case datagram := <-in:
					end.Receive(datagram)
				case <-ctx.Done():
					return
				}
			}
		}
	}
	up, down := make(chan []byte, 2048), make(chan []byte, 2048)
	l := listen(t, "127.0.0.1:0", Config{})
	near, far := net.Pipe()
	go l.AdoptRelayed(far, func(c *Conn) { c.UseScout(scout(up, down)) })
	r.stream, r.client = near, pump(t, must(Connect(t.Context(), Path{Stream: near, Relayed: true, Scout: scout(down, up)})))
	r.host = pump(t, must(l.Accept()))
	return r
}

func TestARoamingLinkOutlivesItsStream(t *testing.T) {
	t.Parallel()
	r := roam(t)
	var want [][]byte
	say := func(line string) {
		want = append(want, []byte(line))
		r.host.SendLine([]byte(line + "\n"))
		r.host.SendEvent([]byte(line[:min(len(line), MaxEvent)]))
	}
	say("secret, before the admission")
	if !r.client.Stats().Relayed {
		t.Error("it does not start on the relay")
	}
	r.host.Admit()
	for i := 0; r.host.Stats().Relayed || r.client.Stats().Relayed; i++ {
		say(fmt.Sprint("secret ", i))
		awaitState(t, r.client, r.host, fmt.Sprint("secret ", i))
	}
	r.stream.Close()
	say("secret" + strings.Repeat("x", MaxLine-len("secret")))
	eventually(t, "the longest line", func() bool { return len(r.client.received().events) == len(want) })
	say("secret last words")
	r.host.Close()
	r.client.awaitError(t, ErrLost)
	if got := r.client.received(); !slices.EqualFunc(got.lines, want, bytes.Equal) || len(got.events) != len(want) {
		t.Errorf("of %d, %d lines and %d events arrived", len(want), len(got.lines), len(got.events))
	}
	if r.plain.Load() {
		t.Error("a datagram was not encrypted")
	}
}

func TestAnEventWaitsForTheLineBeforeIt(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{})
	near, far := net.Pipe()
	go l.AdoptRelayed(far, func(*Conn) {})
	client, host := must(Connect(t.Context(), Path{Stream: near, Relayed: true})), pump(t, must(l.Accept()))
	defer client.Close()
	var events atomic.Int32
	client.Handle(Handler{Event: func([]byte) { events.Add(1) }})
	host.Admit()
	const rounds = 20
	for range rounds {
		host.SendLine([]byte("line"))
		host.SendEvent([]byte("event"))
	}
	for lines := range int32(rounds) {
		if must(client.ReadLine()); events.Load() != lines {
			t.Fatalf("%d events came before line %d", events.Load(), lines)
		}
		runtime.Gosched()
	}
}

func TestAKilledPeerIsNotTakenForALostRelay(t *testing.T) {
	t.Parallel()
	r := roam(t)
	r.host.Admit()
	awaitBoth(t, r.host, r.client, KCP)
	r.blocked.Store(true)
	r.stream.Close()
	r.client.awaitError(t, ErrLost)
	r.client.Conn.mu.Lock()
	defer r.client.Conn.mu.Unlock()
	if beats := r.client.health.quietBeats; beats > suspectSilence+2 {
		t.Errorf("it took %d beats", beats)
	}
}

func TestARoamingLinkKeepsTheLimitsOnLines(t *testing.T) {
	t.Parallel()
	for want, send := range map[error]func(*Conn){
		ErrTooLong: func(c *Conn) { // a stranger's line in pieces, each of which is short enough
			c.sendTagged(tagLinePart, make([]byte, MaxHello/2+1))
			c.sendTagged(tagLinePart, make([]byte, MaxHello/2))
		},
		ErrMalformed: func(c *Conn) { c.out.put(maxBacklog, []byte("VK_CONN out of turn\n")) },
	} {
		r := roam(t)
		r.client.Conn.mu.Lock()
		send(r.client.Conn)
		r.client.Conn.mu.Unlock()
		r.host.awaitError(t, want)
	}
}

func FuzzTagged(f *testing.F) {
	f.Add([]byte("\x01part|\x02end|\x00event|\x09later|\x03||"))
	f.Fuzz(func(t *testing.T, data []byte) {
		near, far := net.Pipe()
		defer far.Close()
		c := newConn(&countingConn{Conn: near}, near, keys{}, true)
		c.roam = new(roaming)
		for message := range bytes.SplitSeq(data, []byte("|")) {
			c.receiveTagged(message)
		}
		if slices.ContainsFunc(c.roam.queue, func(q queued) bool { return !q.isEvent && len(q.data) > MaxHello }) {
			t.Error("a line is past the limit")
		}
	})
}
