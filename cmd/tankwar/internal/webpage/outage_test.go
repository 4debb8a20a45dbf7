//go:build !js

package webpage_test

import (
	"net"
	"regexp"
	"testing"
)

// countSockets makes the page keep every WebSocket that it opens in window.sockets.
const countSockets = `window.sockets = [];
	window.WebSocket = class extends WebSocket {
		constructor(url) { super(url); sockets.push(this); }
	};`

func TestAKilledServerIsCountedDownAndNoDialIsLeftOpen(t *testing.T) {
	t.Parallel()
	s := serve(t)
	b := openBrowser(t, phone)
	b.tolerate("WebSocket connection to")
	b.MustEvalOnNewDocument(countSockets)
	b.open(s.link())
	b.join()
	b.press("lobby", "Ready")
	b.shows("battle", "")

	s.kill()
	first := b.shows("battle", "Reconnecting").Text
	if !regexp.MustCompile(`\d:\d\d$`).MatchString(first) {
		t.Errorf("%q has no countdown", first)
	}
	eventually(t, "the countdown to move", func() bool { return b.shows("battle", "Reconnecting").Text != first })
	b.shows("battle", "may have stopped")
	b.photograph("lost")

	t.Log("the server starts again, and the guest is let in afresh")
	s = serve(t, "--web", s.web)
	b.shows("lobby", "Ready")
	b.await(`sockets.filter(s => s.readyState < WebSocket.CLOSING).length == 1`)

	t.Log("now nothing answers, so dials hang until the guest leaves")
	s.kill()
	mute, err := net.Listen("tcp", s.web)
	if err != nil {
		t.Fatal(err)
	}
	defer mute.Close()
	b.await(`sockets.filter(s => s.readyState == WebSocket.CONNECTING).length >= 2`)
	b.press("lobby", "Leave")
	b.shows("guest", "Join")
	b.await(`sockets.every(s => s.readyState >= WebSocket.CLOSING)`)
}
