package protocol

import "tankwar/maps/cause"

// Code names an Error or a Notice for good, so that a program can act on it or
// translate it. For a code that it does not know, it can show the Text.
type Code string

// The errors that end a connection.
const (
	WrongVersion   Code = "version"
	Outdated       Code = "outdated" // the room plays something that the client does not support
	RoomFull       Code = "room_full"
	NoSuchRoom     Code = "no_room"
	NeedPassword   Code = "password_needed"
	WrongPassword  Code = "password_wrong"
	TooManyTries   Code = "too_many_tries" // wrong passwords from this address
	BadName        Code = "bad_name"
	BadMessage     Code = "bad_message"
	Flooding       Code = "flooding"
	Kicked         Code = "kicked"
	SeatExpired    Code = "seat_expired" // the rejoin token is no longer good
	Replaced       Code = "replaced"     // another connection came with this one's token
	HostClosed     Code = "host_closed"
	HostMoved      Code = "host_moved"  // the room has another host, which the text names
	RoomFailed     Code = "room_failed" // a fault in the host ended this room's match
	TooManyClients Code = "too_many_connections"
)

// The errors that refuse one request. RoomFull can also be one.
const (
	NotLeader      Code = "not_leader"
	NotNow         Code = "not_now" // not in this phase, or not for a spectator
	NotReady       Code = "not_ready"
	TooManyPlayers Code = "too_many_players" // for that mode or number of seats
	RuledOut       Code = "ruled_out"        // by someone in the room whose game does not support it
	ColourTaken    Code = "colour_taken"
	BadSetup       Code = "bad_setup" // no match can be made of that map and those settings
	ChatTooLong    Code = "chat_too_long"
	ChatTooFast    Code = "chat_too_fast"
	SetupTooFast   Code = "setup_too_fast"
	NoPausesLeft   Code = "no_pauses_left"
)

// The errors that a client finds out for itself.
const (
	BadAddress  Code = "bad_address"
	UnknownHost Code = "unknown_host" // the name does not resolve
	NoListener  Code = "refused"      // the machine is there, but no game on that port
	NoAnswer    Code = "no_answer"
	NoRoute     Code = "no_route"   // this machine has no network that leads there, or its own firewall forbids it
	LANDenied   Code = "lan_denied" // macOS has not given this program its Local Network permission
	NotAHost    Code = "not_a_host" // something else answered
	HostGone    Code = "host_gone"
	DamagedMap  Code = "damaged_map"
)

// The notices. Those down to NextHost are about the player in Notice.Name.
const (
	Joined       Code = "joined"
	Left         Code = "left"
	Dropped      Code = "dropped"
	Rejoined     Code = "rejoined"
	WasKicked    Code = "was_kicked"
	NewLeader    Code = "new_leader"
	NoSeat       Code = "no_seat"       // watches until a seat is free
	NoArsenal    Code = "no_arsenal"    // lacks the arsenal, so the room does without
	NewHost      Code = "new_host"      // has taken the room over
	NextHost     Code = "next_host"     // would take it over, at Notice.Address, where you cannot follow by yourself
	Held         Code = "held"          // the host has lost touch with most players, and waits
	MatchChanged Code = "match_changed" // the leader has changed the match, so your ready mark is gone
	NextMatch    Code = "next_match"    // no seat is free in this match: you play in the next
	SittingOut   Code = "sitting_out"   // your game cannot show this match: you are in the next
	UDPBlocked   Code = "udp_blocked"
	UDPRestored  Code = "udp_restored"
	NotRecorded  Code = "not_recorded" // the client could not write its replay
)

// Error says why a connection ends or a request is refused.
type Error struct {
	Code  Code   `json:"code"`
	Text  string `json:"text"`            // an English sentence for the player
	Fatal bool   `json:"fatal,omitempty"` // the host hangs up, and the client should not dial again

	// Cause, unless nil, is Text in a form that can be translated.
	Cause *cause.Error `json:"cause,omitempty"`
}

// Error returns the sentence.
func (e *Error) Error() string { return e.Text }

// Unwrap returns the Cause, if there is one.
func (e *Error) Unwrap() error {
	if e.Cause == nil {
		return nil
	}
	return e.Cause
}

// Notice is news for the chat log.
type Notice struct {
	Code Code   `json:"code"`
	Name string `json:"name,omitempty"`
	Text string `json:"text"` // in English

	Address string `json:"address,omitempty"` // with NextHost

	// Cause, unless nil, is Text in a form that can be translated.
	Cause *cause.Error `json:"cause,omitempty"`
}

// Verb returns VK_ERROR.
func (*Error) Verb() Verb { return "VK_ERROR" }

// Verb returns VK_NOTE.
func (*Notice) Verb() Verb { return "VK_NOTE" }

func (e *Error) clean() {
	e.Code, e.Text = cleanWord(e.Code), Clean(e.Text, maxSentenceLength)
	e.Cause = cleanCause(e.Cause)
}

func (n *Notice) clean() {
	n.Code, n.Text = cleanWord(n.Code), Clean(n.Text, maxSentenceLength)
	n.Address = Clean(n.Address, maxSentenceLength)
	n.Name, n.Cause = Clean(n.Name, MaxNameLength), cleanCause(n.Cause)
}
