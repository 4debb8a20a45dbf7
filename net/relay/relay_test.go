package relay

import (
	"bytes"
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"tankwar/net/internal/link"
	"tankwar/net/internal/passwords"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/invite"
)

func TestAStreamIsCarriedWholeWithItsEnd(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	host, guest := registered(t, s).join(t)
	if got, want := host.RemoteAddr().String(), guest.LocalAddr().String(); got != want {
		t.Errorf("the host knows the guest as %s, not %s", got, want)
	}
	sent := bytes.Repeat([]byte("0123456789"), 10_000)
	go func() {
		_, _ = host.Write(sent)
		_ = host.CloseWrite()
	}()
	if got := must(io.ReadAll(guest)); !bytes.Equal(got, sent) {
		t.Errorf("%d of %d bytes arrived", len(got), len(sent))
	}
	guest.Close()
	eventually(t, "the guest's place is free", func() bool { return s.Stats().Guests == 0 })
	if got := s.Stats(); got != (Stats{Hosts: 1, Joins: 1, StreamBytes: uint64(len(sent))}) {
		t.Errorf("%+v", got)
	}
}

func TestOnlyAHostWithTheKeyRegisters(t *testing.T) {
	t.Parallel()
	s := start(t, Config{HostKey: "s\u00e9same"})
	first := newPost(s, "se\u0301same") // as another system would encode it
	expect(t, "the key", first.register(t), nil)
	first.join(t) // a guest needs none
	expect(t, "an heir", first.heir(s, 1, 0).register(t), nil)

	other := newPost(s, "")
	other.Secret.Pass = first.Secret.Pass
	expect(t, "an heir's pass, for an invite of its own", other.register(t), rendezvous.ErrKey)
	expect(t, "no key", newPost(s, "").register(t), rendezvous.ErrKey)
	for range passwords.GuessBurst {
		_ = newPost(s, "barley").register(t)
	}
	expect(t, "the key, after many wrong ones", newPost(s, "s\u00e9same").register(t), rendezvous.ErrTries)
}

func TestACodeIsNotEnoughToTakeAnInviteOver(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	p := registered(t, s)
	for _, certificates := range [][]tls.Certificate{nil, {must(link.NewKey().Certificate())}} {
		conn := must(rendezvous.Dial(t.Context(), s.Addr().String(), certificates...))
		defer conn.Close()
		_ = rendezvous.Write(conn, rendezvous.Request{Version: rendezvous.Version, Role: rendezvous.AsHost, Pin: p.Secret.Code().Pin, Term: 9})
		must(rendezvous.Read[rendezvous.Notice](conn))
	}
	p.join(t)
}

func TestTheLatestTermHasTheInvite(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	first := registered(t, s)
	standby, second := first.heir(s, 7, 0), first.heir(s, 0, 1)
	expect(t, "a standby", standby.register(t), nil)
	first.join(t)
	standby.join(t)
	expect(t, "the successor", second.register(t), nil)
	expect(t, "the first host's news", <-first.news, rendezvous.ErrReplaced)
	expect(t, "the first host, back from sleep", first.register(t), rendezvous.ErrReplaced)
	second.join(t)
}

func TestAGuestWaitsForAHostThatIsAboutToRegister(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	p := newPost(s, "")
	var knocking sync.WaitGroup
	defer knocking.Wait()
	knocking.Go(func() {
		for _, err := knock(t, p.Secret.Code()); err != nil; _, err = knock(t, p.Secret.Code()) {
			expect(t, "on a machine too slow for that", err, rendezvous.ErrNoHost)
		}
	})
	eventually(t, "the guest's knock", func() bool { return s.Stats().Guests == 1 })
	expect(t, "registering", p.register(t), nil)
	(<-p.guests).Close()
}

func TestGuessingCodesIsLimitedAndRetryingOneIsNot(t *testing.T) {
	t.Parallel()
	for want, step := range map[error]int{nil: 0, rendezvous.ErrTries: 1} {
		s := start(t, Config{})
		code := registered(t, s).Secret.Code()
		var tries sync.WaitGroup
		for i := range passwords.GuessBurst + 2 {
			tries.Go(func() { _, _ = knock(t, invite.Code{Address: code.Address, Pin: invite.Pin{byte(i * step)}}) })
		}
		tries.Wait()
		call, refusal := s.registry.beginCall(link.Origin(addrPort(s.Addr()).Addr()))
		if refusal != nil {
			expect(t, "after that", refusal, want)
		} else if s.registry.endCall(call); want != nil {
			t.Error("guessing can go on")
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for name, config := range map[string]Config{"in all": {MaxHosts: 2, MaxPerIP: -1}, "from one address": {MaxHosts: 2 * hostShare}} {
		s := start(t, config)
		registered(t, s)
		registered(t, s)
		expect(t, "a third host "+name, newPost(s, "").register(t), rendezvous.ErrFull)
	}

	s := start(t, Config{MaxGuests: 1})
	p := registered(t, s)
	host, guest := p.join(t)
	_, err := knock(t, p.Secret.Code())
	expect(t, "a second guest", err, rendezvous.ErrFull)
	host.Close()
	guest.Close()
	eventually(t, "the guest's place is free", func() bool { return s.Stats().Guests == 0 })
	expect(t, "a standby in that place", p.heir(s, 1, 0).register(t), nil)
	expect(t, "a second standby", p.heir(s, 2, 0).register(t), rendezvous.ErrFull)

	s = start(t, Config{MaxPerIP: 1})
	_, err = knock(t, registered(t, s).Secret.Code())
	expect(t, "a second connection", err, rendezvous.ErrFull)
}

func TestAStreamIsHeldToItsRate(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	host, guest := registered(t, s).join(t)
	const size = guestBurst + guestRate/2
	began := time.Now()
	go guest.Write(make([]byte, size)) //nolint:errcheck // the reader counts
	must(io.ReadFull(host, make([]byte, size)))
	if took := time.Since(began); took < 450*time.Millisecond {
		t.Errorf("half a second's worth past the burst took %v", took)
	}
}

func TestNonsenseGetsNowhere(t *testing.T) {
	t.Parallel()
	s := start(t, Config{})
	for _, line := range []string{
		"CONNECT 127.0.0.1:1 HTTP/1.1", strings.Repeat("x", 4096), "{}", "[]", `{"version":2,"role":"guest"}`, `{"version":1,"role":"king"}`,
		`{"version":1,"role":"answer"}`, `{"version":1,"role":"answer","call":"GUESS"}`, `{"version":1,"role":"guest","pin":"00"}`,
	} {
		conn := must(rendezvous.Dial(t.Context(), s.Addr().String()))
		_, _ = io.WriteString(conn, line+"\n")
		if reply, _ := io.ReadAll(conn); len(reply) > 0 && !bytes.Contains(reply, []byte("refusal")) {
			t.Errorf("%.30q got %q", line, reply)
		}
		conn.Close()
	}
	if got := s.Stats(); got.Refusals+got.RejectedConnections != 9 || got.Joins > 0 {
		t.Errorf("%+v", got)
	}
}

func TestWhatIsNoRelayIsNamed(t *testing.T) {
	t.Parallel()
	plain := httptest.NewServer(http.NotFoundHandler())
	defer plain.Close()
	secure := httptest.NewUnstartedServer(http.NotFoundHandler())
	secure.Config.ErrorLog = log.New(io.Discard, "", 0)
	secure.StartTLS()
	defer secure.Close()
	game := must(link.Serve(must(net.Listen("tcp", "127.0.0.1:0")), nil, link.Config{}))
	defer game.Close()
	// The port of an open connection's near end is taken, and has no listener.
	held := must(net.Dial("tcp", game.Addr().String()))
	defer held.Close()
	for address, want := range map[string]error{
		plain.Listener.Addr().String(): rendezvous.ErrNotARelay, secure.Listener.Addr().String(): rendezvous.ErrNotARelay,
		game.Addr().String(): rendezvous.ErrNotARelay, held.LocalAddr().String(): rendezvous.ErrRelayDown, "two words": rendezvous.ErrBadRelay,
	} {
		_, err := rendezvous.Dial(t.Context(), address)
		expect(t, address, err, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(`{"version":1,"role":"guest","pin":"00112233445566778899","door":3}` + "\nrest"))
	f.Fuzz(func(t *testing.T, data []byte) {
		in := bytes.NewBuffer(data)
		if _, err := rendezvous.Read[rendezvous.Request](in); err == nil {
			if _, rest, _ := bytes.Cut(data, []byte("\n")); !bytes.Equal(in.Bytes(), rest) {
				t.Errorf("it read past its line, and left %q", in.Bytes())
			}
		}
		_, _ = rendezvous.Read[rendezvous.Notice](bytes.NewReader(data))
	})
}
