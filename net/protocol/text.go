package protocol

import (
	"strings"
	"unicode"
)

// The limits on text, in characters.
const (
	MaxNameLength     = 16
	MaxTitleLength    = 40 // the name of a host or a map
	MaxChatLength     = 200
	maxWordLength     = 64  // of a code, a phase, a sound or a token
	maxSentenceLength = 300 // of an Error or a Notice
)

// Clean makes text from the network safe to show and to log. It drops control
// characters and invisible ones, such as those that reverse the direction of
// writing, trims the ends, and keeps at most limit characters.
func Clean(text string, limit int) string {
	kept := make([]rune, 0, min(len(text), limit))
	for _, r := range text {
		if len(kept) == limit {
			break
		}
		if unicode.IsSpace(r) {
			r = ' '
		}
		if unicode.IsPrint(r) && (r != ' ' || len(kept) > 0) {
			kept = append(kept, r)
		}
	}
	return strings.TrimSpace(string(kept))
}

// cleanWord is Clean for a word that programs compare, and may also show.
func cleanWord[Word ~string](word Word) Word { return Word(Clean(string(word), maxWordLength)) }

// Chat is a line of talk. A client fills in only Text and Team.
type Chat struct {
	From PlayerID `json:"from,omitempty"`
	Name string   `json:"name,omitempty"`
	Text string   `json:"text"`
	Team bool     `json:"team,omitempty"` // for the sender's team alone
}

// Verb returns VK_CHAT.
func (*Chat) Verb() Verb { return "VK_CHAT" }

func (c *Chat) clean() {
	// One character is left over the limit, so that a host can tell the sender.
	c.Name, c.Text = Clean(c.Name, MaxNameLength), Clean(c.Text, MaxChatLength+1)
}
