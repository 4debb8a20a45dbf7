package host

import (
	"bytes"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"time"

	"tankwar/net/internal/link"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
	"tankwar/net/invite"
)

// This file chooses which of a room's volunteers stand by, and lists where they listen.
const (
	maxStandbys = 4
	// receiptTime is how long a standby may owe an answer.
	receiptTime = 5 * time.Second
	// probation is how long a standby may stay out of line while another volunteer waits.
	probation = 20 * time.Second
	// restTime is how long a volunteer that has failed is passed over.
	restTime = 30 * time.Second
)

// chooseStandbys lets go of those that do not keep up, and asks volunteers to fill the places.
// A door stays listed while its member is out of touch, so that a host can find out if it took over.
func (r *room) chooseStandbys() {
	o, now := r.office, time.Now()
	if secret := r.host.inviteSecret(); !bytes.Equal(secret, o.supply.invite) {
		o.supply.invite, o.supply.feeds = secret, nil // each needs a new charter
	}
	for _, f := range slices.Clone(o.supply.feeds) {
		if slices.Contains(o.Roll().Line, f.site) {
			f.listedAt = now
		}
		if r.memberVoting(f.wire.voter) == nil || now.Sub(f.heardAt) > receiptTime {
			o.supply.stop(f.wire)
		} else if now.Sub(f.listedAt) > probation && r.nextVolunteer(now) != nil {
			r.dismissStandby(f, "the others cannot reach it")
		}
	}
	for o.Role() == succession.Hosting && len(o.supply.feeds) < maxStandbys {
		m := r.nextVolunteer(now)
		if m == nil {
			break
		}
		w := o.wires[m.voter]
		o.supply.feeds = append(o.supply.feeds, &feed{wire: w, heardAt: now, listedAt: now})
		w.Post(standby.Letter{Charter: r.host.charter(r.relayDoor(m))})
	}
	for _, m := range r.members {
		if o.Backs(m.voter) && o.supply.on(o.wires[m.voter]) == nil {
			m.door = nil
		}
	}
	o.supply.stale = true
}

// nextVolunteer returns the best member to ask: one that has been a standby, or else the nearest.
func (r *room) nextVolunteer(now time.Time) (best *member) {
	o := r.office
	for _, m := range r.members {
		if !m.volunteers || m.local || m.lacks != "" || !o.Backs(m.voter) || now.Before(m.restsUntil) || o.supply.on(o.wires[m.voter]) != nil {
			continue
		}
		if best == nil || best.door == nil && (m.door != nil || m.players[0].Latency < best.players[0].Latency) {
			best = m
		}
	}
	return best
}

// relayDoor returns a member's own door at the relay, from 1 to 65535. A server's rooms
// share those, so each begins its search somewhere else.
func (r *room) relayDoor(m *member) int {
	for door := int(m.voter % math.MaxUint16); m.relayDoor == 0; door = (door + 1) % math.MaxUint16 {
		if first(r.members, func(other *member) bool { return other.relayDoor == door+1 }) == nil {
			m.relayDoor = door + 1
		}
	}
	return m.relayDoor
}

func (r *room) dismissStandby(f *feed, why string) {
	r.office.supply.stop(f.wire)
	if m := r.memberVoting(f.wire.voter); m != nil {
		r.log.Warn("cannot stand by", "names", m.names, "cause", why)
		m.door, m.restsUntil = nil, time.Now().Add(restTime)
	}
}

// openFeed takes a standby's answer to the charter.
func (r *room) openFeed(w *voterWire, door standby.Door) {
	f, m := r.office.supply.on(w), r.memberVoting(w.voter)
	if f == nil || m == nil || f.site.ID != 0 || door.Site.ID == 0 {
		return
	}
	r.listDoor(m, w, door)
	f.site = m.door.Site
	r.feedStandbys(true)
}

// listDoor takes a member's word for its port, but lets it name no machine other than its own.
func (r *room) listDoor(m *member, w *voterWire, door standby.Door) {
	m.door = &standby.Door{Site: succession.Site{ID: door.Site.ID, Voter: w.voter}, Name: m.players[0].Name}
	for _, address := range door.Addresses[:min(len(door.Addresses), 2)] {
		if seen := r.host.vouchFor(address, w.Conn); seen != "" {
			m.door.Addresses = append(m.door.Addresses, seen)
		}
	}
}

// vouchFor returns one of a standby's addresses as others should dial it, or "" if they should not.
func (h *Host) vouchFor(address string, from *link.Conn) string {
	if code, err := invite.Parse(address); err == nil {
		ours := h.inviteCode()
		if ours.Door = code.Door; ours.Address == "" {
			return ""
		}
		return ours.String()
	}
	port, err := netip.ParseAddrPort("0.0.0.0" + address)
	switch ip := from.Remote().Addr(); {
	case err != nil || from.Roams():
		return ""
	case ip.IsLoopback():
		return fmt.Sprint(":", port.Port())
	default:
		return netip.AddrPortFrom(ip.Unmap(), port.Port()).String()
	}
}
