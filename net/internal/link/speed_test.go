package link

import (
	"net/netip"
	"testing"

	"golang.org/x/time/rate"
)

// BenchmarkSnapshot takes a snapshot's bytes from SendState to the other end's
// handler, through KCP and both halves of the cipher, with no socket.
func BenchmarkSnapshot(b *testing.B) {
	address := netip.MustParseAddrPort("127.0.0.1:1")
	host, client := scripted(nil, true), scripted(nil, false)
	join := func(c *Conn, send func([]byte, destination)) *kcpPath {
		path := must(newKCPPath(c, 1, destination{remote: address}, send))
		path.release, c.udp, c.transport = func() {}, path, KCP
		c.health.udpCredit, c.health.peerHears = udpBeats, true
		c.limiter.SetLimit(rate.Inf)
		b.Cleanup(func() { finish(c) })
		return path
	}
	down := join(client, func([]byte, destination) {})
	join(host, func(datagram []byte, _ destination) { down.receive(arrival{datagram: datagram, from: address}) })
	arrived := make(chan struct{}, 1)
	client.Handle(Handler{State: func([]byte) { arrived <- struct{}{} }})
	snapshot := filled(120)
	b.ReportAllocs()
	for b.Loop() {
		host.SendState(snapshot)
		<-arrived
	}
}
