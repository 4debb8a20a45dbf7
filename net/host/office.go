package host

import (
	"crypto/rand"
	"maps"
	"reflect"
	"slices"
	"time"

	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/protocol"
)

// gatherTime is how long a new host keeps the match still for its players to connect.
const gatherTime = 250 * time.Millisecond

// office is a room's part in deciding who hosts it: see package succession. A room
// has one from when it gets a member who can follow it, or while it is a standby's.
type office struct {
	*succession.Candidate

	clock standby.Clock
	wires map[succession.ID]*voterWire
	// hostTokens are those of the voters at this host and at earlier ones, which
	// must find out who has the room however long they have slept.
	hostTokens map[succession.ID]string
	own        *standby.Follower // nil if the hosting player's client votes for this machine

	doors       []standby.Door // as the voters were last told
	epoch       uint32         // in which it last claimed the invite
	gatherUntil time.Time
	supply      supply
	mirror      mirror // while it is a standby's
}

func newOffice(candidate *succession.Candidate) *office {
	o := &office{Candidate: candidate, epoch: candidate.Roll().Term.Epoch, wires: map[succession.ID]*voterWire{}, hostTokens: map[succession.ID]string{}}
	o.Decide(o.clock.Now())
	return o
}

// enrol gives a member that has connected its voter, if it can follow the room,
// and returns what its welcome says about that.
func (r *room) enrol(m *member, p *peer) *protocol.Succession {
	if !r.host.config.Standby {
		return nil
	}
	if m.voter != p.voter {
		m.voter, m.door = 0, nil // another run of the program
		if r.office == nil || r.tokenOf(p.voter) == "" || r.tokenOf(p.voter) == m.token {
			m.voter = p.voter
		}
	}
	if m.volunteers = p.volunteers; m.voter == 0 {
		return &protocol.Succession{}
	}
	if r.office == nil {
		r.openOffice(m)
	}
	site := r.office.Site()
	return &protocol.Succession{Host: uint32(site.ID), Name: r.nameOf(site.Voter)}
}

// openOffice begins the room's first epoch. A server has no player to vote for its machine, so it runs a voter itself.
func (r *room) openOffice(first *member) {
	site, token := succession.Site{ID: standby.NewID(), Voter: first.voter}, first.token
	if !first.local {
		site.Voter, site.Server, token = standby.NewID(), true, rand.Text()
	}
	r.office = newOffice(succession.NewHost(site))
	r.office.hostTokens[site.Voter] = token
	if site.Server {
		r.office.own = standby.Follow(standby.Config{
			Voter: site.Voter, Token: token, Host: site.ID, Home: standby.Piped(r.host.Pipe), Dial: r.host.config.network.Dial,
		})
	}
}

// closeOffice hangs up on the voters, once those have had time to read their last letters.
func (r *room) closeOffice() {
	o := r.office
	if o == nil {
		return
	}
	r.office = nil
	parted := make(chan struct{})
	r.parted = parted
	r.host.workers.Go(func() {
		defer close(parted)
		patience := time.Duration(0)
		if o.Role() == succession.Retired {
			patience = partingTime
		}
		defer time.AfterFunc(patience, func() {
			for _, w := range o.wires {
				w.Conn.Close()
			}
		}).Stop()
		if o.own != nil {
			o.own.Close()
		}
		for _, w := range o.wires {
			<-w.ended
		}
	})
}

func (r *room) memberVoting(voter succession.ID) *member {
	return first(r.members, func(m *member) bool { return m.voter == voter && voter != 0 })
}

// nameOf returns the first player behind a voter, or "".
func (r *room) nameOf(voter succession.ID) string {
	if m := r.memberVoting(voter); m != nil {
		return m.players[0].Name
	}
	return ""
}

// held reports whether the room must stand still, because another host may have it.
func (r *room) held() bool { return r.office != nil && r.office.Role() != succession.Hosting }

// gathering reports whether a new host still waits for those who have chosen it.
func (r *room) gathering() bool {
	o := r.office
	return o != nil && time.Now().Before(o.gatherUntil) && r.count(func(m *member) bool {
		return !m.streamed && !m.away && o.Hears(m.voter)
	}) > 0
}

// decide acts on the time, and on all that the voters have said.
func (r *room) decide() {
	o := r.office
	if o == nil {
		return
	}
	was := o.Role()
	o.Decide(o.clock.Now())
	switch role := o.Role(); {
	case role == was:
	case role == succession.Retired:
		r.log.Info("another host has the room")
		r.leaveOffice()
		return
	case was == succession.Standing:
		r.takeOver()
	case role == succession.Holding:
		r.log.Warn("most players are out of reach, so the room stands still")
		r.multicast(&protocol.Notice{Code: protocol.Held, Text: "The host has lost touch with most players, and waits for them."},
			func(m *member) bool { return m.voter == 0 })
	}
	if epoch := o.Roll().Term.Epoch; o.Role().InOffice() && epoch != o.epoch && !r.host.sharesInvite {
		o.epoch = epoch
		r.host.resumeInvite(r.host.inviteSecret(), int(epoch))
	}
	for _, w := range o.wires {
		o.brief(w, false)
	}
}

// beat is the office's chore.
func (r *room) beat() {
	if r.decide(); r.office == nil {
		return
	}
	o := r.office
	if o.Role().InOffice() {
		r.chooseStandbys()
		o.Review(r.electorate(), o.supply.proved())
		r.postDoors()
		r.tellBystanders()
	}
	for _, w := range o.wires {
		o.brief(w, true)
	}
}

// electorate returns the players behind each voter. Those who cannot follow count for this machine's.
func (r *room) electorate() map[succession.ID]int {
	own := r.office.Site().Voter
	players := map[succession.ID]int{own: 0}
	for _, m := range r.members {
		if m.voter != 0 {
			players[m.voter] += len(m.players)
		} else if !m.away {
			players[own] += len(m.players)
		}
	}
	return players
}

// postDoors has the roll sent again if the standbys' addresses have changed.
func (r *room) postDoors() {
	var doors []standby.Door
	for _, m := range r.members {
		if m.door != nil {
			doors = append(doors, *m.door)
		}
	}
	if o := r.office; !reflect.DeepEqual(doors, o.doors) {
		o.doors = doors
		for _, w := range o.wires {
			w.roll = succession.Term{}
		}
	}
}

// maxHostTokens bounds the earlier hosts that a room remembers.
const maxHostTokens = 16

// takeOver turns a standby's copy into the room.
func (r *room) takeOver() {
	o := r.office
	r.restoreFrom(&o.mirror)
	o.mirror, o.gatherUntil = mirror{}, time.Now().Add(gatherTime)
	for _, m := range r.members {
		m.away = m.away || !o.Hears(m.voter)
	}
	own := r.memberVoting(o.Site().Voter)
	own.local, own.door = true, nil
	if !r.host.config.NoLeader {
		r.leader = own
	}
	for _, voter := range slices.Sorted(maps.Keys(o.hostTokens))[min(maxHostTokens, len(o.hostTokens)):] {
		delete(o.hostTokens, voter)
	}
	o.hostTokens[own.voter] = own.token
	r.postDoors()
	r.log.Info("took over", "phase", r.phase, "players", r.people())
	r.host.hosting.Store(true)
}
