package session

import (
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

// Over a battle, a row stays up for so long.
const passingTime = 10 * time.Second

// chatLog is the client's log, wrapped into rows.
type chatLog struct {
	rows    []chatRow
	wrapped wrapping // what rows were made from
	back    int      // rows scrolled back from the newest
	dragged int      // px of a drag that do not yet make a row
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

// lineText returns a line of the log, translated unless it is somebody's own words.
func lineText(texts *lang.Catalog, line client.Line) string {
	if line.Code == "" {
		return line.Text
	}
	return texts.Or(line.Text, "code."+string(line.Code), "Name", line.Name, "Cause", Translated(texts, line.Text, line.Cause))
}

func (c *chatLog) wrap(u *ui.UI, cl *client.Client, width, scale int) {
	log, now := cl.Log(), wrapping{width: width, scale: scale, language: u.T("language.name")}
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

// pitch returns the height of a row.
func (c *chatLog) pitch() int { return ui.LinePitch(c.wrapped.scale) }

func (c *chatLog) showRow(u *ui.UI, r image.Rectangle, row chatRow) {
	style := gfx.Style{Color: row.nameColor, Scale: c.wrapped.scale}
	if row.name != "" {
		u.Label(r, row.name, style)
		r.Min.X += gfx.Width(row.name, style.Scale)
	}
	style.Color = row.color
	u.Label(r, row.text, style)
}

// show lays out the rows that fit in room, which the page keys, the wheel and a drag scroll.
func (c *chatLog) show(u *ui.UI, room image.Rectangle) {
	visible := (room.Dy() - ui.Gap) / c.pitch()
	if visible <= 0 {
		return
	}
	u.Fill(room, sprite.Ink.Alpha(0xc0))
	switch {
	case u.In.Take(input.PageUp):
		c.back += max(visible-1, 1)
	case u.In.Take(input.PageDown):
		c.back -= max(visible-1, 1)
	case !u.In.Pointer.In(room):
	case u.In.MouseHeld(ebiten.MouseButtonLeft) && !u.In.MousePressed(ebiten.MouseButtonLeft):
		c.dragged += u.In.PointerDelta.Y
		c.back, c.dragged = c.back+c.dragged/c.pitch(), c.dragged%c.pitch()
	default:
		c.back += u.In.Notches
	}
	c.back = max(0, min(c.back, len(c.rows)-visible))
	end := len(c.rows) - c.back
	for i := max(0, end-visible); i < end; i++ {
		c.showRow(u, gfx.Rect(room.Min.X+ui.Gap, room.Max.Y-4-(end-i)*c.pitch(), room.Dx()-2*ui.Gap, c.pitch()), c.rows[i])
	}
	u.ScrollBar(room.Inset(2), end-visible, visible, len(c.rows))
}

// showPassing lays out as many of the newest rows as fit at the foot of room, for a while.
func (c *chatLog) showPassing(u *ui.UI, room image.Rectangle) {
	for n := 1; n <= min(room.Dy()/c.pitch(), len(c.rows)); n++ {
		row := c.rows[len(c.rows)-n]
		if time.Since(row.at) > passingTime {
			return
		}
		r := gfx.Rect(room.Min.X, room.Max.Y-n*c.pitch(), gfx.Width(row.name+row.text, c.wrapped.scale)+ui.Gap, c.pitch())
		u.Fill(r, sprite.Ink.Alpha(0xc0))
		r.Min.X += ui.Gap / 2
		c.showRow(u, r, row)
	}
}
