package client

import (
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// maxUnsent bounds the requests that wait for a connection.
const maxUnsent = 64

// send makes a request, now or once there is a connection. The answer is a change
// in the Lobby or the Match, or a refusal in the Log.
func (c *Client) send(request protocol.Message) {
	if c.conn != nil {
		c.conn.SendLine(protocol.Marshal(request))
	} else if len(c.unsent) < maxUnsent {
		c.unsent = append(c.unsent, request)
	}
}

// SetReady marks this machine's players as ready or not, in the lobby or at the results.
func (c *Client) SetReady(ready bool) { c.send(&protocol.SetReady{Ready: ready}) }

// SetWatching turns this machine's players into spectators, or back. In a running
// match they give their tanks to bots, or take over from bots.
func (c *Client) SetWatching(watching bool) { c.send(&protocol.SetWatching{Watching: watching}) }

// SetTeam moves a player to team 0 or 1. Only the leader can move another machine's.
func (c *Client) SetTeam(id protocol.PlayerID, team game.Team) {
	c.send(&protocol.EditPlayer{Player: id, Team: &team})
}

// SetColour gives a player a colour that no other person has.
func (c *Client) SetColour(id protocol.PlayerID, colour protocol.Colour) {
	c.send(&protocol.EditPlayer{Player: id, Colour: &colour})
}

// Say sends a line of chat to the whole room.
func (c *Client) Say(text string) { c.send(&protocol.Chat{Text: text}) }

// SayToTeam sends a line of chat to teammates alone, or from a spectator to the
// other spectators. In a mode without teams it is Say.
func (c *Client) SayToTeam(text string) { c.send(&protocol.Chat{Text: text, Team: true}) }

// Pause asks to halt the match. The host limits pauses when others are playing.
func (c *Client) Pause() { c.send(&protocol.Pause{}) }

// Resume ends a pause, whoever asked for it.
func (c *Client) Resume() { c.send(&protocol.Resume{}) }

// Vote gives the votes of this machine's players to an offer, from 1: a match on a party's
// ballot, or an upgrade in a campaign. They can change their minds until the vote closes.
func (c *Client) Vote(offer int) { c.send(&protocol.Vote{Offer: offer}) }

// Party returns the party that the room is having, or nil.
func (c *Client) Party() *protocol.Party {
	if c.lobby == nil {
		return nil
	}
	return c.lobby.Party
}

// Configure changes the settings of the next match. A new mode brings its default
// map. It is for the leader.
func (c *Client) Configure(s protocol.Settings) { c.send(&protocol.Configure{Settings: &s}) }

// ChooseMap sends the host a map for the next match. It is for the leader.
func (c *Client) ChooseMap(m *maps.Map) { c.send(&protocol.Configure{Map: protocol.PackMap(m)}) }

// ContinueRun has a room that is set to a campaign take up a run of it. It is for the leader.
func (c *Client) ContinueRun(run *protocol.Run) { c.send(&protocol.Configure{Run: run}) }

// AddBot fills a free seat. It is for the leader.
func (c *Client) AddBot(skill game.Difficulty) { c.send(&protocol.AddBot{Skill: skill}) }

// SetSkill changes a bot. It is for the leader.
func (c *Client) SetSkill(id protocol.PlayerID, skill game.Difficulty) {
	c.send(&protocol.EditPlayer{Player: id, Skill: &skill})
}

// Kick removes a bot, or a person and all who share that machine. It is for the leader.
func (c *Client) Kick(id protocol.PlayerID) { c.send(&protocol.Kick{Player: id}) }

// Start begins the match, and is refused if the others are not ready. At the results
// it begins the next stage, another try or a rematch. It is for the leader.
func (c *Client) Start() {
	if c.match != nil {
		c.send(&protocol.NextBegin{})
	} else {
		c.send(&protocol.Begin{})
	}
}

// ToLobby takes the whole room from the match or its results back to the lobby.
// It is for the leader.
func (c *Client) ToLobby() { c.send(&protocol.ToLobby{}) }
