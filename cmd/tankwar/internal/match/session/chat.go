package session

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"unicode/utf8"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// countFrom is the length from which a line's characters are counted against the limit.
const countFrom = protocol.MaxChatLength * 3 / 4

// Chat is the log of what is said in a room, and the field in which to add to it.
type Chat struct {
	Large bool // there is no battle to hide, so the text can be read across a room

	log     chatLog
	field   ui.Field
	team    bool     // send to the team alone
	unread  int      // lines that others have said since the log was last shown
	sent    []string // that the host has not yet passed on or refused, the oldest first
	refused []string // that wait for the field to be empty
}

func newChat() Chat { return Chat{field: ui.Field{Name: "chat", Limit: protocol.MaxChatLength}} }

// hear follows a new line of the log. What the host refuses as too fast comes back to the field.
func (c *Chat) hear(line client.Line, me protocol.Player) {
	switch {
	case line.Code == protocol.ChatTooFast && len(c.sent) > 0:
		c.sent, c.refused = c.sent[1:], append(c.refused, c.sent[0])
	case line.Code != "":
	case line.Name == me.Name:
		c.sent = c.sent[slices.Index(c.sent, line.Text)+1:]
	default:
		c.unread++
	}
}

// send reports whether the field is done with. While the connection is lost, it keeps its line.
func (c *Chat) send(cl *client.Client) bool {
	text := protocol.Clean(c.field.Text, protocol.MaxChatLength)
	switch {
	case text == "":
	case cl.State() != client.Connected:
		return false
	case c.team:
		c.sent = append(c.sent, text)
		cl.SayToTeam(text)
	default:
		c.sent = append(c.sent, text)
		cl.Say(text)
	}
	c.field.Text, c.log.back = "", 0
	return true
}

func (c *Chat) wrap(u *ui.UI, cl *client.Client, room image.Rectangle) {
	scale := u.MinScale
	if c.Large {
		scale = 2
	}
	c.log.wrap(u, cl, room.Dx()-3*ui.Gap, scale)
}

// showField reports whether the player pressed Enter in it.
func (c *Chat) showField(u *ui.UI, r image.Rectangle) bool {
	if c.field.Text == "" && len(c.refused) > 0 {
		c.field.Text, c.refused = c.refused[0], c.refused[1:]
	}
	if c.unread, c.field.Placeholder = 0, u.T("chat.say"); c.team {
		c.field.Placeholder = u.T("chat.to_team")
	}
	if length := utf8.RuneCountInString(c.field.Text); length >= countFrom {
		count, style := fmt.Sprintf("%d/%d", length, protocol.MaxChatLength), u.Small(sprite.Silver)
		if length >= protocol.MaxChatLength {
			style.Color = sprite.Orange
		}
		u.Label(ui.CutRight(&r, u.TextWidth(count, style)), count, style)
	}
	return u.Field(r, "", &c.field)
}

// Show lays out the log over the field and its Send button, as a part of a page.
func (c *Chat) Show(u *ui.UI, room image.Rectangle, cl *client.Client) {
	entry := ui.CutBottom(&room, u.RowHeight)
	room.Max.Y += ui.Gap / 2
	c.team = false
	c.wrap(u, cl, room)
	c.log.show(u, room)
	clicked := PointerButton(u, ui.CutRight(&entry, buttonWidth(u, "chat.send")), u.T("chat.send"))
	if c.showField(u, entry) || clicked {
		c.send(cl)
	}
}

// ShowAlone lays out the chat as all that a page has, at the foot of room and no higher than need be.
// With teams set, the player can speak to the team alone. It reports what the player has done.
func (c *Chat) ShowAlone(u *ui.UI, room image.Rectangle, cl *client.Client, teams bool) (sent, closed bool) {
	labels := []string{"chat.close", "chat.send"}
	if teams {
		labels = slices.Insert(labels, 1, map[bool]string{false: "chat.everyone", true: "chat.team"}[c.team])
	}
	entry := ui.CutBottom(&room, u.RowHeight)
	buttons, foot := entry, entry
	if width := len(labels) * (buttonWidth(u, "chat.everyone") + ui.Gap); entry.Dx() < 2*width && room.Dy() >= u.RowHeight {
		entry = ui.CutBottom(&room, u.RowHeight)
	} else {
		buttons = ui.CutRight(&entry, width-ui.Gap)
	}
	u.Fill(foot.Union(entry).Inset(-ui.Gap/2), sprite.Night)
	c.wrap(u, cl, room)
	room.Min.Y = max(room.Min.Y, room.Max.Y-len(c.log.rows)*c.log.pitch()-ui.Gap)
	c.log.show(u, room)
	pressed := ""
	for i, key := range labels {
		if PointerButton(u, ui.Column(buttons, i, len(labels)), u.T(key)) {
			pressed = key
		}
	}
	c.team = teams && c.team != (u.In.Take(input.Extra) || pressed == labels[1])
	u.Grab()
	if c.showField(u, entry) || pressed == "chat.send" {
		sent = c.send(cl)
	}
	if !u.ByTouch() {
		hints := []ui.Hint{u.Hint(input.Accept, "chat.send"), u.Hint(input.PageUp, "chat.scroll"), u.Hint(input.Back, "chat.close")}
		if teams {
			hints = append(hints, u.Hint(input.Extra, "chat.switch"))
		}
		u.Hints(hints...)
	}
	return sent, pressed == "chat.close" || u.Back()
}

// ChatRoom returns the most room that ShowAlone can have: above the hints, or a phone's keyboard.
func ChatRoom(u *ui.UI) image.Rectangle {
	if u.ByTouch() {
		return u.Clear.Inset(ui.Gap)
	}
	return u.Room().Intersect(u.Clear).Inset(ui.Gap)
}

// ShowPassing lays out the newest rows at the foot of room, for a while.
func (c *Chat) ShowPassing(u *ui.UI, room image.Rectangle, cl *client.Client) {
	c.wrap(u, cl, room)
	c.log.showPassing(u, room)
	c.unread = 0
}

// ChatButton shows a button that opens the chat over a page that has no room for it.
// It counts the lines that have not been read.
func (s *Session) ChatButton(u *ui.UI, r image.Rectangle) {
	c := &s.Chat
	pressed := u.IconButton(r, "ui.chat", u.T("battle.chat"), c.unread > 0)
	if c.unread > 0 {
		badge, count := gfx.Rect(r.Max.X-12*u.MinScale-2, r.Min.Y+2, 12*u.MinScale, 12*u.MinScale), strconv.Itoa(min(c.unread, 9))
		u.Fill(badge, sprite.Red)
		u.Label(badge, count, ui.Aligned(u.Small(sprite.White), gfx.Centre))
	}
	if pressed {
		s.OpenChat(u)
	}
}

// OpenChat opens the chat over the page, until the player closes it.
func (s *Session) OpenChat(u *ui.UI) {
	u.Modal(func(m *ui.UI) bool {
		_, closed := s.Chat.ShowAlone(m, ChatRoom(m), s.Client, false)
		return !closed
	})
}

func buttonWidth(u *ui.UI, key string) int { return max(gfx.Width(u.T(key), 2)+2*ui.Gap, u.RowHeight) }

// PointerButton is a button that leaves the focus where it is, for what keys and gamepads have a button of their own for.
func PointerButton(u *ui.UI, r image.Rectangle, label string) bool {
	if u.Disabled {
		return u.Button(r, label)
	}
	res := u.Target(r, label)
	u.Fitted(r, label, ui.Aligned(ui.Body(u.Face(r, res)), gfx.Centre))
	return res.Clicked
}
