package host

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"tankwar/game"
	"tankwar/net/internal/link"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// A connection pays for its control lines from a budget, in units of one plain request.
const (
	requestRate  = 80 // a second: a key held on a setting makes 15 heavy requests
	requestBurst = 200
	heavyCost    = 4    // of a request that makes the host build a world or a bot, or send a map
	bytesPerCost = 4096 // of a long line
)

// peer is one connection. A member outlives it, and may come back on another.
type peer struct {
	conn  *link.Conn
	local bool // in memory: the hosting player
	keys  keyBuffer

	lacks     game.Features // of the host's, by its hello
	wantsCues bool          // it is of the first release

	voter      succession.ID       // nobody unless it can follow the room to another host
	volunteers bool                // to be that host
	loaded     *protocol.MapLoaded // the match that it has in hand, if any
	toldOf     succession.ID       // the standby that it knows to be next
}

func (p *peer) send(m protocol.Message) { p.conn.SendLine(protocol.Marshal(m)) }

// dismiss says why, and hangs up.
func (p *peer) dismiss(why *protocol.Error) {
	p.send(why)
	p.conn.Close()
}

// serve sees a connection through from its first line to its end.
func (h *Host) serve(p *peer) {
	defer func() {
		p.conn.Close()
		<-p.conn.Done()
	}()
	defer context.AfterFunc(h.stopped, p.conn.Close)()

	r, err := h.greet(p)
	if r != nil {
		err = p.relay(r)
	}
	refusal := explain(err)
	if refusal != nil {
		h.config.Log.Info("refused", "address", p.conn.Remote(), "code", refusal.Code)
		h.refusals.Add(1)
		p.send(refusal)
	}
	if r != nil {
		r.call(func() { r.disconnect(p, refusal != nil, err) })
	}
}

// relay hands the peer's requests to its room until the connection ends, and returns why.
func (p *peer) relay(r *room) error {
	budget := rate.NewLimiter(requestRate, requestBurst)
	for {
		line, err := p.conn.ReadLine()
		if err != nil {
			return err
		}
		request, err := protocol.ParseFromClient(line)
		if !p.local && !budget.AllowN(time.Now(), cost(request, line)) {
			return link.ErrFlood
		}
		switch {
		case err == nil:
			p.ask(r, request, len(line) > bytesPerCost)
		case !errors.Is(err, protocol.ErrUnknownVerb):
			p.send(refuse(protocol.BadMessage, "The host could not read a request: %v.", err))
		}
	}
}

// ask carries out a request. Those that bring a large map or may set one up wait in
// line with their like from every room, so that they leave a core to the matches.
func (p *peer) ask(r *room, request protocol.Message, long bool) {
	if long || r.demands()&largeMap != 0 {
		r.host.surveyors <- struct{}{}
		defer func() { <-r.host.surveyors }()
	}
	r.call(func() { r.request(p, request) })
}

func cost(request protocol.Message, line []byte) int {
	switch request.(type) {
	case *protocol.Configure, *protocol.Begin, *protocol.NextBegin, *protocol.SetWatching, *protocol.Resync, *protocol.Vote:
		return heavyCost + len(line)/bytesPerCost
	}
	return 1 + len(line)/bytesPerCost
}

// explain returns what to tell a peer whose connection ends by its own doing, and
// nil for one that has only gone or lost its way, and may come back.
func explain(err error) *protocol.Error {
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		return refusal
	}
	switch {
	case errors.Is(err, link.ErrFlood):
		return fatal(protocol.Flooding, "You sent too many messages.")
	case errors.Is(err, link.ErrTooLong), errors.Is(err, link.ErrMalformed), errors.Is(err, link.ErrLateHello):
		return fatal(protocol.BadMessage, "The host hung up: %v.", err)
	}
	return nil
}

// refuse returns the answer to a request that the host will not carry out.
func refuse(code protocol.Code, format string, args ...any) *protocol.Error {
	return &protocol.Error{Code: code, Text: fmt.Sprintf(format, args...)}
}

// fatal is refuse for an answer that ends the connection.
func fatal(code protocol.Code, format string, args ...any) *protocol.Error {
	e := refuse(code, format, args...)
	e.Fatal = true
	return e
}
