// Package relayflags holds the flags by which a host names a relay.
package relayflags

import (
	"context"
	"errors"
	"fmt"

	"tankwar/cmd/internal/password"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

// Relay is for embedding in a kong command.
type Relay struct {
	Address string        `name:"relay" placeholder:"ADDR" help:"Let people join through the relay there, by an invite code, with no port forwarding."`
	KeyFile password.File `name:"relay-key-file" placeholder:"FILE" help:"A file that holds the relay's key for hosts, if it has one."`
}

// Key returns the relay's key for hosts, or "" for none.
func (r Relay) Key() (string, error) {
	if r.Address == "" && r.KeyFile != "" {
		return "", errors.New("--relay-key-file needs a relay: name it with --relay")
	}
	key, err := r.KeyFile.Read()
	if err != nil {
		return "", fmt.Errorf("--relay-key-file: %w", err)
	}
	return key, nil
}

// Invite registers a host that is listening, and returns its code, or "" if no relay was named.
func (r Relay) Invite(ctx context.Context, h *host.Host) (string, error) {
	key, err := r.Key()
	if err != nil || r.Address == "" {
		return "", err
	}
	code, err := h.Invite(ctx, r.Address, key)
	if err != nil {
		return "", r.Failure(err)
	}
	return code.String(), nil
}

// Failure words an error from registering for someone who gave these flags.
func (r Relay) Failure(err error) error {
	if refusal, ok := errors.AsType[*protocol.Error](err); ok && refusal.Code == protocol.RelayKey && r.KeyFile == "" {
		err = errors.New("the relay takes only hosts that have its key: give it with --relay-key-file")
	}
	return fmt.Errorf("--relay %s: %w", r.Address, err)
}
