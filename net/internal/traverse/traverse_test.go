package traverse

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/netip"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pion/ice/v4"

	"tankwar/net/internal/link"
	"tankwar/net/internal/netns"
	"tankwar/net/internal/rendezvous"
)

// TestCoturn runs both ends behind a strict router, against a server that is not ours.
func TestCoturn(t *testing.T) {
	if !netns.Isolate(t, "nft", "nsenter", "turnserver") {
		return
	}
	if outside := netns.Role(); outside != "" {
		meetAtCoturn(t, outside)
		return
	}
	world, dir := netns.Internet(t), t.TempDir()
	coturn := exec.CommandContext(t.Context(), "turnserver", "-n", "--listening-ip", netns.Server4, "--relay-ip", netns.Server4,
		"--lt-cred-mech", "--user", "tank:war", "--realm", "test", "--no-tls", "--no-dtls", "--no-cli", "--relay-threads", "0",
		"--db", dir+"/db", "--pidfile", dir+"/pid", "--log-file", "stdout")
	if err := coturn.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = coturn.Wait() })
	machine := world.Router(t, netns.Strict).Machine(t)
	_, _, stdout := machine.Start(t, machine.Outside.String())
	if out, _ := io.ReadAll(stdout); !bytes.Contains(out, []byte("PASS")) {
		t.Errorf("behind the router: %s", out)
	}
}

func meetAtCoturn(t *testing.T, outside string) {
	ctx, stop := context.WithTimeout(t.Context(), 40*time.Second)
	var scouts sync.WaitGroup
	defer scouts.Wait()
	defer stop()
	config := Config{Server: netip.MustParseAddrPort(netns.Server4 + ":3478"), Ticket: rendezvous.Ticket{User: "tank", Password: "war"}}
	var ends [2]struct {
		signals          chan []byte
		send             atomic.Pointer[func([]byte)]
		mapped, received atomic.Bool
	}
	ends[0].signals, ends[1].signals = make(chan []byte, 64), make(chan []byte, 64)
	for i := range ends {
		ours, theirs := &ends[i], &ends[1-i]
		scouts.Go(func() {
			config.Scout()(ctx, link.ScoutEnd{
				IsHost: i == 0, Signals: ours.signals,
				Signal: func(object []byte) {
					var news signal
					if _ = json.Unmarshal(object, &news); news.Candidate == "" { // with none, no way is direct
						theirs.signals <- object
					} else if strings.Contains(news.Candidate, outside) {
						ours.mapped.Store(true)
					}
				},
				Receive: func(datagram []byte) {
					if string(datagram) == fmt.Sprint("from ", 1-i) {
						ours.received.Store(true)
					}
				},
				SendBy: func(send func([]byte), _ bool) { ours.send.Store(&send) },
			})
		})
	}
	for done := false; !done; {
		if !sleep(ctx, 10*time.Millisecond) {
			t.Fatalf("STUN gave the router's address: %v; TURN carried a datagram: %v", ends[0].mapped.Load(), ends[0].received.Load())
		}
		done = true
		for i := range ends {
			if send := ends[i].send.Load(); send != nil && *send != nil {
				(*send)(fmt.Append(nil, "from ", i))
			}
			done = done && ends[i].mapped.Load() && ends[i].received.Load()
		}
	}
}

func TestAGuestCannotAimAHostAtStrangers(t *testing.T) {
	for _, test := range []struct {
		guest, candidate string
		neighbours, want bool
	}{
		{"198.18.0.1", "198.18.0.1", false, true},
		{"198.18.0.1", "198.18.0.2", true, false},
		{"198.18.0.1", "::ffff:198.18.0.2", true, false},
		{"198.18.0.1", "192.168.1.2", false, false},
		{"198.18.0.1", "192.168.1.2", true, true},
		{"198.18.0.1", "127.0.0.1", true, false},
		{"198.18.0.1", "169.254.0.1", true, false},
		{"198.18.0.1", "224.0.0.1", true, false},
		{"198.18.0.1", "printer.local", true, false},
		{"198.18.0.1", "2001:db8:1::2", false, true},
		{"2001:db8:1::1", "2001:db8:1::2", false, true},
		{"2001:db8:1::1", "2001:db8:2::2", false, false},
	} {
		s := scout{end: link.ScoutEnd{IsHost: true}}
		s.Guest, s.Ticket.Neighbours = netip.MustParseAddr(test.guest), test.neighbours
		candidate, err := ice.UnmarshalCandidate("1 1 udp 1 " + test.candidate + " 5000 typ host")
		if err != nil || s.mayTry(candidate) != test.want {
			t.Errorf("%+v: %v", test, err)
		}
	}
}
