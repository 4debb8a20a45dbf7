package client

import (
	"errors"
	"reflect"
	"time"

	"tankwar/net/protocol"
)

// hear acts on one piece of news from the background.
func (c *Client) hear(n news) {
	switch message := n.message.(type) {
	case nil:
		c.setConn(nil)
		if c.state == Connected {
			c.state = Reconnecting
		}
	case *protocol.Welcome:
		if n.conn != nil {
			c.arrive(n, message)
		}
	case *protocol.Error:
		if message.Fatal {
			c.end(message)
		} else {
			c.note(Line{Code: message.Code, Refusal: true, Text: message.Text, Cause: message.Cause})
		}
	case *protocol.Notice:
		if message.Code == protocol.NextHost {
			c.succession.Next, c.succession.Address = message.Name, message.Address
		}
		c.note(Line{Code: message.Code, Name: message.Name, Text: message.Text, Cause: message.Cause})
	case *protocol.Chat:
		c.noteChat(message)
	case *protocol.Lobby:
		c.setLobby(message)
	case *protocol.Latencies:
		c.setLatencies(message)
	case *protocol.Preview:
		c.preview, c.briefing = nil, message.Briefing
		if message.Map != nil {
			c.preview = message.Map.Unpack()
		}
	case *protocol.Match:
		c.load(message)
	default:
		if c.match != nil {
			c.hearOfMatch(message)
		}
	}
}

func (c *Client) hearOfMatch(message protocol.Message) {
	m := c.match
	switch message := message.(type) {
	case *protocol.Pause:
		m.Pause = &Pause{By: message.By, Until: deadline(message.Seconds)}
	case *protocol.Resume:
		m.Pause, m.heardAt = nil, time.Time{}
	case *protocol.Wins:
		c.conclude(&message.Result, true)
	case *protocol.Lose:
		c.conclude(&message.Result, false)
	}
}

// deadline returns the time so many seconds from now, and for 0 the zero time.
func deadline(seconds int) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return time.Now().Add(time.Duration(seconds) * time.Second)
}

func (c *Client) arrive(n news, welcome *protocol.Welcome) {
	switch {
	case c.welcome == nil:
	case changedHost(c.welcome, welcome):
		c.meter.HostChanges++
		c.noteHost(welcome.Succession.Name)
	default:
		c.meter.Rejoins++
	}
	c.welcome = welcome
	c.setConn(n.conn)
	for _, request := range c.unsent {
		c.send(request)
	}
	c.unsent = nil
}

func (c *Client) setLobby(lobby *protocol.Lobby) {
	c.lobby, c.state = lobby, Connected
	switch {
	case c.match == nil:
	case lobby.Phase == protocol.InLobby:
		c.dropMatch()
	case lobby.Phase == protocol.Loading && c.match.Result != nil:
		// These seats are those of the next match, which is about to be announced.
	default:
		if lobby.Phase == protocol.Playing {
			c.match.Result = nil // the last host may have finished a match that this one has not
		}
		c.match.setRoster(lobby.Players)
	}
}

func (c *Client) setLatencies(latencies *protocol.Latencies) {
	if c.lobby == nil {
		return
	}
	for i, p := range c.lobby.Players {
		if millis, ok := latencies.Millis[p.ID]; ok {
			c.lobby.Players[i].Latency = millis
		}
	}
	c.setLobby(c.lobby)
}

// load takes a match's announcement. After a rejoin that may be of the match in
// hand, which then goes on where it was.
func (c *Client) load(announced *protocol.Match) {
	if m := c.match; m == nil || m.id != announced.ID || m.checksum != announced.Map.Checksum || !reflect.DeepEqual(m.Rules, &announced.Rules) {
		c.dropMatch()
		c.match = newMatch(c, announced)
	}
	c.match.setRoster(announced.Roster)
	c.match.restart()
}

func (c *Client) dropMatch() {
	if c.match != nil {
		c.match.stopRecording()
		c.match = nil
	}
}

func (c *Client) conclude(result *protocol.Result, won bool) {
	m := c.match
	if len(result.Outcome.Seats) != m.Rules.Seats() {
		c.end(nonsense(errors.New("a result for another number of seats")))
		return
	}
	m.Pause = nil
	m.Result = &Result{Outcome: result.Outcome, Won: won, NextStage: result.NextStage, Until: deadline(result.Seconds), Run: result.Run}
	m.stopRecording()
}
