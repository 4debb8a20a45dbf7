package client

import (
	"slices"
	"time"

	"tankwar/maps/cause"
	"tankwar/net/protocol"
)

// maxLog is how many lines the log keeps.
const maxLog = 200

// NoColour is the Colour of a Line that no player spoke.
const NoColour protocol.Colour = -1

// Line is an entry in the log: a line of chat, a notice, or a refusal. Its texts
// hold no control characters.
type Line struct {
	Seq     int // counts up from 1
	At      time.Time
	Code    protocol.Code   // empty for chat
	Refusal bool            // the host refused a request from this client
	Name    string          // who spoke, or whom a notice is about
	Colour  protocol.Colour // of the speaker
	Team    bool            // chat for one team alone
	Text    string          // what was said, or an English sentence for the Code
	Cause   *cause.Error    // unless nil, that sentence in a form that can be translated
}

// Log returns the latest lines, oldest first. It is valid until the next Update.
func (c *Client) Log() []Line { return c.log }

func (c *Client) note(line Line) {
	line.Colour = NoColour
	c.appendLine(line)
}

func (c *Client) noteHost(name string) {
	if name == "" {
		why := cause.Of(cause.Errorf("host_back", "The match is back on its server."))
		c.note(Line{Code: protocol.HostMoved, Text: why.Text, Cause: why})
	} else {
		c.note(Line{Code: protocol.NewHost, Name: name, Text: name + " is now the host."})
	}
}

func (c *Client) noteChat(chat *protocol.Chat) {
	line := Line{Name: chat.Name, Colour: NoColour, Team: chat.Team, Text: chat.Text}
	if speaker, ok := c.player(chat.From); ok && !speaker.Watching {
		line.Colour = speaker.Colour
	}
	c.appendLine(line)
}

func (c *Client) appendLine(line Line) {
	line.Seq, line.At = 1, time.Now()
	if n := len(c.log); n > 0 {
		line.Seq = c.log[n-1].Seq + 1
	}
	c.log = append(slices.Delete(c.log, 0, max(len(c.log)+1-maxLog, 0)), line)
}
