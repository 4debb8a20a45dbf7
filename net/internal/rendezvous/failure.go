package rendezvous

import "tankwar/net/protocol"

// What can go wrong with an invite, in words for the player. Each is a *protocol.Error.
var (
	ErrTypo     = sentence(protocol.InviteTypo, "That invite code has a typo: check it letter by letter, or ask for it again.")
	ErrImpostor = sentence(protocol.InviteImpostor, "What answered is not the host that made this invite: ask for a new code.")

	ErrBadRelay  = sentence(protocol.BadRelay, "That is not a relay's address: give a name or an IP address, such as relay.example.org.")
	ErrRelayName = sentence(protocol.UnknownRelay, "The relay's name is not known: check its spelling, and that this machine is online.")
	ErrRelayDown = sentence(protocol.RelayDown, "The relay does not answer: check that this machine is online, or ask whoever runs the relay to start it.")
	ErrNotARelay = sentence(protocol.NotARelay, "What answered is not a Tank War relay: check the relay's address and port.")

	ErrNoHost     = sentence(protocol.InviteExpired, "That invite has expired, or is wrong: ask the host for a new code.")
	ErrHostSilent = sentence(protocol.InviteUnanswered, "The host does not answer the relay: try again in a moment, or ask the host to check their connection.")
	ErrReplaced   = sentence(protocol.InviteReplaced, "Another host has taken this invite over: join it with the same code.")
	ErrFull       = sentence(protocol.RelayFull, "The relay is full: try again later, or use another relay.")
	ErrTries      = sentence(protocol.RelayTries, "The relay has had too many wrong codes or keys from your address: wait a minute and try again.")
	ErrKey        = sentence(protocol.RelayKey, "The relay takes only hosts that have its key: ask whoever runs it for the right one.")
	ErrVersion    = sentence(protocol.RelayVersion, "The relay and this game are of different versions: update the older one.")
)

func sentence(code protocol.Code, text string) *protocol.Error {
	return &protocol.Error{Code: code, Text: text, Fatal: true}
}

// refusal returns the error for a relay's Refusal. The words are always ours: a relay
// does not get to put text before the player.
func refusal(code protocol.Code) error {
	for _, known := range []*protocol.Error{ErrNoHost, ErrHostSilent, ErrReplaced, ErrFull, ErrTries, ErrKey} {
		if known.Code == code {
			return known
		}
	}
	return ErrVersion
}
