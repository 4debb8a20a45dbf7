package link

import (
	"bytes"
	"math/rand/v2"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// streamPair is two streams on virtual time, with a path between them that delays and loses.
type streamPair struct {
	from, to *kcpStream

	mu      sync.Mutex
	dice    *rand.Rand
	loss    float64
	packets int
	got     []byte
}

const streamDelay = 20 * time.Millisecond

func newStreamPair(t *testing.T, loss float64) *streamPair {
	p := &streamPair{dice: rand.New(rand.NewPCG(1, 2)), loss: loss}
	toward := func(end **kcpStream) func([]byte) {
		return func(packet []byte) {
			if len(packet)+sealOverhead > maxEventDatagram {
				t.Errorf("a packet of %d bytes", len(packet))
			}
			p.mu.Lock()
			defer p.mu.Unlock()
			if p.packets++; p.dice.Float64() >= p.loss {
				packet = bytes.Clone(packet)
				time.AfterFunc(streamDelay+time.Duration(p.packets), func() { p.note((*end).receive(packet, nil)) })
			}
		}
	}
	p.from, p.to = newKCPStream(1, toward(&p.to)), newKCPStream(1, toward(&p.from))
	t.Cleanup(p.from.close)
	t.Cleanup(p.to.close)
	return p
}

func (p *streamPair) note(data []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.got = append(p.got, data...)
}

// after lets the time pass, and returns all that has arrived.
func (p *streamPair) after(d time.Duration) []byte {
	time.Sleep(d)
	synctest.Wait()
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.got
}

func (p *streamPair) resting() bool {
	p.from.mu.Lock()
	defer p.from.mu.Unlock()
	p.to.mu.Lock()
	defer p.to.mu.Unlock()
	return !p.from.due && !p.to.due
}

func TestAWriteLeavesAtOnceOrWithinKCPsInterval(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newStreamPair(t, 0)
		for gap := range 3 * kcpInterval {
			before := len(p.after(time.Second))
			p.from.write([]byte("a"))
			time.Sleep(time.Duration(gap) * time.Millisecond)
			p.from.write([]byte("b"))
			if got := p.after(streamDelay + max(flushPace-time.Duration(gap)*time.Millisecond, 0) + time.Microsecond)[before:]; string(got) != "ab" {
				t.Errorf("with %d ms between two writes, %q came in time", gap, got)
			}
		}
	})
}

func TestAStreamDeliversManyWindowsThroughLossAndThenRests(t *testing.T) {
	for _, loss := range []float64{0, 0.1, 0.4} {
		synctest.Test(t, func(t *testing.T) {
			p, sent := newStreamPair(t, loss), make([]byte, 3*kcpWindow*maxSegment)
			must(rand.NewChaCha8([32]byte{}).Read(sent))
			p.from.write(sent)
			if got := p.after(time.Minute); !bytes.Equal(got, sent) || !p.resting() {
				t.Errorf("at a loss of %v: %d of %d bytes, resting %v", loss, len(got), len(sent), p.resting())
			}
		})
	}
}

func TestAStreamThatNobodyAcknowledgesFillsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, taken := newStreamPair(t, 1), 0
		for ; p.from.write(make([]byte, MaxEvent)); taken += MaxEvent {
			if p.after(time.Second); taken > maxBacklog+kcpWindow*maxSegment {
				t.Fatalf("it has taken %d bytes", taken)
			}
		}
	})
}
