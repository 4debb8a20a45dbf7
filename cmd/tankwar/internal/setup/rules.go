package setup

import (
	"image"
	"strconv"

	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// MutatorName returns a mutator's name in the player's language.
func MutatorName(texts *lang.Catalog, m game.Mutator) string { return texts.T("mutator." + m.String()) }

// Arsenal takes the arsenal's switch off room, if the mode has power-ups. armed is what the
// match has as things stand. It reports whether it changed s.
func Arsenal(u *ui.UI, room *image.Rectangle, s *protocol.Settings, armed bool) bool {
	if s.Party == 0 && len(s.Mode.Items()) == 0 {
		return false
	}
	changed := u.Toggle(u.Row(room), u.T("rules.arsenal"), &armed)
	u.Tip(u.T("rules.arsenal_tip"))
	if changed {
		s.Arsenal = protocol.Switched(armed)
	}
	return changed
}

// Mutator takes the chooser of mutators off room, if the match can have one. It reports whether it changed s.
func Mutator(u *ui.UI, room *image.Rectangle, s *protocol.Settings) bool {
	if s.Party > 0 || s.Mode.Strafes() {
		return false
	}
	changed := ui.Choose(u, u.Row(room), u.T("rules.mutator"), &s.Mutator, game.Mutators(),
		func(m game.Mutator) string { return MutatorName(u.Catalog, m) })
	u.Tip(u.T("mutator_about." + s.Mutator.String()))
	return changed
}

// PartyLength shows a chooser of how many matches a party has, and reports whether it changed *matches.
func PartyLength(u *ui.UI, r image.Rectangle, matches *int) bool {
	return ui.Choose(u, r, u.T("rules.matches"), matches, including(*matches, 3, protocol.UsualParty, 10), strconv.Itoa)
}
