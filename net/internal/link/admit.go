package link

import (
	"bytes"
	"encoding/json"
)

// testVerb starts a line that the link itself sends and consumes.
const testVerb = "VK_TEST"

// udpTest is that line's object: the host's offer, or the client's verdict.
type udpTest struct {
	Peer uint32 `json:"peer,omitempty"` // the id for datagrams; none if UDP is not offered
	UDP  *bool  `json:"udp,omitempty"`

	RTC *channelOffer `json:"rtc,omitempty"`
}

func (c *Conn) sendTest(t udpTest) {
	object, _ := json.Marshal(t) // cannot fail for this type
	c.sendLine(append([]byte(testVerb+" "), object...))
}

// Admit tells the link that the host has accepted this client. It lifts the
// limits of [HandshakeTime] and [MaxHello] and starts the UDP test, whose verdict
// reaches Handler.Switched at both ends. State and events may be sent at once.
func (c *Conn) Admit() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.isHost || c.admitted || c.err != nil {
		return
	}
	if c.joined != nil {
		c.joined()
	}
	offer := udpTest{RTC: c.channel.offer()}
	if c.begin(0); c.udp != nil {
		offer.Peer = c.udp.peerID()
	}
	c.sendTest(offer)
}

// begin starts keep-alives, and UDP if it can be had: the stream serves without.
func (c *Conn) begin(peer uint32) {
	c.admitted = true
	if c.openUDP != nil {
		c.udp = c.openUDP(c, peer)
	}
}

// receiveLine notes a line's arrival and reports whether it was the link's own.
func (c *Conn) receiveLine(line []byte) bool {
	verb, object, _ := bytes.Cut(line, []byte(" "))
	c.receiveTest(verb, object)
	switch string(verb) {
	case signalVerb:
		c.receiveSignal(object)
	case scoutVerb:
		c.scouting.receive(object)
	case testVerb:
		if !c.isHost {
			c.startChannel()
		}
	default:
		return false
	}
	return true
}

// receiveTest notes any line's arrival, and acts on one of testVerb.
func (c *Conn) receiveTest(verb, object []byte) {
	c.delivering.Lock()
	defer c.delivering.Unlock()
	c.mu.Lock()
	defer c.unlockAndAnnounce()
	c.hear(c.clock())
	if string(verb) != testVerb {
		return
	}
	var test udpTest
	_ = json.Unmarshal(object, &test) // an object that we cannot read offers and proves nothing
	switch {
	case c.err != nil:
	case c.isHost:
		// A verdict for UDP takes effect with the client's next datagram.
		if c.admitted && (test.UDP == nil || !*test.UDP) {
			c.health.tested = true
		}
	case !c.admitted:
		c.takeOffer(test.Peer)
		c.channel.take(test.RTC)
	}
}

func (c *Conn) takeOffer(peer uint32) {
	if peer == 0 {
		c.openUDP = nil
	}
	if c.begin(peer); c.udp == nil {
		c.settleTest()
		return
	}
	// Joining has taken at least one round trip, so its time bounds the next.
	c.health.testBeats = udpSilentBeats + int(c.clock()/beat)
	c.sendPulse(onUDP, nil)
}

func (c *Conn) settleTest() {
	if !c.health.tested && !c.isHost {
		c.sendTest(udpTest{UDP: new(c.transport == KCP)})
	}
	c.health.tested = true
}
