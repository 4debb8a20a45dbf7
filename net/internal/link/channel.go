package link

import (
	"encoding/binary"
	"net/netip"
	"sync"
)

// A browser has no UDP, but it has WebRTC. Its two data channels take the place of KCP's
// two lanes. They bring their own encryption, and the two ends swap its fingerprints in
// lines of this link, so they are as private as the link is.

// signalVerb starts a line that one end's [Channel] sends to the other's.
const signalVerb = "VK_RTC"

// maxSignal, in bytes, is several times what a browser's offer takes.
const maxSignal = 8 << 10

// counterSize is that of the number, from 1, in front of a pulse on a Channel.
const counterSize = 4

// Channel is one end of a WebRTC connection, as package rtc makes it. Until it is open,
// and after it has failed, it discards what it is given.
type Channel interface {
	// SendState sends a message that may be lost. It never blocks.
	SendState(message []byte)
	// SendEvent queues a message that arrives in order, or reports that the queue is full.
	SendEvent(message []byte) bool
	// Signal takes what the other end gave to its [ChannelEnd.Signal].
	Signal(object []byte)
	Close()
}

// ChannelEnd is what a link gives its Channel.
type ChannelEnd struct {
	Remote  netip.Addr  // of the link's stream
	Servers []ICEServer // none on a LAN
	// Signal sends a JSON object to the other end, on the stream.
	Signal func(object []byte)
	// State and Event take what arrives.
	State, Event func(message []byte)
	Bypass       func(bypassed bool) // see [Conn.Bypass]
}

// OpenChannel starts a Channel, and does not wait for it to connect.
type OpenChannel func(ChannelEnd) (Channel, error)

// ICEServer is a STUN or TURN server, under the names that a browser has for its fields.
type ICEServer struct {
	URL        string `json:"urls"`
	Username   string `json:"username,omitempty"`
	Credential string `json:"credential,omitempty"`
}

// channelOffer is a host's word that it answers a Channel.
type channelOffer struct {
	Servers []ICEServer `json:"servers,omitempty"`
}

// channelSetup is a link's means to a Channel. The zero value has none.
type channelSetup struct {
	open         OpenChannel // nil once it has been used
	ours, theirs []ICEServer
	path         *channelPath // nil until then
}

func (s *channelSetup) offer() *channelOffer {
	if s.open == nil {
		return nil
	}
	return &channelOffer{Servers: s.theirs}
}

// UseServers names the STUN and TURN servers for a Channel, for this end and for the
// client. A host calls it before [Conn.Admit].
func (c *Conn) UseServers(ours, theirs []ICEServer) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channel.ours, c.channel.theirs = ours, theirs
}

// take is for a client, which has a Channel only if the host offers one.
func (s *channelSetup) take(offer *channelOffer) {
	if offer == nil {
		s.open = nil
	} else {
		s.ours = offer.Servers
	}
}

// startChannel makes a Channel the link's datagram path, once, unless UDP is in use.
// Only ReadLine calls it, without a lock, since opening takes a moment.
func (c *Conn) startChannel() {
	c.mu.Lock()
	open := c.channel.open
	due := open != nil && c.admitted && c.transport == TCP
	if due {
		c.channel.open = nil
	}
	c.mu.Unlock()
	if !due {
		return
	}
	p := &channelPath{conn: c}
	var err error
	p.channel, err = open(ChannelEnd{
		Remote: c.remote.Addr(), Servers: c.channel.ours,
		Signal: func(object []byte) { c.SendLine(append([]byte(signalVerb+" "), object...)) },
		State:  p.receiveState, Event: p.receiveEvent, Bypass: c.Bypass,
	})
	if err != nil {
		return // the stream serves without
	}
	c.mu.Lock()
	unused := datagramPath(p)
	if !c.closed && c.transport == TCP {
		unused, c.udp, c.channel.path = c.udp, p, p
	}
	c.mu.Unlock()
	if unused != nil {
		unused.close()
	}
}

// receiveSignal takes the object of a line that begins with signalVerb.
func (c *Conn) receiveSignal(object []byte) {
	if len(object) > maxSignal {
		c.fail(ErrTooLong)
		return
	}
	if c.isHost {
		c.startChannel()
	}
	if p := c.channel.path; p != nil {
		p.channel.Signal(object)
	}
}

// channelPath is a Channel as a link's datagram path.
type channelPath struct {
	conn    *Conn
	channel Channel
	buf     []byte // guarded by conn.mu

	mu                      sync.Mutex
	sent, received, highest uint32
	bytesIn, bytesOut       uint64
}

func (*channelPath) kind() Transport { return WebRTC }
func (*channelPath) peerID() uint32  { return 0 }
func (*channelPath) resendNow()      {}
func (p *channelPath) close()        { p.channel.Close() }

func (p *channelPath) sendState(message []byte) {
	p.mu.Lock()
	p.sent++
	p.buf = append(binary.BigEndian.AppendUint32(p.buf[:0], p.sent), message...)
	p.bytesOut += uint64(len(p.buf))
	p.mu.Unlock()
	p.channel.SendState(p.buf)
}

// sendEvent sends the body of each frame as a message.
func (p *channelPath) sendEvent(frames []byte) bool {
	p.mu.Lock()
	p.bytesOut += uint64(len(frames))
	p.mu.Unlock()
	for len(frames) > 0 {
		end := frameHeader + int(binary.BigEndian.Uint16(frames[1:]))
		if !p.channel.SendEvent(frames[frameHeader:end]) {
			return false
		}
		frames = frames[end:]
	}
	return true
}

func (p *channelPath) receiveState(message []byte) {
	if !p.takes(message, counterSize+pulseSize+MaxState) {
		return
	}
	if len(message) < counterSize {
		p.conn.fail(ErrMalformed)
		return
	}
	counter := binary.BigEndian.Uint32(message)
	p.mu.Lock()
	if p.received++; p.received == 1 {
		p.received = max(counter, 1) // those before the channel opened were never sent
	}
	overtaken := counter <= p.highest
	p.highest = max(p.highest, counter)
	p.mu.Unlock()
	p.conn.receiveState(onUDP, message[counterSize:], timing{overtaken: overtaken})
}

func (p *channelPath) receiveEvent(message []byte) {
	if p.takes(message, eventHeader+MaxEvent) {
		p.conn.receiveEvent(message)
	}
}

// takes counts a message, and ends a link whose peer is past a limit.
func (p *channelPath) takes(message []byte, limit int) bool {
	p.mu.Lock()
	p.bytesIn += uint64(len(message))
	p.mu.Unlock()
	if len(message) > limit {
		p.conn.fail(ErrTooLong)
		return false
	}
	return p.conn.withinRate(len(message))
}

func (p *channelPath) addStats(s *Stats) {
	p.mu.Lock()
	defer p.mu.Unlock()
	s.BytesIn += p.bytesIn
	s.BytesOut += p.bytesOut
	s.DatagramsIn, s.DatagramsOut = uint64(p.received), uint64(p.sent)
	s.DatagramsLost = uint64(p.highest - min(p.received, p.highest))
}
