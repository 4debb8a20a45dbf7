package link

import (
	"bytes"
	"net"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// fakeUDP stands in for KCP, whose goroutines serve the whole process and so cannot
// run on synctest's clock. It carries pulses to the other end, after a delay.
type fakeUDP struct {
	to      *Conn
	release bool         // behave as the first release: send no probes
	most    atomic.Int64 // the longest pulse that gets through
}

func (f *fakeUDP) sendState(pulse []byte) {
	pulse = bytes.Clone(pulse)
	if f.release && pulse[0]&flagProbe != 0 {
		pulse[0] &^= flagProbe
		pulse = pulse[:pulseSize]
	}
	if int64(len(pulse)) <= f.most.Load() {
		time.AfterFunc(10*time.Millisecond, func() { f.to.receiveState(onUDP, pulse, timing{}) })
	}
}

func (*fakeUDP) kind() Transport       { return KCP }
func (*fakeUDP) peerID() uint32        { return 1 }
func (*fakeUDP) sendEvent([]byte) bool { return true }
func (*fakeUDP) resendNow()            {}
func (*fakeUDP) addStats(*Stats)       {}
func (*fakeUDP) close()                {}

// duet is a link in a synctest bubble, with a fakeUDP each way.
type duet struct {
	*testing.T
	host, client *end
	down, up     *fakeUDP
}

func newDuet(t *testing.T, releasedHost bool) duet {
	a, b := net.Pipe()
	d := duet{T: t, down: &fakeUDP{release: releasedHost}, up: new(fakeUDP)}
	open := func(pipe net.Conn, udp *fakeUDP, isHost bool) *end {
		wire := &countingConn{Conn: pipe}
		c := newConn(wire, wire, keys{}, isHost)
		c.openUDP = func(*Conn, uint32) datagramPath { return udp }
		udp.most.Store(pulseSize + MaxState)
		c.start()
		return pump(t, c)
	}
	d.host, d.client = open(a, d.down, true), open(b, d.up, false)
	d.down.to, d.up.to = d.client.Conn, d.host.Conn
	d.host.Admit()
	awaitBoth(t, d.host, d.client, KCP)
	t.Cleanup(func() { time.Sleep(time.Second) }) // for the pulses on their way
	return d
}

// play sends snapshots of a size down, and keys up, for some time. It returns the
// share of the snapshots that arrived, and the client's switches meanwhile.
func (d duet) play(size int, length time.Duration) (share float64, switches []Transport) {
	const interval = 20 * time.Millisecond
	before, snapshot := d.client.received(), filled(size)
	for range length / interval {
		d.host.SendState(snapshot)
		d.client.SendState([]byte("keys"))
		time.Sleep(interval)
	}
	after := d.client.received()
	got := after.states[len(before.states):]
	if slices.ContainsFunc(got, func(state []byte) bool { return !bytes.Equal(state, snapshot) }) {
		d.Error("padding was delivered")
	}
	return float64(len(got)) / float64(length/interval), after.switches[len(before.switches):]
}

// settles checks that the link finds a path in 5 s, and then keeps to it and loses nothing.
func (d duet) settles(size int, on Transport) {
	d.Helper()
	d.play(size, 5*time.Second)
	if share, switches := d.play(size, time.Minute); share != 1 || len(switches) > 0 || d.host.Stats().Transport != on {
		d.Errorf("messages of %d bytes: %.2f arrived, with %d switches, and on %v, want %v", size, share, len(switches), d.host.Stats().Transport, on)
	}
}

func eachHost(t *testing.T, test func(d duet)) {
	for name, released := range map[string]bool{"with probes": false, "first release": true} {
		t.Run(name, func(t *testing.T) { synctest.Test(t, func(t *testing.T) { test(newDuet(t, released)) }) })
	}
}

func TestStateKeepsToThePathThatCarriesIt(t *testing.T) {
	eachHost(t, func(d duet) {
		d.down.most.Store(500)
		d.settles(100, KCP)
		d.settles(600, TCP)
		time.Sleep(10 * time.Second) // between matches
		d.settles(100, KCP)
		time.Sleep(10 * time.Second)
		d.settles(600, TCP)
	})
}

func TestStateReturnsToUDPAfterEveryOutage(t *testing.T) {
	eachHost(t, func(d duet) {
		d.settles(600, KCP)
		for _, way := range []*fakeUDP{d.down, d.up, d.down} {
			way.most.Store(0)
			d.settles(600, TCP)
			way.most.Store(pulseSize + MaxState)
			d.settles(600, KCP)
		}
	})
}

func TestProbesFindOutWhenAPathWidens(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := newDuet(t, false)
		d.down.most.Store(500)
		d.settles(600, TCP)
		time.Sleep(time.Minute) // a pause
		if share, switches := d.play(600, time.Second); share != 1 || len(switches) > 0 {
			t.Errorf("after a pause, %.2f arrived, with the switches %v", share, switches)
		}
		d.down.most.Store(pulseSize + 600)
		d.settles(600, KCP)
	})
}
