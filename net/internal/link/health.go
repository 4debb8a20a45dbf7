package link

import (
	"math"
	"time"
)

// A link checks its paths and sends keep-alives once a beat. Silence is counted in beats, not read off
// the clock, so that a process that was suspended does not blame its peer.
const (
	beat           = 250 * time.Millisecond
	udpSilentBeats = 6  // without a datagram, before UDP counts as blocked
	stalledBeats   = 10 // without anything, before state is held back from the stream
)

// health is what one end knows about the paths to the other.
type health struct {
	routes [2]struct {
		offset  uint16 // the peer's last stamp less our own when it arrived
		stamped bool
		busy    bool // state went out since the last beat
	}
	heardAt       time.Duration
	quietBeats    int  // beats since anything arrived
	maxQuietBeats int  // more than this end the link
	udpBeatsLeft  int  // beats until the last datagram is too old to count
	peerHears     bool // the peer's newest datagram said that ours arrive
	testBeats     int  // beats until the client gives its verdict
	tested        bool // there is a verdict
	stateSize     int  // of the last state message that we sent
	distrust      distrust
	rtt, jitter   time.Duration
}

// hear notes that something has arrived, and decides how long to wait for more.
// UDP resumes the moment an outage ends, but TCP backs off for as long again. So a
// client that depends on the stream gives up sooner: dialling afresh is quicker.
// So does one that depends on a relay, which may have been restarted.
func (c *Conn) hear(now time.Duration) {
	h, limit := &c.health, SilenceLimit
	if !c.isHost && (c.transport == TCP || c.relayed()) && h.rtt > 0 {
		limit = min(limit, streamSilence+4*h.rtt)
	}
	h.heardAt, h.quietBeats, h.maxQuietBeats = now, 0, int(limit/beat)
}

func (h *health) hearsUDP() bool { return h.udpBeatsLeft > 0 }
func (h *health) udpWorks() bool { return h.hearsUDP() && h.peerHears }

// addRoundTrip smooths as TCP does (RFC 6298).
func (h *health) addRoundTrip(stamps uint16) {
	if stamps == math.MaxUint16 { // rounding can take a very short trip below zero
		stamps = 0
	}
	sample := max(time.Duration(stamps)*stampUnit, stampUnit/2)
	if h.rtt == 0 {
		h.rtt = sample
	}
	h.jitter += ((sample - h.rtt).Abs() - h.jitter) / 4
	h.rtt += (sample - h.rtt) / 8
}

// hearUDP takes note of the peer's newest datagram. News is answered at once, so
// that both ends agree within a round trip and a half.
func (c *Conn) hearUDP(peerHears bool) {
	h := &c.health
	news := !h.hearsUDP() || peerHears != h.peerHears
	h.udpBeatsLeft, h.peerHears = udpSilentBeats, peerHears
	if news {
		c.sendPulse(onUDP, nil)
		c.choosePath()
	}
}

// choosePath uses UDP exactly while it works both ways. Each end decides for
// itself, and listens on both paths.
func (c *Conn) choosePath() {
	if c.udp == nil {
		return
	}
	best := TCP
	if c.health.udpWorks() {
		best = c.udp.kind()
	}
	if best == c.transport {
		return
	}
	c.transport, c.health.rtt = best, 0
	if best == KCP {
		c.udp.resendNow()
	}
	c.settleTest()
	if len(c.events.frames) > 0 {
		c.writeEvents(c.events.frames)
	}
}

// unlockAndAnnounce releases mu and tells the handler of a verdict or a switch.
// The caller holds delivering.
func (c *Conn) unlockAndAnnounce() {
	due := c.health.tested && c.err == nil && (!c.announced || c.lastSwitch != c.transport)
	transport := c.transport
	c.mu.Unlock()
	if due && c.handler.Switched != nil {
		c.announced, c.lastSwitch = true, transport
		c.handler.Switched(transport)
	}
}

func (c *Conn) start() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.hear(c.clock())
	c.timer = time.AfterFunc(untilBeat(), c.onBeat)
	if c.roam != nil {
		go c.readRoamingStream()
	}
}

// untilBeat puts all links on the same beat, so that a host wakes once for all.
func untilBeat() time.Duration {
	wait := beat - time.Duration(time.Now().UnixNano())%beat
	if wait < beat/4 {
		wait += beat
	}
	return wait
}

func (c *Conn) onBeat() {
	c.delivering.Lock()
	defer c.delivering.Unlock()
	c.mu.Lock()
	defer c.unlockAndAnnounce()
	h := &c.health
	h.quietBeats++
	c.roamBeat()
	switch {
	case c.transport == Memory:
	case c.isHost && !c.admitted && c.clock() > HandshakeTime:
		c.failLocked(ErrLateHello)
	case h.quietBeats > h.maxQuietBeats:
		c.failLocked(ErrSilent)
	}
	if c.err != nil {
		return
	}
	c.timer.Reset(untilBeat())
	if !c.admitted {
		return
	}
	h.distrust.beat()
	if h.udpBeatsLeft == 1 && c.transport == KCP && !c.isHost {
		h.distrust.udpFailed()
	}
	h.udpBeatsLeft = max(h.udpBeatsLeft-1, 0)
	c.choosePath()
	if h.testBeats--; h.testBeats == 0 {
		c.settleTest()
	}
	if c.udp != nil && !h.routes[onUDP].busy {
		c.sendPulse(onUDP, nil)
	}
	if !c.transport.isDatagram() && !h.routes[onStream].busy {
		c.sendPulse(onStream, nil)
	}
	h.routes[onUDP].busy, h.routes[onStream].busy = false, false
}
