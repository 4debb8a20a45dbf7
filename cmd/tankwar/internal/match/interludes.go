package match

import (
	"tankwar/cmd/tankwar/internal/match/party"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/match/story"
	"tankwar/cmd/tankwar/internal/ui"
)

// interludes lists the pages that can stand between matches. The first that is due is shown.
func interludes(s *session.Session, moment *momentPage, campaign *story.Pages) []session.Interlude {
	newGrace := func() party.Grace {
		var g grace
		return func(u *ui.UI, players int) bool { return g.holds(u, &s.App.Settings.Value.Bindings, players) }
	}
	return []session.Interlude{moment, campaign, party.New(s, newGrace)}
}
