package match

import (
	"image"
	"slices"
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

// formats lists all that the room's host can run, with the party first.
func formats(l *protocol.Lobby) []setup.Format {
	modes := slices.DeleteFunc(setup.Formats(), func(f setup.Format) bool { return f.Party })
	if game.Party.Without(l.Supports) != "" {
		return modes
	}
	return slices.Insert(modes, 0, setup.Party)
}

// whyNot returns what keeps the room from playing f, or "" if nothing does.
func whyNot(u *ui.UI, l *protocol.Lobby, f setup.Format) string {
	stays, needs := setup.FormatOf(l.Settings).Name(u.Catalog), game.Party
	if !f.Party {
		needs = f.Mode.Needs(people(l))
	}
	if names := l.Lacking(needs); names != nil {
		return u.T("lobby.too_old", "Names", strings.Join(names, ", "), "Mode", stays)
	}
	if seats := mostSeats(l, f.Mode); !f.Party && seats < people(l) {
		return u.T("lobby.too_small", "Seats", seats, "People", people(l), "Mode", stays)
	}
	return ""
}

// showFormat steps through all the formats. One that the room rules out is shown,
// while the chooser has the focus, but not chosen.
func (pg *settingsPanel) showFormat(u *ui.UI, r image.Rectangle, l *protocol.Lobby) {
	f := setup.FormatOf(l.Settings)
	if pg.ruledOut != nil {
		f = *pg.ruledOut
	}
	stepped := ui.Choose(u, r, "", &f, formats(l), func(f setup.Format) string { return f.Name(u.Catalog) })
	pg.ruledOut = nil
	switch {
	case whyNot(u, l, f) != "":
		if stepped || u.Focused() {
			pg.ruledOut = &f
		}
	case !stepped || f == setup.FormatOf(l.Settings):
	case f.Party:
		set := inMode(l.Settings, l.Settings.Mode)
		set.Party = protocol.UsualParty
		pg.configure(set)
	default:
		pg.configure(inMode(l.Settings, f.Mode))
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
