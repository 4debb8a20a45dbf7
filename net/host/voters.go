package host

import (
	"slices"

	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
)

// voterWire is a room's end of the wire to one voter.
type voterWire struct {
	*standby.CandidateEnd
	voter succession.ID
	ended chan struct{}

	wanted bool // by its last answer
	told   succession.Call
	roll   succession.Term // that it was last sent
}

// brief sends a voter what it lacks, and a call if that has news or is due.
func (o *office) brief(w *voterWire, due bool) {
	if roll := o.Roll(); roll.Term != w.roll {
		w.roll = roll.Term
		w.Post(standby.Letter{Roll: &roll, Doors: o.doors})
	}
	if call := o.Call(w.voter); due || call.Role != w.told.Role || call.Asks != w.told.Asks {
		w.told = call
		w.Pulse(call)
	}
}

// tokenOf returns what a voter must prove, or "" for a stranger.
func (r *room) tokenOf(voter succession.ID) string {
	if r.office.Role() == succession.Standing {
		return r.office.mirror.tokenOf(voter)
	}
	if m := r.memberVoting(voter); m != nil {
		return m.token
	}
	return r.office.hostTokens[voter]
}

// knows reports whether a knock proves its voter's token. A voter that the room has not heard
// of may be a member's whose program was started again, and which then joined another host.
func (r *room) knows(p *peer, knock standby.Knock) bool {
	if token := r.tokenOf(knock.Voter); token != "" {
		return p.proves(token, knock.Proof)
	}
	return knock.Voter != 0 && slices.ContainsFunc(r.members, func(m *member) bool { return m.peer == nil && p.proves(m.token, knock.Proof) })
}

// serveVoter sees a wire through from its knock to its end. A stranger gets no answer.
func (h *Host) serveVoter(p *peer, knock standby.Knock) {
	w := &voterWire{CandidateEnd: standby.Accept(p.conn), voter: knock.Voter, ended: make(chan struct{})}
	defer close(w.ended)
	var r *room
	var o *office
	for i := 0; o == nil && i < len(h.rooms); i++ {
		r = h.rooms[i]
		r.locked(func() {
			if r.office != nil && r.office.Site().ID == knock.Site && (p.local || r.knows(p, knock)) {
				o = r.office
				p.conn.Admit()
				w.Pulse(o.Call(w.voter))
			}
		})
	}
	if o == nil {
		return
	}
	// A voter tries all of a door's addresses, and answers on the one that it keeps.
	var answered bool
	whileOpen := func(f func()) {
		r.call(func() {
			if r.office == o && !answered {
				answered = true
				o.connect(w)
			}
			if o.wires[w.voter] != w {
				w.Conn.Close()
			} else if r.office == o { // or else closeOffice hangs up, once the last letter has had time to arrive
				f()
			}
		})
	}
	_ = w.Run(
		func(answer succession.Answer) { whileOpen(func() { r.hearVoter(w, answer) }) },
		func(letter standby.Letter) { whileOpen(func() { r.readLetter(w, letter) }) },
	)
	r.call(func() {
		if r.office == o && o.wires[w.voter] == w {
			o.disconnect(w)
		}
	})
}

func (o *office) connect(w *voterWire) {
	if old := o.wires[w.voter]; old != nil {
		old.Conn.Close()
		o.disconnect(old)
	}
	o.wires[w.voter] = w
}

func (o *office) disconnect(w *voterWire) {
	delete(o.wires, w.voter)
	o.supply.stop(w)
	o.Lose(w.voter)
}

func (r *room) hearVoter(w *voterWire, answer succession.Answer) {
	o := r.office
	o.Hear(w.voter, answer)
	awaited := w.told.Echo == 0 || w.wanted != answer.Wants // the voter can do nothing until it has the echo
	w.wanted = answer.Wants
	if r.decide(); r.office == o && awaited {
		o.brief(w, true)
	}
}

func (r *room) readLetter(w *voterWire, letter standby.Letter) {
	switch {
	case letter.Roll != nil:
		r.office.Learn(*letter.Roll)
		r.decide()
	case letter.Door != nil:
		r.openFeed(w, *letter.Door)
	case letter.Rival != nil:
		r.noteRival(w, *letter.Rival)
	case letter.Receipt != nil:
		r.takeReceipt(w, *letter.Receipt)
	}
}

// noteRival lists the door of a member who hosts the room too, so that this machine's voter
// can look. It believes only those who have been trusted with the room.
func (r *room) noteRival(w *voterWire, door standby.Door) {
	if m := r.memberVoting(w.voter); m != nil && (m.door != nil || r.office.hostTokens[w.voter] != "") {
		r.listDoor(m, w, door)
	}
}
