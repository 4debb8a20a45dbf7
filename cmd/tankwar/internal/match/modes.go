package match

import (
	"image"
	"strings"

	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// This file is the leader's choice of a mode, or a party, that has seats for the people in the room,
// and that all their games can play.

// people counts those who have a seat and are not bots.
func people(l *protocol.Lobby) int {
	return len(namesOf(l, func(p protocol.Player) bool { return !p.Bot && !p.Watching }))
}

// waiting names those who watch only for want of a seat.
func waiting(l *protocol.Lobby) []string {
	return namesOf(l, func(p protocol.Player) bool { return p.Waiting })
}

func namesOf(l *protocol.Lobby, test func(protocol.Player) bool) (names []string) {
	for _, p := range l.Players {
		if test(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

// mostSeats returns how many seats the mode can have in this room: none, if someone cannot play it.
func mostSeats(l *protocol.Lobby, m game.Mode) int {
	_, _, most := m.Seats()
	for most > 0 && l.Lacking(m.Needs(most)) != nil {
		most--
	}
	return most
}

// inMode returns the settings for another mode: only those that mean the same in all.
func inMode(set protocol.Settings, m game.Mode) protocol.Settings {
	next := protocol.Settings{Mode: m, Difficulty: set.Difficulty, Fill: set.Fill, WholeMap: set.WholeMap, Arsenal: set.Arsenal}
	if set.Party == 0 && !m.Strafes() { // a party's mutator is the host's choice
		next.Mutator = set.Mutator
	}
	return next
}

// format is what a room plays: a party, or single matches of one mode.
type format struct {
	party bool
	mode  game.Mode // 0 in a party
}

func formatOf(set protocol.Settings) format {
	if set.Party > 0 {
		return format{party: true}
	}
	return format{mode: set.Mode}
}

// formats lists all that the room's host can run.
func formats(l *protocol.Lobby) (all []format) {
	if game.Party.Without(l.Supports) == "" {
		all = append(all, format{party: true})
	}
	for _, m := range game.Modes() {
		all = append(all, format{mode: m})
	}
	return all
}

func (f format) name(u *ui.UI) string {
	if f.party {
		return u.T("rules.party")
	}
	return setup.ModeName(u.Catalog, f.mode)
}

func (f format) about(u *ui.UI) string {
	if f.party {
		return u.T("rules.party_about")
	}
	return setup.ModeAbout(u.Catalog, f.mode)
}

// whyNot returns what keeps the room from playing f, or "" if nothing does.
func (f format) whyNot(u *ui.UI, l *protocol.Lobby) string {
	stays, needs := formatOf(l.Settings).name(u), game.Party
	if !f.party {
		needs = f.mode.Needs(people(l))
	}
	if names := l.Lacking(needs); names != nil {
		return u.T("lobby.too_old", "Names", strings.Join(names, ", "), "Mode", stays)
	}
	if seats := mostSeats(l, f.mode); !f.party && seats < people(l) {
		return u.T("lobby.too_small", "Seats", seats, "People", people(l), "Mode", stays)
	}
	return ""
}

// showFormat steps through all the formats. One that the room rules out is shown,
// while the chooser has the focus, but not chosen.
func (pg *settingsPanel) showFormat(u *ui.UI, r image.Rectangle, l *protocol.Lobby) {
	f := formatOf(l.Settings)
	if pg.ruledOut != nil {
		f = *pg.ruledOut
	}
	stepped := ui.Choose(u, r, "", &f, formats(l), func(f format) string { return f.name(u) })
	pg.ruledOut = nil
	switch {
	case f.whyNot(u, l) != "":
		if stepped || u.Focused() {
			pg.ruledOut = &f
		}
	case !stepped || f == formatOf(l.Settings):
	case f.party:
		set := inMode(l.Settings, l.Settings.Mode)
		set.Party = protocol.UsualParty
		pg.configure(set)
	default:
		pg.configure(inMode(l.Settings, f.mode))
	}
}

// roomier returns settings with seats for those who wait, or for as many as any mode
// can take. It keeps the mode if it can, and reports false if nobody would gain a seat.
func roomier(l *protocol.Lobby) (protocol.Settings, bool) {
	set, everyone := l.Settings, people(l)+len(waiting(l))
	seated := func(m game.Mode) int { return min(mostSeats(l, m), everyone) }
	for _, m := range game.Modes() {
		if seated(m) > seated(set.Mode) && set.Party == 0 {
			set = inMode(set, m)
		}
	}
	if set.Mode == l.Settings.Mode {
		set.Seats = seated(set.Mode)
	}
	return set, seated(set.Mode) > l.Settings.Seats
}

// showOffer shows the button that takes up what roomier has found.
func (pg *settingsPanel) showOffer(u *ui.UI, r image.Rectangle, l *protocol.Lobby, set protocol.Settings) {
	label := u.T("lobby.more_seats", "Seats", set.Seats)
	if set.Mode != l.Settings.Mode {
		label = u.T("lobby.larger_mode", "Mode", setup.ModeName(u.Catalog, set.Mode), "Seats", mostSeats(l, set.Mode))
	}
	if u.Primary(r, label) {
		pg.configure(set)
	}
}
