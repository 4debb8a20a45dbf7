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

const previewSide = 218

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
	upper, lower := gfx.Rect(room.Min.X, room.Min.Y+4, room.Dx(), 28), gfx.Rect(room.Min.X, room.Min.Y+31, room.Dx(), 16)
	when := r.Modified
	if s := r.summary; s != nil {
		when = s.Started.Local()
		verdict, color := result(u.Catalog, s)
		u.Label(ui.CutRight(&upper, 84), clock(s.LastTick), ui.Aligned(ui.Body(sprite.Silver), gfx.Right))
		u.Label(ui.CutRight(&lower, 260), verdict, ui.Aligned(ui.Small(color), gfx.Right))
	}
	u.Label(upper, title(u, r), ui.Body(sprite.White))
	u.Label(lower, when.Format("2006-01-02  15:04"), ui.Small(sprite.Steel))
}

// details shows the map and the players of the selected replay.
func (b *browser) details(u *ui.UI, r *row, room image.Rectangle) {
	u.Label(ui.CutBottom(&room, 16), fmt.Sprintf("%s  %d KB", filepath.Base(r.Path), (r.Size+999)/1000), ui.Small(sprite.Steel))
	if r.err != nil {
		u.Paragraph(room, transfer.Explain(b.app, r.err), ui.Body(sprite.Silver))
	}
	s := r.summary
	if s == nil {
		return
	}
	b.preview.Show(b.app, u, ui.CutTop(&room, previewSide), setup.Subject{Map: s.Map})
	style, pitch := ui.Body, 26
	if len(s.Players) > 4 {
		style, pitch = ui.Small, 14
	}
	const rows = 8
	for seat, p := range s.PlayersAt(s.LastTick) {
		column := ui.Column(room, seat/rows, (len(s.Players)+rows-1)/rows)
		line, color := gfx.Rect(column.Min.X, column.Min.Y+seat%rows*pitch, column.Dx(), pitch), sprite.PlayerColor(p.Colour)
		if s.Rules.Mode.HasTeams() {
			color = sprite.TeamColor(int(s.Rules.Teams[seat]))
		}
		if s.Outcome != nil {
			score, figures := fmt.Sprint(s.Outcome.Seats[seat].Score), ui.Aligned(style(sprite.White), gfx.Right)
			u.Label(ui.CutRight(&line, gfx.Width(score, figures.Scale)), score, figures)
		}
		u.Label(line, playerName(u.Catalog, p, seat), style(color))
	}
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
