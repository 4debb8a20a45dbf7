package link

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"
)

// rawClient gives a host's link whose other end is the test, speaking bare bytes.
// It uses no socket, so it works under synctest.
func rawClient(t testing.TB) (*end, net.Conn) {
	a, b := net.Pipe()
	wire := &countingConn{Conn: a}
	host := newConn(wire, wire, keys{}, true)
	host.start()
	t.Cleanup(func() { b.Close() })
	return pump(t, host), b
}

func TestLimitsEndThatLinkWithARefusal(t *testing.T) {
	repeat := func(data []byte) func(net.Conn) {
		return func(client net.Conn) {
			for range 2 * messageBurst {
				_, _ = client.Write(data)
			}
		}
	}
	once := func(data ...byte) func(net.Conn) { return func(client net.Conn) { _, _ = client.Write(data) } }
	tests := []struct {
		name   string
		admit  bool
		client func(net.Conn)
		want   error
		within time.Duration
	}{
		{"long hello, never ended", false, once(filled(MaxHello + 1)...), ErrTooLong, 0},
		{"long frame before the hello", false, once(frameState, 0xff, 0xff), ErrTooLong, 0},
		{"long line", true, once(filled(MaxLine + 1)...), ErrTooLong, 0},
		{"many lines", true, repeat([]byte("x\n")), ErrFlood, 0},
		{"many blank lines", true, repeat([]byte("\n")), ErrFlood, 0},
		{"many large lines", true, repeat(append(filled(MaxLine), '\n')), ErrFlood, 0},
		{"many frames", true, repeat([]byte{lastFrameKind, 0, 0}), ErrFlood, 0},
		{"short pulse", true, once(frameState, 0, 1, 0), ErrMalformed, 0},
		{"event out of turn", true, once(frameEvent, 0, 2, 0, 1), ErrMalformed, 0},
		{"no hello", false, once(), ErrLateHello, HandshakeTime + 2*beat},
		{"silence", true, once(), ErrSilent, SilenceLimit + 2*beat},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				host, client := rawClient(t)
				if test.admit {
					host.Admit()
				}
				start := time.Now()
				go test.client(client)
				host.awaitError(t, test.want)
				if took := time.Since(start); took > test.within+beat || took < test.within-3*beat {
					t.Errorf("took %v, want about %v", took, test.within)
				}
				host.SendLine([]byte("why"))
				host.Close()
				if got, _ := io.ReadAll(client); string(got[max(0, len(got)-4):]) != "why\n" {
					t.Errorf("the client read %q", got)
				}
			})
		})
	}
}

func TestPeerThatStopsReadingBlocksNoSend(t *testing.T) {
	sends := map[string]func(*Conn, []byte){"lines": (*Conn).SendLine, "events": (*Conn).SendEvent}
	for name, send := range sends {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				host, _ := rawClient(t)
				for range 10_000 {
					host.SendState(filled(1000))
				}
				if synctest.Wait(); host.received().err != nil {
					t.Fatal("state must be dropped, not end the link")
				}
				for range 3 * maxBacklog / 1000 {
					send(host.Conn, filled(1000))
				}
				host.awaitError(t, ErrSlow)
				host.Close()
				<-host.Done()
			})
		})
	}
}

func TestClientOnTheStreamGivesUpSooner(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, c := Pipe()
		c.mu.Lock()
		c.transport = TCP
		c.mu.Unlock()
		host, client := pump(t, h), pump(t, c)
		host.Admit()
		time.Sleep(time.Minute + beat/2)
		h.timer.Stop() // no more keep-alives
		client.awaitError(t, ErrSilent)
		if silence := client.Stats().Silence; (silence - streamSilence).Abs() > 2*beat {
			t.Errorf("gave up after %v", silence)
		}
	})
}

func TestLinkInMemoryHasNoTimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, c := Pipe()
		host, client := pump(t, h), pump(t, c)
		time.Sleep(time.Minute)
		host.Admit()
		// More events than their numbers can count, so they wrap and must be confirmed.
		const rounds, each = 8, 10_000
		for range rounds {
			for range each {
				host.SendEvent(nil)
			}
			time.Sleep(time.Second)
		}
		if got := client.received(); got.err != nil || len(got.events) != rounds*each {
			t.Errorf("%d events, and %v", len(got.events), got.err)
		}
	})
}

func TestDatagramFloodEndsOnlyThatLink(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{})
	host, flooder := connect(t, l, pathTo(t, l.Addr().String()))
	calmHost, calm := connect(t, l, pathTo(t, l.Addr().String()))
	awaitBoth(t, host, flooder, KCP)
	eventually(t, "the flood's end", func() bool {
		for range 100 {
			flooder.SendState([]byte("x"))
		}
		return host.received().err != nil
	})
	host.awaitError(t, ErrFlood)
	awaitState(t, calm, calmHost, "unharmed")
}

func TestConnectionsPerAddress(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{MaxPerAddress: 2})
	connect(t, l, pathTo(t, l.Addr().String()))
	host, client := connect(t, l, pathTo(t, l.Addr().String()))
	if _, err := Connect(t.Context(), pathTo(t, l.Addr().String())); !errors.Is(err, ErrBusy) {
		t.Fatalf("the third got %v", err)
	}
	client.Close()
	host.Close()
	eventually(t, "room for another", func() bool {
		c, err := Connect(t.Context(), pathTo(t, l.Addr().String()))
		if err == nil {
			c.Close()
		}
		return err == nil
	})
}

func TestOldestIdleConnectionMakesRoom(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{})
	playingHost, playing := connect(t, l, pathTo(t, l.Addr().String()))
	mute := pump(t, must(Connect(t.Context(), pathTo(t, l.Addr().String()))))
	pump(t, must(l.Accept()))
	for range maxJoining + 10 {
		a, b := net.Pipe()
		defer b.Close()
		go l.Adopt(a)
	}
	eventually(t, "evictions", func() bool { return l.Rejections().Connections >= 10 })
	mute.awaitError(t, ErrLost)
	awaitState(t, playing, playingHost, "unharmed")
	host, client := connect(t, l, pathTo(t, l.Addr().String()))
	awaitBoth(t, host, client, KCP)
}

func TestOldTLSIsRefused(t *testing.T) {
	t.Parallel()
	l := listen(t, "127.0.0.1:0", Config{})
	if c, err := tls.Dial("tcp", l.Addr().String(), &tls.Config{InsecureSkipVerify: true, MaxVersion: tls.VersionTLS12}); err == nil {
		c.Close()
		t.Error("TLS 1.2 was accepted")
	}
}

func TestFailuresSayWhy(t *testing.T) {
	t.Parallel()
	serve := func(greeting string) string {
		server := must(net.Listen("tcp", "127.0.0.1:0"))
		t.Cleanup(func() { server.Close() })
		go func() {
			if c, err := server.Accept(); err == nil {
				_, _ = io.WriteString(c, greeting)
				_, _ = io.Copy(io.Discard, c)
				c.Close()
			}
		}()
		return server.Addr().String()
	}
	if _, err := Connect(t.Context(), pathTo(t, serve("HTTP/1.1 400 Bad\r\n"))); !errors.Is(err, ErrNotAHost) {
		t.Errorf("a web server: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := Connect(ctx, pathTo(t, serve(""))); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("a mute server: %v", err)
	}
}

func TestOrigin(t *testing.T) {
	for address, want := range map[string]string{
		"10.0.0.2": "10.0.0.2/32", "::ffff:10.0.0.2": "10.0.0.2/32", "2001:db8::5": "2001:db8::/64",
		"fe80::5%eth0": "fe80::5/128", "fd00::5": "fd00::5/128",
	} {
		if got := Origin(netip.MustParseAddr(address)).String(); got != want {
			t.Errorf("Origin(%s) = %s, want %s", address, got, want)
		}
	}
}
