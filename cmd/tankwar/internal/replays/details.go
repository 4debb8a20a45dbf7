package replays

import (
	"cmp"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/replay"
)

// line lays out one row of the list.
func (b *browser) line(u *ui.UI, r *row, room image.Rectangle) {
	b.read(r)
	if icon := ui.CutLeft(&room, 24); r.err != nil {
		u.Icon(icon, "ui.warn", sprite.Red)
	} else if r.Kept {
		u.Icon(icon, "ui.star", sprite.Yellow)
	} else {
		u.Icon(icon, "ui.play", sprite.Iron)
	}
	room = ui.Centred(room, room.Dx(), ui.LinePitch(2)+ui.LinePitch(u.MinScale))
	upper := gfx.Rect(room.Min.X, room.Min.Y, room.Dx(), ui.LinePitch(2))
	lower := image.Rect(room.Min.X, upper.Max.Y, room.Max.X, room.Max.Y)
	when := r.Modified
	if r.summary != nil {
		when = r.summary.Started.Local()
	}
	date, small := when.Format("2006-01-02  15:04"), u.Small(sprite.Steel)
	u.Label(ui.CutLeft(&lower, u.TextWidth(date, small)), date, small)
	if s := r.summary; s != nil {
		length := clock(s.LastTick)
		if verdict, color := result(u.Catalog, s); u.Compact { // The details have the verdict.
			u.Label(lower, length, ui.Aligned(u.Small(sprite.Silver), gfx.Right))
		} else {
			u.Label(ui.CutRight(&upper, 84), length, ui.Aligned(ui.Body(sprite.Silver), gfx.Right))
			u.Label(lower, verdict, ui.Aligned(u.Small(color), gfx.Right))
		}
	}
	u.Label(upper, title(u, r), ui.Body(sprite.White))
}

// details shows the map and the players of the selected replay: side by side if room is low.
func (b *browser) details(u *ui.UI, r *row, room image.Rectangle) {
	if !u.Compact {
		u.Label(ui.CutBottom(&room, 16), fmt.Sprintf("%s  %d KB", filepath.Base(r.Path), (r.Size+999)/1000), u.Small(sprite.Steel))
	}
	if r.err != nil {
		u.Paragraph(room, transfer.Explain(b.app, r.err), ui.Body(sprite.Silver))
	}
	s := r.summary
	if s == nil {
		return
	}
	var picture image.Rectangle
	if room.Dx() > room.Dy() {
		picture = ui.CutLeft(&room, room.Dx()*2/5)
	} else {
		picture = ui.CutTop(&room, min(room.Dx(), room.Dy()*3/5))
	}
	b.preview.Show(b.app, u, picture, setup.Subject{Map: s.Map})
	u.Scroll(room, func(room *image.Rectangle) {
		if verdict, color := result(u.Catalog, s); u.Compact {
			u.Text(room, verdict, ui.Body(color))
		}
		players(u, room, s)
	})
}

// players takes a line for each player off the top of room.
func players(u *ui.UI, room *image.Rectangle, s *replay.Summary) {
	style := ui.Body
	if len(s.Players) > 4 {
		style = u.Small
	}
	for seat, p := range s.PlayersAt(s.LastTick) {
		line, color := ui.CutTop(room, ui.LinePitch(style(0).Scale)-2), sprite.PlayerColor(p.Colour)
		if room.Min.Y -= ui.Gap; s.Rules.Mode.HasTeams() {
			color = sprite.TeamColor(int(s.Rules.Teams[seat]))
		}
		if s.Outcome != nil {
			score, figures := fmt.Sprint(s.Outcome.Seats[seat].Score), ui.Aligned(style(sprite.White), gfx.Right)
			u.Label(ui.CutRight(&line, u.TextWidth(score, figures)), score, figures)
		}
		u.Label(line, gfx.Shorten(playerName(u.Catalog, p, seat), line.Dx(), style(color).Scale), style(color))
	}
	room.Min.Y += ui.Gap
}

func title(u *ui.UI, r *row) string {
	s := r.summary
	switch {
	case s == nil:
		return filepath.Base(r.Path)
	case s.Rules.Stage > 0:
		return setup.ModeName(u.Catalog, s.Rules.Mode) + " · " + u.T("hud.stage", "Number", s.Rules.Stage)
	case s.Map.Name == "" || !s.Rules.Mode.HasMap():
		return setup.ModeName(u.Catalog, s.Rules.Mode)
	default:
		return setup.ModeName(u.Catalog, s.Rules.Mode) + " · " + setup.Title(u.Catalog, s.Map.Name)
	}
}

func playerName(texts *lang.Catalog, p replay.Player, seat int) string {
	return cmp.Or(p.Name, texts.T("hud.player", "Number", seat+1))
}

// result says in a few words how a recording ends.
func result(texts *lang.Catalog, s *replay.Summary) (string, sprite.Color) {
	switch o := s.Outcome; {
	case !s.Complete:
		return texts.T("replays.cut"), sprite.Steel
	case o == nil || o.Result == game.Running:
		return texts.T("replays.unfinished"), sprite.Steel
	case o.Result == game.Won:
		return texts.T("results.victory"), sprite.Green
	case o.Result == game.Lost:
		return texts.T("results.defeat"), sprite.Red
	case !slices.Contains(s.Rules.Teams, o.Winner):
		return texts.T("results.draw"), sprite.Silver
	case s.Rules.Mode.HasTeams():
		return texts.T("results.wins", "Name", texts.T([...]string{"team.blue", "team.red"}[o.Winner&1])), sprite.TeamColor(int(o.Winner))
	default:
		seat := slices.Index(s.Rules.Teams, o.Winner)
		p := s.PlayersAt(s.LastTick)[seat]
		return texts.T("results.wins", "Name", playerName(texts, p, seat)), sprite.PlayerColor(p.Colour)
	}
}

// clock writes a number of ticks as minutes and seconds.
func clock(ticks uint32) string { return setup.Clock(int(ticks / game.TicksPerSecond)) }
