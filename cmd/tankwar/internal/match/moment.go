package match

import (
	"log/slog"

	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// momentPage is the interlude that shows what decided a match, in slow motion.
type momentPage struct {
	*session.Session

	battle *battlePage
	moment *clip.Moment // nil when there is none to show
	grace  grace
}

// open finds the moment of a match that has just ended.
func (pg *momentPage) open(battle *battlePage) {
	*pg = momentPage{Session: pg.Session, battle: battle}
	r, err := battle.recorder.Take()()
	if err != nil {
		slog.Warn("cannot show the deciding moment", "err", err)
		return
	}
	pg.moment = clip.NewMoment(pg.App, r)
}

// Due reports whether there is more to show, and the room has not moved on.
func (pg *momentPage) Due() bool {
	if pg.moment != nil && (pg.moment.Over() || pg.Client.Match() != pg.battle.Match || pg.Client.Lobby().Phase == protocol.Loading) {
		pg.moment = nil
	}
	return pg.moment != nil
}

// Show plays a frame. Only Back skips, since the fire key also selects.
func (pg *momentPage) Show(u *ui.UI) {
	u.Page("moment")
	pg.moment.Show(u)
	bindings := &pg.App.Settings.Value.Bindings
	u.Hints(u.Hint(input.Back, "clip.skip"), ui.Hint{Key: bindings.Label(input.GIF, u.In.Device), Text: u.T("clip.save"), Action: input.Extra})
	firing := u.ByTouch() && pg.grace.holds(u, bindings, len(pg.battle.Seats)) // where the buttons now are
	if (u.In.Gave(bindings, input.GIF) || u.In.Take(input.Extra)) && !firing {
		pg.battle.saveGIF()
	}
	if u.Back() && !firing {
		pg.moment = nil
	}
}
