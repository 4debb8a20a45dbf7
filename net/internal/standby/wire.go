package standby

import (
	"bytes"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"tankwar/net/internal/link"
	"tankwar/net/internal/succession"
)

// A call or an answer is JSON on the state lane. A letter is JSON on the lane for
// events, cut into pieces that each begin with one of these bytes.
const (
	moreFollows = iota
	lastPlain
	lastDeflated
)

// The limits on letters, in bytes. A host's may hold a campaign's maps and scripts.
const (
	maxFromCandidate = 16 << 20
	maxFromVoter     = 32 << 10 // which is never deflated
	maxWaiting       = 256      // pieces
)

var errBadLetter = errors.New("a letter is damaged or too long")

// pulse is what travels on the state lane.
type pulse interface {
	succession.Call | succession.Answer
}

// Wire is a link between a voter and a candidate. In is what this end hears.
type Wire[In, Out pulse] struct {
	Conn *link.Conn

	limit          int
	pulses, pieces chan []byte
	sending        sync.Mutex // keeps a letter's pieces together
}

// VoterEnd is the end of a wire that hears calls.
type VoterEnd = Wire[succession.Call, succession.Answer]

// CandidateEnd is the end of a wire that hears answers.
type CandidateEnd = Wire[succession.Answer, succession.Call]

// Open returns the voter's end of a new link, and knocks.
func Open(conn *link.Conn, knock Knock) *VoterEnd {
	w := &VoterEnd{Conn: conn, limit: maxFromCandidate}
	w.listen()
	conn.SendLine(knock.line())
	return w
}

// Accept returns the candidate's end of a link on which a voter has knocked.
func Accept(conn *link.Conn) *CandidateEnd {
	w := &CandidateEnd{Conn: conn, limit: maxFromVoter}
	w.listen()
	return w
}

func (w *Wire[In, Out]) listen() {
	w.pulses, w.pieces = make(chan []byte, 16), make(chan []byte, maxWaiting)
	w.Conn.Handle(link.Handler{
		State: func(message []byte) {
			select {
			case w.pulses <- bytes.Clone(message):
			default: // as if it had been lost
			}
		},
		Event: func(message []byte) {
			select {
			case w.pieces <- bytes.Clone(message):
			default:
				w.Conn.Close()
			}
		},
	})
}

// Pulse sends a call or an answer.
func (w *Wire[In, Out]) Pulse(out Out) { w.Conn.SendState(encode(out)) }

// Post sends a letter.
func (w *Wire[In, Out]) Post(letter Letter) {
	data, last := encode(letter), byte(lastPlain)
	if len(data) > maxFromVoter {
		var packed bytes.Buffer
		packer, _ := flate.NewWriter(&packed, flate.BestSpeed) // that level exists
		_, _ = packer.Write(data)
		packer.Close()
		data, last = packed.Bytes(), lastDeflated
	}
	w.sending.Lock()
	defer w.sending.Unlock()
	for ; len(data) >= link.MaxEvent; data = data[link.MaxEvent-1:] {
		w.Conn.SendEvent(append([]byte{moreFollows}, data[:link.MaxEvent-1]...))
	}
	w.Conn.SendEvent(append([]byte{last}, data...))
}

// Run passes on what arrives until the link ends, closes it, and returns why. The two
// functions run side by side, so that a long letter does not keep a pulse waiting.
func (w *Wire[In, Out]) Run(hear func(In), read func(Letter)) error {
	var readers sync.WaitGroup
	readers.Go(func() {
		for message := range w.pulses {
			var in In
			if json.Unmarshal(message, &in) == nil {
				hear(in)
			}
		}
	})
	readers.Go(func() {
		letters := assembler{limit: w.limit}
		for piece := range w.pieces {
			if letter, err := letters.add(piece); err != nil {
				w.Conn.Close()
				return
			} else if letter != nil {
				read(*letter)
			}
		}
	})
	var err error
	for err == nil {
		_, err = w.Conn.ReadLine()
	}
	close(w.pulses)
	close(w.pieces)
	readers.Wait()
	w.Conn.Close()
	return err
}

// assembler joins pieces into letters.
type assembler struct {
	limit int
	data  []byte
}

// add returns nil until it has a whole letter.
func (a *assembler) add(piece []byte) (*Letter, error) {
	if len(piece) == 0 || piece[0] > lastDeflated || len(a.data)+len(piece)-1 > a.limit {
		return nil, errBadLetter
	}
	if a.data = append(a.data, piece[1:]...); piece[0] == moreFollows {
		return nil, nil
	}
	var text io.Reader = bytes.NewReader(a.data)
	if a.data = nil; piece[0] == lastDeflated {
		text = io.LimitReader(flate.NewReader(text), int64(a.limit))
	}
	var letter Letter
	if json.NewDecoder(text).Decode(&letter) != nil {
		return nil, errBadLetter
	}
	return &letter, nil
}
