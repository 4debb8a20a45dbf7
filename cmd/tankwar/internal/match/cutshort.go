package match

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// lastResultsPage shows how a match stood when its host left with nobody to take over.
type lastResultsPage struct {
	*session.Session
	*ending

	ticks int
	grace grace
}

// hostLeft lists the ends of a connection after which the results stay up.
var hostLeft = []protocol.Code{protocol.HostClosed, protocol.HostGone, protocol.HostMoved, protocol.NoAnswer}

// keepLastResults reports whether the match has results, and no host to go on from them.
func (s *screen) keepLastResults() bool {
	m, err := s.Client.Match(), s.Client.Err()
	if s.last == nil && s.battle != nil && s.battle.Match == m && m.Result != nil &&
		(m.Result.CutShort() || err != nil && slices.Contains(hostLeft, err.Code)) {
		s.last = &lastResultsPage{Session: s.Session, ending: newEnding(m, s.fall)}
		s.App.Sound.Music(sound.Title)
	}
	return s.last != nil
}

// showLastResults ends with the offer of another try, if that may help.
func (s *screen) showLastResults(u *ui.UI) {
	switch err := s.Client.Err(); {
	case !s.last.show(u):
	case err != nil && slices.Contains(passing, err.Code):
		s.connecting.ended(u)
	default:
		s.App.Pop()
	}
}

// show reports whether the player has seen enough.
func (pg *lastResultsPage) show(u *ui.UI) (done bool) {
	u.Page("last_results")
	pg.ticks++
	headline, color := u.T("standby.cut_short"), sprite.Silver
	if !pg.Result.CutShort() {
		headline, color = pg.headline(u)
	}
	dead := pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.Seats))
	u.Fill(u.Screen, sprite.Ink.Alpha(0x98))
	u.Sheet(resultsWidth, func(room *image.Rectangle) {
		u.Fitted(ui.CutTop(room, headlineHeight), gfx.Shorten(headline, room.Dx(), 2), gfx.Style{Color: color, Scale: 4, Bold: true, Edge: gfx.Shadow, Align: gfx.Centre})
		if err := pg.Client.Err(); err != nil {
			u.Text(room, Explain(u.Catalog, err, ""), ui.Aligned(ui.Body(sprite.Orange), gfx.Centre))
		}
		newStandings(u, pg.ending, nil, pg.ticks, room.Dx()).show(u, room)
		if party := pg.Client.Party(); party != nil && party.Played > 0 {
			u.Text(room, u.T("standby.party", "Standings", partyPoints(party)), ui.Body(sprite.Silver))
		}
		u.Disabled = dead
		done = u.Primary(ui.Centred(u.Row(room), min(232, room.Dx()), u.RowHeight), u.T("menu.ok"))
		u.Disabled = false
	})
	u.Hints(u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "match.leave"))
	return done || !dead && u.Back()
}

func partyPoints(party *protocol.Party) string {
	var points []string
	for _, s := range party.Standings {
		points = append(points, fmt.Sprint(s.Name, " ", s.Points))
	}
	return strings.Join(points, " · ")
}
