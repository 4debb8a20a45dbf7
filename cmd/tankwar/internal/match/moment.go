package match

import (
	"log/slog"

	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// momentPage is the interlude that shows what decided a match, in slow motion.
type momentPage struct {
	*session.Session

	match  *client.Match
	moment *clip.Moment // nil when there is none to show
	grace  grace
}

// open finds the moment of a match that has just ended.
func (pg *momentPage) open(m *client.Match, recorder *clip.Recorder) {
	*pg = momentPage{Session: pg.Session, match: m}
	r, err := recorder.Take()()
	if err != nil {
		slog.Warn("cannot show the deciding moment", "err", err)
		return
	}
	pg.moment = clip.NewMoment(pg.App, r)
}

// Due reports whether there is more to show, and the room has not moved on.
func (pg *momentPage) Due() bool {
	if pg.moment != nil && (pg.moment.Over() || pg.Client.Match() != pg.match || pg.Client.Lobby().Phase == protocol.Loading) {
		pg.moment = nil
	}
	return pg.moment != nil
}

// Show plays a frame. Only Back skips, since the fire key also selects.
func (pg *momentPage) Show(u *ui.UI) {
	u.Page("moment")
	pg.moment.Show(u)
	u.Hints(u.Hint(input.Back, "clip.skip"))
	firing := u.ByTouch() && pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.match.Seats)) // where the button now is
	if u.Back() && !firing {
		pg.moment = nil
	}
}
