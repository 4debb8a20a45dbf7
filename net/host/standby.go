package host

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"sync"

	"tankwar/net/internal/link"
	"tankwar/net/internal/standby"
	"tankwar/net/internal/succession"
)

// Standby is a guest's offer to take the room over when its host goes. Give it to one
// client, in client.Config.Standby, which closes it. It listens on a free port from
// when a host accepts the offer. Its zero value is ready, and it is safe for concurrent use.
type Standby struct {
	// Log is as in [Config].
	Log *slog.Logger

	network network // nil for the machine's own

	mu   sync.Mutex
	host *Host
	addr net.Addr
}

// Host returns the host and its address while the room is here, and otherwise nil.
func (s *Standby) Host() (*Host, net.Addr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.host == nil || !s.host.Hosting() {
		return nil, nil
	}
	return s.host, s.addr
}

// Heir is for package client. The result's type is internal, and may change.
func (s *Standby) Heir() standby.Heir { return &heir{Standby: s} }

// charter is what a host asks a standby to be.
type charter struct {
	Host   identity
	Invite []byte // the secret of the room's invite, if it has one
	Door   int    // the standby's own at that invite's relay
}

// identity is the part of a charter that every host of a room has alike.
type identity struct {
	Config   Config
	Key      link.Key // so that invites hold for the successor too
	Loopback bool     // the room is for one machine alone
	Shared   bool     // the invite is for a server's other rooms too, and stays with that server
}

func (h *Host) charter(door int) json.RawMessage {
	id := identity{Config: h.config, Key: h.key, Shared: h.sharesInvite}
	id.Config.Rooms, id.Config.Password, id.Config.RecordDir, id.Config.Log = 1, "", "", nil
	if id.Config.MaxPerIP == 0 {
		id.Config.MaxPerIP = -1
	}
	if listener := h.listening(); listener != nil {
		id.Loopback = listener.Addr().Addr().IsLoopback()
	}
	return encode(charter{Host: id, Invite: h.inviteSecret(), Door: door})
}

// heir is a Standby as its client's follower uses it, one call at a time.
type heir struct {
	*Standby

	site     succession.Site
	identity []byte         // that the host was made from
	relayed  string         // its address at the relay, if the room has an invite
	closing  sync.WaitGroup // hosts that have had their turn

	next mirror // takes the place of the office's each time that it reaches the present
}

func (s *heir) Enlist(voter succession.ID, data []byte) (standby.Door, error) {
	c, err := decodeStrictly[charter](data)
	if err != nil {
		return standby.Door{}, err
	}
	if s.host != nil && s.host.Hosting() {
		return standby.Door{}, standby.ErrHosting
	}
	if id := encode(c.Host); !s.waiting() || !bytes.Equal(id, s.identity) {
		site := succession.Site{ID: standby.NewID(), Voter: voter}
		h, addr, err := s.open(c.Host, site)
		if err != nil {
			return standby.Door{}, err
		}
		s.replace(h, addr)
		s.site, s.identity, s.relayed = site, id, ""
	}
	if !bytes.Equal(c.Invite, s.host.inviteSecret()) {
		s.host.Uninvite()
		s.relayed = s.host.openDoor(c.Invite, c.Door)
	}
	s.next = mirror{}
	door := standby.Door{Site: s.site, Addresses: []string{fmt.Sprint(":", s.addr.(*net.TCPAddr).Port)}}
	if s.relayed != "" {
		door.Addresses = append(door.Addresses, s.relayed)
	}
	return door, nil
}

// waiting reports whether the host in hand has yet to have its turn.
func (s *heir) waiting() (waiting bool) {
	if s.host != nil {
		r := s.host.rooms[0]
		r.locked(func() { waiting = r.office != nil && r.office.Role() == succession.Standing })
	}
	return waiting
}

// open starts a host whose room waits to be taken over.
func (s *heir) open(id identity, site succession.Site) (*Host, net.Addr, error) {
	config := id.Config
	config.Rooms, config.RecordDir, config.Log, config.network = 1, "", s.Log, s.network
	h, err := New(config)
	if err != nil {
		return nil, nil, err
	}
	h.key, h.sharesInvite = id.Key, id.Shared
	h.hosting.Store(false)
	h.rooms[0].locked(func() { h.rooms[0].office = newOffice(succession.NewStandby(site)) })
	address := ":0"
	if id.Loopback {
		address = "127.0.0.1:0"
	}
	addr, err := h.Listen(address)
	if err != nil {
		h.Close()
		return nil, nil, err
	}
	return h, addr, nil
}

func (s *heir) replace(h *Host, addr net.Addr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.host != nil {
		s.closing.Go(s.host.Close)
	}
	s.host, s.addr = h, addr
}

func (s *heir) Copy(data []byte) standby.Receipt {
	receipt := standby.Receipt{Trouble: "it cannot run the match"} // unless the room gets to answer
	p, err := decodeStrictly[parcel](data)
	r := s.host.rooms[0]
	r.call(func() {
		if r.office == nil || r.office.Role() != succession.Standing {
			err = standby.ErrHosting
		}
		if err == nil {
			err = s.next.apply(p)
		}
		if err != nil {
			receipt = standby.Refusal(err)
			return
		}
		if !p.Now.IsZero() {
			r.office.mirror = s.next
			r.office.Copied(s.next.played)
		}
		if receipt.Trouble = ""; p.Prove {
			receipt.Hash = s.next.hash()
		}
	})
	return receipt
}

func (s *heir) Pipe() *link.Conn {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.host.Pipe()
}

func (s *heir) Close() {
	if s.host != nil {
		s.host.Close()
	}
	s.closing.Wait()
}
