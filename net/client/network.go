package client

import (
	"net/netip"
	"time"

	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

// Network describes the connection to the host.
type Network struct {
	Transport   string     // "memory", "kcp", "tcp" or "webrtc"; empty before the first connection
	Path        string     // "direct", or "relay" while one carries the game; empty in memory
	Host        netip.Addr // zero unless the client dialled the host itself
	RTT, Jitter time.Duration
	Silence     time.Duration // since the last new snapshot, while snapshots are due
	RejoinBy    time.Time     // while Reconnecting, when the host frees the seats and the client gives up

	// Over the last second.
	Loss     float64 // the share of the host's datagrams that did not arrive
	Down, Up int     // bytes, with everything above TCP and UDP

	// Since the client began.
	TotalDown, TotalUp uint64
	Rejoins            int
	HostChanges        int // times that it has followed the room to another host
	Desyncs            int // times that the terrain failed the host's checksum
}

// Trace holds functions that Update calls with measurements. Any may be nil.
type Trace struct {
	// Snapshot is called for each snapshot newer than all before it, with its size
	// in bytes and the time since the last. The gap is 0 for the first of a match
	// and for the first after a pause.
	Snapshot func(size int, gap time.Duration)
	// KeysApplied is called for each tick of keys, with the time from its Update
	// to the arrival of the first snapshot that includes it.
	KeysApplied func(latency time.Duration)
}

// meter turns a link's counters into a Network.
type meter struct {
	Network

	sampledAt time.Time
	sample    link.Stats // at sampledAt
	counted   link.Stats // as far as the totals go
	hasUDP    bool       // the client has tried it
	onTCP     bool       // as the player was last told
}

// Network returns the figures of the connection.
func (c *Client) Network() Network {
	c.count()
	n := c.meter.Network
	if m := c.match; m != nil && m.live() && !m.heardAt.IsZero() {
		n.Silence = time.Since(m.heardAt)
	}
	if c.state == Reconnecting {
		n.RejoinBy = *c.inbox.rejoinBy.Load()
	}
	return n
}

// count brings the figures that need no interval up to date.
func (c *Client) count() {
	if c.conn == nil {
		return
	}
	m, now := &c.meter, c.conn.Stats()
	m.Transport, m.RTT, m.Jitter = now.Transport.String(), now.RTT, now.Jitter
	switch {
	case now.Relayed:
		m.Path = "relay"
	case now.Transport != link.Memory:
		m.Path = "direct"
	}
	m.TotalDown += now.BytesIn - m.counted.BytesIn
	m.TotalUp += now.BytesOut - m.counted.BytesOut
	m.counted = now
}

func (c *Client) setConn(conn *link.Conn) {
	c.count()
	c.conn = conn
	m := &c.meter
	m.sampledAt, m.sample, m.counted = time.Now(), link.Stats{}, link.Stats{}
	m.Down, m.Up = 0, 0
	if conn != nil && c.config.Dial == nil {
		m.hasUDP, m.Host = conn.Remote().IsValid(), conn.Remote().Addr()
		if conn.Roams() { // that is the relay's address
			m.Host = netip.Addr{}
		}
	}
}

// checkNetwork works out the rates once a second, and tells the player when play
// moves between UDP and TCP.
func (c *Client) checkNetwork(now time.Time) {
	m := &c.meter
	elapsed := now.Sub(m.sampledAt).Seconds()
	if c.conn == nil || elapsed < 1 {
		return
	}
	c.count()
	before, after := m.sample, m.counted
	m.sampledAt, m.sample = now, after
	m.Down = int(float64(after.BytesIn-before.BytesIn) / elapsed)
	m.Up = int(float64(after.BytesOut-before.BytesOut) / elapsed)
	lost := max(float64(after.DatagramsLost)-float64(before.DatagramsLost), 0)
	m.Loss = lost / max(lost+float64(after.DatagramsIn-before.DatagramsIn), 1)

	// While nothing at all arrives, it is not UDP that is to blame.
	onTCP := after.Transport == link.TCP
	if onTCP == m.onTCP || !m.hasUDP || !c.inbox.tested.Load() || after.Silence > time.Second {
		return
	}
	if m.onTCP = onTCP; onTCP {
		c.note(Line{Code: protocol.UDPBlocked, Text: "UDP is blocked, so play goes on over TCP. It may stutter on a bad connection."})
	} else {
		c.note(Line{Code: protocol.UDPRestored, Text: "UDP works again."})
	}
}
