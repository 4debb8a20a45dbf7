package host

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"tankwar/net/internal/link"
	"tankwar/net/internal/rendezvous"
	"tankwar/net/internal/traverse"
	"tankwar/net/invite"
)

// invitation is a host's place at a relay. It is safe for concurrent use.
type invitation struct {
	mu     sync.Mutex
	secret *rendezvous.Secret                  // nil while there is no invite
	code   invite.Code                         // that of secret
	doors  map[uint16]*rendezvous.Registration // 0 is the host's own, and any other a standby's
	term   int
	closed bool
}

// Pin returns what an invite code knows this host by.
func (h *Host) Pin() invite.Pin { return h.key.Pin() }

// Invite registers a host that is listening with the relay at an address, and returns the code
// by which guests join through it. The relay's key for hosts is empty if it needs none. The code
// holds until Uninvite, Close or another Invite, even if the relay is restarted. The context covers
// registering only. An error that is about the relay is a *protocol.Error.
func (h *Host) Invite(ctx context.Context, relay, relayKey string) (invite.Code, error) {
	if h.listening() == nil {
		return invite.Code{}, errors.New("a host must listen before it can invite")
	}
	secret, err := rendezvous.NewSecret(relay, relayKey, h.key)
	if err != nil {
		return invite.Code{}, err
	}
	registration, err := rendezvous.Register(ctx, h.post(secret, 0))
	if err != nil {
		return invite.Code{}, err
	}
	h.keepDoor(secret, 0, registration)
	return secret.Code(), nil
}

// Invitation returns the host's invite, or the zero Code, and whether guests can use it just now.
func (h *Host) Invitation() (code invite.Code, online bool) {
	in := &h.invitation
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.doors[0] == nil {
		return invite.Code{}, false
	}
	return in.code, in.doors[0].Online()
}

// Uninvite withdraws the invite. Guests who have joined by it stay, but cannot come back.
func (h *Host) Uninvite() { h.withdraw(false) }

func (h *Host) withdraw(forGood bool) {
	in := &h.invitation
	in.mu.Lock()
	doors := in.doors
	in.secret, in.doors, in.closed = nil, nil, in.closed || forGood
	in.mu.Unlock()
	for _, registration := range doors {
		registration.Close()
	}
}

// keepDoor notes a registration, in place of any earlier one for that door.
func (h *Host) keepDoor(secret rendezvous.Secret, door uint16, registration *rendezvous.Registration) {
	in := &h.invitation
	in.mu.Lock()
	defer in.mu.Unlock()
	if in.closed {
		go registration.Close()
		return
	}
	if old := in.doors[door]; old != nil {
		go old.Close()
	}
	if in.doors == nil {
		in.doors = map[uint16]*rendezvous.Registration{}
	}
	in.secret, in.code, in.doors[door] = &secret, secret.Code(), registration
}

func (h *Host) post(secret rendezvous.Secret, door uint16) rendezvous.Post {
	h.invitation.mu.Lock()
	defer h.invitation.mu.Unlock()
	return rendezvous.Post{
		Secret: secret, Door: door, Term: h.invitation.term, Serve: h.serveGuest,
		Changed: func(err error) {
			if err != nil {
				h.config.Log.Warn("nobody can join by the invite for now", "relay", secret.Relay, "error", err)
			} else {
				h.config.Log.Info("the invite is open", "relay", secret.Relay)
			}
		},
	}
}

// serveGuest serves a client that has come through a relay, under the same password and limits.
func (h *Host) serveGuest(guest *rendezvous.Guest) {
	defer guest.Close()
	if listener := h.listening(); listener != nil {
		listener.AdoptRelayed(guest, func(conn *link.Conn) {
			ours, theirs := traverse.At(guest.Conn.RemoteAddr(), guest.Ours), traverse.At(guest.Conn.RemoteAddr(), guest.Theirs)
			ours.Guest = conn.Remote().Addr()
			conn.UseScout(ours.Scout())
			conn.UseServers(ours.Servers(), theirs.Servers())
		})
	}
}

// inviteSecret returns all that a successor needs to take the invite over, or nil if there is none.
func (h *Host) inviteSecret() []byte {
	h.invitation.mu.Lock()
	defer h.invitation.mu.Unlock()
	if h.invitation.secret == nil {
		return nil
	}
	secret, _ := json.Marshal(h.invitation.secret) // cannot fail for this type
	return secret
}

// inviteCode is Invitation for a host that may hold only a standby's door.
func (h *Host) inviteCode() (code invite.Code) {
	h.invitation.mu.Lock()
	defer h.invitation.mu.Unlock()
	if h.invitation.secret != nil {
		code = h.invitation.code
	}
	return code
}

// openDoor lets a standby be reached through the relay of an inviteSecret, at the address that it
// returns, which is empty if there is no such secret. Each standby takes its own door, from 1 to 65535.
// It does not wait for the relay.
func (h *Host) openDoor(inviteSecret []byte, door int) (address string) {
	var secret rendezvous.Secret
	if json.Unmarshal(inviteSecret, &secret) != nil {
		return ""
	}
	code := secret.Code()
	code.Door = uint16(door)
	h.keepDoor(secret, code.Door, rendezvous.Resume(h.post(secret, code.Door)))
	return code.String()
}

// resumeInvite makes the code of an inviteSecret lead to this host, unless one of a later term has it.
func (h *Host) resumeInvite(inviteSecret []byte, term int) {
	h.invitation.mu.Lock()
	h.invitation.term = term
	h.invitation.mu.Unlock()
	h.openDoor(inviteSecret, 0)
}
