package protocol

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"tankwar/maps/cause"
)

// The limits on text, in characters.
const (
	MaxNameLength     = 16
	MaxTitleLength    = 40 // the name of a host or a map
	MaxChatLength     = 200
	maxWordLength     = 64  // of a code, a phase, a sound or a token
	maxSentenceLength = 300 // of an Error or a Notice
)

// Unicode counts these as symbols, but they are drawn as a space.
const (
	blankBraille = '\u2800'
	blankNote    = '\U0001D159'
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
		if unicode.IsSpace(r) || r == blankBraille || r == blankNote {
			r = ' '
		}
		switch {
		case !unicode.IsPrint(r), unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
		case r == ' ' && len(kept) == 0:
		case unicode.Is(unicode.Variation_Selector, r) && (len(kept) == 0 || kept[len(kept)-1] == ' '): // it varies nothing
		default:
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

// maxCauseDepth bounds how deeply the fields of a cause may nest.
const maxCauseDepth = 8

// cleanCause returns nil for a cause that is not fit to show, which leaves the plain text.
func cleanCause(c *cause.Error) *cause.Error {
	if c == nil || unfit(*c, maxCauseDepth) {
		return nil
	}
	return c
}

func unfit(c cause.Error, depth int) bool {
	return depth == 0 || c.Code != cleanWord(c.Code) || utf8.RuneCountInString(c.Text) > maxSentenceLength ||
		strings.ContainsFunc(c.Text, func(r rune) bool { return !unicode.IsPrint(r) }) ||
		slices.ContainsFunc(c.Fields, func(field cause.Error) bool { return unfit(field, depth-1) })
}
