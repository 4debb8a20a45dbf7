package client

import (
	"errors"
	"fmt"

	"tankwar/net/internal/direct"
	"tankwar/net/internal/link"
	"tankwar/net/protocol"
)

// failures gives the player's words for each way in which a link can fail.
var failures = []struct {
	cause error
	code  protocol.Code
	text  string
}{
	{direct.ErrBadAddress, protocol.BadAddress, fmt.Sprintf("That is not an address: give a name or an IP address, such as 192.168.1.20 or 192.168.1.20:%d.", protocol.DefaultPort)},
	{direct.ErrUnknownHost, protocol.UnknownHost, "No machine has that name: check its spelling, or use its IP address."},
	{direct.ErrRefused, protocol.NoListener, "Nobody is hosting a game there: check the address and the port."},
	{direct.ErrNoRoute, protocol.NoRoute, "This machine cannot reach that address: check that it is connected, and that its own firewall lets the game out."},
	{direct.ErrLANDenied, protocol.LANDenied, "macOS seems to keep this program off the local network: allow it, or the terminal that started it, in System Settings > Privacy & Security > Local Network."},
	{link.ErrNotAHost, protocol.NotAHost, "What answered there is not a Tank War host: check the port."},
	{link.ErrBusy, protocol.TooManyClients, "The host has too many connections from your address."},
	{link.ErrLost, protocol.HostGone, "The connection to the host was lost."},
	{link.ErrSilent, protocol.NoAnswer, "The host stopped answering."},
}

// failure returns the final word on why a client could not join or stay.
func failure(err error) *protocol.Error {
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		return refusal
	}
	for _, f := range failures {
		if errors.Is(err, f.cause) {
			return fatal(f.code, f.text)
		}
	}
	return fatal(protocol.NoAnswer, "There is no answer from that address: check it, and the host's firewall.")
}

func wrongVersion(theirs int) *protocol.Error {
	return fatal(protocol.WrongVersion, fmt.Sprintf("The host speaks protocol %d and you speak %d: update the older game.", theirs, protocol.Version))
}

// nonsense returns the error for a message that no honest host would send.
func nonsense(err error) *protocol.Error {
	if errors.Is(err, protocol.ErrDamagedMap) {
		return fatal(protocol.DamagedMap, "The host's map is damaged.")
	}
	const detail = 120 // characters, which may be the host's own
	return fatal(protocol.BadMessage, "The host sent something that makes no sense: "+protocol.Clean(err.Error(), detail)+".")
}

func fatal(code protocol.Code, text string) *protocol.Error {
	return &protocol.Error{Code: code, Text: text, Fatal: true}
}
