package protocol

// The errors of an invite. No host sends them: they come from a relay, or a client finds them out.
const (
	InviteTypo       Code = "invite_typo"
	InviteExpired    Code = "invite_expired"    // the relay has no such host
	InviteUnanswered Code = "invite_unanswered" // it has, but the host is silent
	InviteImpostor   Code = "invite_impostor"   // what answered has another key
	InviteReplaced   Code = "invite_replaced"   // to a host: its successor has the invite
	BadRelay         Code = "bad_relay"         // not an address
	UnknownRelay     Code = "unknown_relay"     // the name does not resolve
	NotARelay        Code = "not_a_relay"
	RelayDown        Code = "relay_down"
	RelayFull        Code = "relay_full"
	RelayTries       Code = "relay_tries" // wrong codes or keys from this address
	RelayKey         Code = "relay_key"   // to a host: the key is missing or wrong
	RelayVersion     Code = "relay_version"
)
