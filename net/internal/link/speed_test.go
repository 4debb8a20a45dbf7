package link

import (
	"testing"

	"golang.org/x/time/rate"
)

// BenchmarkSnapshot takes a snapshot's bytes from SendState to the other end's
// handler, through KCP and both halves of the cipher, with no socket.
func BenchmarkSnapshot(b *testing.B) {
	host, client := scripted(nil, true), scripted(nil, false)
	join := func(c *Conn, send sink) *kcpPath {
		path := sinkPath(c, 1, send)
		c.udp, c.transport = path, KCP
		c.health.udpBeatsLeft, c.health.peerHears = udpSilentBeats, true
		c.limiter.SetLimit(rate.Inf)
		b.Cleanup(func() { finish(c) })
		return path
	}
	down := join(client, func([]byte) {})
	from := down.to
	join(host, func(datagram []byte) { down.receive(arrival{datagram: datagram, from: from}) })
	arrived := 0
	client.Handle(Handler{State: func([]byte) { arrived++ }})
	snapshot := filled(120)
	b.ReportAllocs()
	for b.Loop() {
		host.SendState(snapshot)
	}
	if arrived != b.N {
		b.Errorf("%d of %d arrived", arrived, b.N)
	}
}
