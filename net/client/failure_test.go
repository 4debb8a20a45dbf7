package client

import (
	"context"
	"errors"
	"io"
	"net"
	"testing"
	"time"

	"go.uber.org/goleak"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/xtaci/kcp-go/v5.(*TimedSched).run"))
}

func updateUntil(t *testing.T, c *Client, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(time.Minute); !done(); c.Update() {
		if time.Now().After(end) {
			t.Fatalf("waited in vain for %s; the client's error is %v", what, c.Err())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func endsWith(t *testing.T, c *Client, code protocol.Code) {
	t.Helper()
	updateUntil(t, c, "the client to close", func() bool { return c.State() == Closed })
	<-c.Done()
	if err := c.Err(); err == nil || err.Code != code || err.Text == "" {
		t.Errorf("the client closed with %+v, want the code %s and a sentence", err, code)
	}
}

// server runs talk on each connection to a loopback port of its own.
func server(t *testing.T, talk func(net.Conn)) net.Listener {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	go func() {
		for conn, err := l.Accept(); err == nil; conn, err = l.Accept() {
			talk(conn)
			conn.Close()
		}
	}()
	return l
}

// listenForLinks accepts links on a loopback port of its own.
func listenForLinks(t *testing.T) *link.Listener {
	t.Helper()
	streams, datagrams, err := direct.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l, err := link.Serve(streams, datagrams, link.Config{})
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestFailingToJoinSaysWhy(t *testing.T) {
	web := server(t, func(conn net.Conn) { _, _ = io.WriteString(conn, "HTTP/1.1 400 Bad Request\r\n\r\n") })
	// The port of an open connection's near end is taken, and has no listener.
	held, err := net.Dial("tcp", server(t, func(conn net.Conn) { _, _ = io.Copy(io.Discard, conn) }).Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer held.Close()
	for address, code := range map[string]protocol.Code{
		"":                        protocol.BadAddress,
		"127.0.0.1:99999":         protocol.BadAddress,
		"two words":               protocol.BadAddress,
		held.LocalAddr().String(): protocol.NoListener,
		web.Addr().String():       protocol.NotAHost,
	} {
		endsWith(t, Dial(address, Config{}), code)
		_, err := ListRooms(t.Context(), address, Config{})
		if refusal, ok := errors.AsType[*protocol.Error](err); !ok || refusal.Code != code {
			t.Errorf("listing the rooms of %q: got %v, want the code %s", address, err, code)
		}
	}
	for cause, code := range map[error]protocol.Code{
		direct.ErrUnknownHost: protocol.UnknownHost, direct.ErrNoAnswer: protocol.NoAnswer,
		direct.ErrNoRoute: protocol.NoRoute, direct.ErrLANDenied: protocol.LANDenied,
	} {
		endsWith(t, Dial("", Config{Dial: func(context.Context) (net.Conn, error) { return nil, cause }}), code)
	}
}

func TestClosingDoesNotWaitForAMuteHost(t *testing.T) {
	reached := make(chan struct{})
	mute := server(t, func(conn net.Conn) {
		close(reached)
		_, _ = io.Copy(io.Discard, conn)
	})
	c := Dial(mute.Addr().String(), Config{})
	<-reached
	c.Close()
	<-c.Done()
	if c.Update(); c.State() != Closed || c.Err() != nil {
		t.Errorf("got the state %v and the error %v", c.State(), c.Err())
	}
}

func TestAHostThatVanishesIsGone(t *testing.T) {
	t.Parallel()
	l := listenForLinks(t)
	c := Dial(l.Addr().String(), Config{})
	conn, err := l.Accept()
	if err != nil {
		t.Fatal(err)
	}
	go recite(conn, opening(t))
	updateUntil(t, c, "the lobby", func() bool { return c.State() == Connected })
	l.Close()
	updateUntil(t, c, "the loss to show", func() bool { return c.State() != Connected })
	if c.State() != Reconnecting || c.Lobby() == nil {
		t.Errorf("got the state %v, want a try to reconnect", c.State())
	}
	if left := time.Until(c.Network().RejoinBy); left <= protocol.RejoinTime/2 || left > protocol.RejoinTime {
		t.Errorf("%v are left to rejoin in", left)
	}
	endsWith(t, c, protocol.HostGone)
}

func TestTheRoomsOfALaterVersionSayToUpdate(t *testing.T) {
	l := listenForLinks(t)
	defer l.Close()
	go func() {
		if conn, err := l.Accept(); err == nil {
			recite(conn, `VK_ROOMS {"rooms":[{"mode":"convoy"}],"version":2}`)
		}
	}()
	_, err := ListRooms(t.Context(), l.Addr().String(), Config{})
	if refusal, ok := errors.AsType[*protocol.Error](err); !ok || refusal.Code != protocol.WrongVersion {
		t.Errorf("got %v, want the code %s", err, protocol.WrongVersion)
	}
}
