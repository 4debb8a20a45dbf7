//go:build !js

package webpage_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"tankwar/game"
	"tankwar/net/invite"
)

// relayOnly makes the page act as behind a router that lets no direct path through.
const relayOnly = `window.RTCPeerConnection = class extends RTCPeerConnection {
		constructor(config) { super({ ...config, iceTransportPolicy: "relay" }); }
	};`

// invite waits for the code that the server prints.
func (s *server) invite(t *testing.T) (code invite.Code) {
	t.Helper()
	eventually(t, "an invite", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return slices.ContainsFunc(s.log, func(l logLine) bool {
			var err error
			code, err = invite.Parse(l.whole)
			return err == nil
		})
	})
	return code
}

func TestAPhoneFollowsAnInvitesLink(t *testing.T) {
	t.Parallel()
	relay := start(t, "relay", "--listen", "127.0.0.1:0", "--state-dir", t.TempDir())
	s := serve(t, "--relay", relay.await(t, "relaying", 1).Address, "--start-at", "2")
	code := s.invite(t)
	desktop, b := newWitness(t, s), openBrowser(t, phone)
	b.must(proto.SecuritySetIgnoreCertificateErrors{Ignore: true}.Call(b))

	t.Log("the link asks only for a name")
	b.open(byName(code.Link()))
	b.press("guest", "Name")
	b.write("Bo")
	b.photograph("name")
	asked := time.Now()
	b.key(input.Enter)
	b.shows("lobby", "Desktop")
	t.Logf("in the lobby after %v", time.Since(asked))
	b.shows("lobby", "direct WebRTC")
	b.photograph("lobby")
	b.press("lobby", "Ready")
	b.shows("battle", "")

	t.Log("it reloads behind a strict router, and drives the same tank through the relay")
	seats := desktop.seats(t, 1)
	b.MustEvalOnNewDocument(relayOnly)
	b.reload()
	s.await(t, "rejoined", 1)
	b.await(`document.body.dataset.path == "relay webrtc"`)
	if now := desktop.seats(t, 1); !maps.Equal(now, seats) {
		t.Errorf("the seats were %v, and are %v", seats, now)
	}
	b.must(b.Keyboard.Press(input.ArrowUp))
	desktop.seesDriving(t, game.North)

	site, secret, _ := strings.Cut(byName(code.Link()), "#")
	b.fetchedOnlyFrom(site)
	if relay.saying(secret) != "" || slices.ContainsFunc(b.requests, func(url string) bool { return strings.Contains(url, secret) }) {
		t.Error("the code is in a request, or in the relay's log")
	}
}
