package session

import (
	"image"
	"strings"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// Over a battle, so many rows stay up for so long.
const (
	passingRows = 6
	passingTime = 10 * time.Second
)

// Chat is the log of what is said in a room, and the field in which to add to it.
type Chat struct {
	field ui.Field
	Team  bool // send to the team alone
	Large bool // there is no battle to hide, so the text can be read across a room
	back  int  // rows scrolled back from the newest

	rows    []chatRow
	wrapped wrapping // what rows were made from
}

type wrapping struct {
	seq, width, scale int
	language          string
	paints            [game.MaxPlayers]int // what the player of each colour wears in this mode
}

// chatRow is one row of a wrapped line. Only the first has the speaker's name.
type chatRow struct {
	name, text       string
	nameColor, color sprite.Color
	at               time.Time
}

func newChat() Chat { return Chat{field: ui.Field{Name: "chat", Limit: protocol.MaxChatLength}} }

// lineText returns a line of the log, translated unless it is somebody's own words.
func lineText(texts *lang.Catalog, line client.Line) string {
	if line.Code == "" {
		return line.Text
	}
	return texts.Or(line.Text, "code."+string(line.Code), "Name", line.Name, "Cause", Translated(texts, line.Text, line.Cause))
}

func (c *Chat) wrap(u *ui.UI, cl *client.Client, width int) {
	log, now := cl.Log(), wrapping{width: width, scale: c.scale(), language: u.T("language.name")}
	for colour := range now.paints {
		now.paints[colour] = colour
	}
	for _, p := range cl.Lobby().Players {
		if !p.Watching {
			now.paints[p.Colour] = Paint(cl.Lobby().Settings.Mode, p)
		}
	}
	if len(log) > 0 {
		now.seq = log[len(log)-1].Seq
	}
	if now == c.wrapped {
		return
	}
	c.rows = c.rows[:0]
	for _, line := range log {
		row := chatRow{nameColor: sprite.Silver, color: sprite.Steel, at: line.At}
		if line.Code == "" {
			row.name, row.color = line.Name+": ", sprite.White
			if line.Team {
				row.name, row.color = u.T("chat.to_team")+" "+row.name, sprite.Cyan
			}
			if line.Colour >= 0 {
				row.nameColor = sprite.PlayerColor(now.paints[line.Colour%game.MaxPlayers])
			}
		}
		for _, text := range gfx.Wrap(nil, row.name+lineText(u.Catalog, line), width, now.scale) {
			if row.text = strings.TrimPrefix(text, row.name); row.text == text {
				row.name = ""
			}
			c.rows, row.name = append(c.rows, row), ""
			if c.back > 0 && line.Seq > c.wrapped.seq { // what the player is reading stays put
				c.back++
			}
		}
	}
	c.wrapped = now
}

func (c *Chat) scale() int {
	if c.Large {
		return 2
	}
	return 1
}

// pitch returns the height of a row.
func (c *Chat) pitch() int { return ui.LinePitch(c.scale()) }

func (c *Chat) showRow(u *ui.UI, r image.Rectangle, row chatRow) {
	if row.name != "" {
		u.Label(r, row.name, gfx.Style{Color: row.nameColor, Scale: c.scale()})
		r.Min.X += gfx.Width(row.name, c.scale())
	}
	u.Label(r, row.text, gfx.Style{Color: row.color, Scale: c.scale()})
}

// Height returns the room that show needs for the whole log.
func (c *Chat) Height() int { return ui.RowHeight + ui.Gap/2 + ui.Gap + len(c.rows)*c.pitch() }

// Show lays out the log over the field. It reports whether the player pressed Enter in the field.
func (c *Chat) Show(u *ui.UI, room image.Rectangle, cl *client.Client) bool {
	entry := ui.CutBottom(&room, ui.RowHeight)
	room.Max.Y += ui.Gap / 2
	u.Fill(room, sprite.Ink.Alpha(0xc0))
	visible := (room.Dy() - ui.Gap) / c.pitch()
	c.wrap(u, cl, room.Dx()-3*ui.Gap)
	switch {
	case u.In.Take(input.PageUp):
		c.back += visible - 1
	case u.In.Take(input.PageDown):
		c.back -= visible - 1
	case u.In.Pointer.In(room):
		c.back += u.In.Notches
	}
	c.back = max(0, min(c.back, len(c.rows)-visible))
	end := len(c.rows) - c.back
	for i := max(0, end-visible); i < end; i++ {
		c.showRow(u, gfx.Rect(room.Min.X+ui.Gap, room.Max.Y-4-(end-i)*c.pitch(), room.Dx()-2*ui.Gap, c.pitch()), c.rows[i])
	}
	u.ScrollBar(room.Inset(2), end-visible, visible, len(c.rows))

	label := u.T("chat.say")
	if c.Team {
		label = u.T("chat.to_team")
	}
	c.field.Placeholder = label
	if !u.Field(entry, "", &c.field) {
		return false
	}
	if text := strings.TrimSpace(c.field.Text); text != "" && c.Team {
		cl.SayToTeam(text)
	} else if text != "" {
		cl.Say(text)
	}
	c.field.Text, c.back = "", 0
	return true
}

// ShowPassing lays out the newest rows at the foot of room, for a while.
func (c *Chat) ShowPassing(u *ui.UI, room image.Rectangle, cl *client.Client) {
	c.wrap(u, cl, room.Dx()-3*ui.Gap)
	for n := 1; n <= min(passingRows, len(c.rows)); n++ {
		row := c.rows[len(c.rows)-n]
		if time.Since(row.at) > passingTime {
			return
		}
		r := gfx.Rect(room.Min.X, room.Max.Y-n*c.pitch(), gfx.Width(row.name+row.text, c.scale())+ui.Gap, c.pitch())
		u.Fill(r, sprite.Ink.Alpha(0xc0))
		r.Min.X += ui.Gap / 2
		c.showRow(u, r, row)
	}
}
