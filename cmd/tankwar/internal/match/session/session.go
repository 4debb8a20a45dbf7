// Package session is what the pages of a match's screen share: the client, the chat,
// and the widgets and questions that more than one of them shows.
package session

import (
	"time"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps/cause"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// Session is one player's stay in a room, over any number of matches.
type Session struct {
	App    *app.App
	Client *client.Client // another after a password has been asked for, so keep no copy
	Chat   Chat
	Meter  Meter // nil where the host cannot be pinged

	Solo     bool   // nobody else can join
	Practice bool   // the matches leave no score or progress
	Lesson   bool   // the match is the lesson
	Hosting  bool   // others play on a host in this process
	Trouble  string // what is wrong with the connection, in the player's language

	// GiveUpHosting hands the game over while Hosting, and reports whether anyone could take it.
	GiveUpHosting func() bool

	heard int // the Seq of the last line of the log that was acted on
}

// Meter is a running measurement of latency.
type Meter interface {
	RTT() (rtt time.Duration, ok bool)
	Close()
}

// Interlude is a page between matches, which takes the place of the lobby or the results while it is due.
type Interlude interface {
	// Due is asked on every tick on which the client is in a room and no battle is on.
	Due() bool
	// Show lays the page out. It starts by naming it, with u.Page.
	Show(u *ui.UI)
}

// Use starts the session afresh on a client.
func (s *Session) Use(c *client.Client) { s.Client, s.Chat, s.heard = c, newChat(), 0 }

// Hear sounds and shows the lines of the log that have come since the last call.
func (s *Session) Hear(inBattle bool) {
	me := s.Client.Me()
	for _, line := range s.Client.Log() {
		if line.Seq <= s.heard {
			continue
		}
		s.heard = line.Seq
		s.Chat.hear(line, me)
		switch {
		case line.Refusal:
			s.App.Sound.Play(sound.Refuse)
			s.App.Toast(lineText(s.App.Lang, line))
		case line.Code == protocol.NewHost && s.Hosting:
			s.App.Toast(s.App.Lang.T("standby.you_host"))
		case line.Code == protocol.NewHost, line.Code == protocol.HostMoved,
			line.Code == protocol.UDPBlocked, line.Code == protocol.NextMatch, line.Code == protocol.NotRecorded,
			line.Code == protocol.MatchChanged, line.Code == protocol.SittingOut, line.Code == protocol.RuledOut,
			line.Code == protocol.NoSeat && inBattle && (me.Leader || me.Waiting): // the lobby shows it anyway
			s.App.Toast(lineText(s.App.Lang, line))
		case line.Code == "", line.Code == protocol.Joined && !s.Solo:
			s.App.Sound.Play(sound.Chat)
		}
	}
}

// Translated returns a host's sentence in the player's language, if it came with its cause.
func Translated(texts *lang.Catalog, english string, why *cause.Error) string {
	if why == nil {
		return english
	}
	return texts.Explain(why)
}

// Latency returns the round trip to the host, and whether ICMP measured it.
func (s *Session) Latency() (rtt time.Duration, icmp bool) {
	if s.Meter != nil {
		if rtt, ok := s.Meter.RTT(); ok {
			return rtt, true
		}
	}
	return s.Client.Network().RTT, false
}

// SecondsUntil returns the time left until t, rounded up.
func SecondsUntil(t time.Time) int { return max(0, int((time.Until(t)+time.Second-1)/time.Second)) }
