package link

import (
	"context"
	"sync"
)

// A roaming link has no socket for datagrams. A scout at each end finds ways for them, through
// the relay and past it, and the link seals them as it does for any socket.

// scoutVerb starts a line from one end's [Scout] to the other's.
const scoutVerb = "VK_PATH"

// maxScoutSignals bounds the lines that a scout has yet to take. More are dropped.
const maxScoutSignals = 64

// Scout runs from a roaming link's admission until ctx ends, which is when the link is done.
type Scout func(ctx context.Context, end ScoutEnd)

// ScoutEnd is what a link gives its Scout. None of its functions blocks.
type ScoutEnd struct {
	IsHost bool
	// Signal sends a JSON object to the other end's Signals.
	Signal  func(object []byte)
	Signals <-chan []byte
	// Receive takes a datagram that has come by any way, and may overwrite it.
	Receive func(datagram []byte)
	// SendBy names the way for datagrams from now on, or nil for none.
	SendBy func(send func(datagram []byte), bypassesRelay bool)
}

// scouting is a link's Scout at work.
type scouting struct {
	scout   Scout
	signals chan []byte
	stop    context.CancelFunc
	running sync.WaitGroup
}

// UseScout gives a roaming link its means to datagrams. A host calls it before [Conn.Admit].
func (c *Conn) UseScout(scout Scout) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.roam != nil && scout != nil {
		c.scouting = &scouting{scout: scout, signals: make(chan []byte, maxScoutSignals)}
		c.openUDP = c.scouting.openUDP
	}
}

func (s *scouting) start(c *Conn, end ScoutEnd) {
	end.IsHost, end.Signals = c.isHost, s.signals
	end.Signal = func(object []byte) { c.SendLine(append([]byte(scoutVerb+" "), object...)) }
	var ctx context.Context
	ctx, s.stop = context.WithCancel(context.Background())
	s.running.Go(func() { s.scout(ctx, end) })
}

func (s *scouting) receive(object []byte) {
	if s == nil || len(object) > maxSignal {
		return
	}
	select {
	case s.signals <- object:
	default:
	}
}

func (s *scouting) close() {
	s.stop()
	s.running.Wait()
}
