package match

import (
	"image"
	"strings"

	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// This file is the leader's choice of a mode that has seats for the people in the room,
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
	return protocol.Settings{Mode: m, Difficulty: set.Difficulty, Fill: set.Fill, WholeMap: set.WholeMap}
}

// showMode steps through all the modes. One that the room rules out is shown,
// while the chooser has the focus, but not chosen.
func (pg *lobbyPage) showMode(u *ui.UI, r image.Rectangle, l *protocol.Lobby) {
	mode := l.Settings.Mode
	if pg.ruledOut != nil {
		mode = *pg.ruledOut
	}
	stepped := ui.Choose(u, r, "", &mode, game.Modes(), func(m game.Mode) string { return setup.ModeName(u.Catalog, m) })
	pg.ruledOut = nil
	switch {
	case mostSeats(l, mode) < max(people(l), 1):
		if stepped || u.Focused() {
			pg.ruledOut = &mode
		}
	case stepped && mode != l.Settings.Mode:
		pg.configure(inMode(l.Settings, mode))
	}
}

func whyRuledOut(u *ui.UI, m game.Mode, l *protocol.Lobby) string {
	if names := l.Lacking(m.Needs(people(l))); names != nil {
		return u.T("lobby.too_old", "Names", strings.Join(names, ", "), "Mode", setup.ModeName(u.Catalog, l.Settings.Mode))
	}
	return u.T("lobby.too_small", "Seats", mostSeats(l, m), "People", people(l), "Mode", setup.ModeName(u.Catalog, l.Settings.Mode))
}

// roomier returns settings with seats for those who wait, or for as many as any mode
// can take. It keeps the mode if it can, and reports false if nobody would gain a seat.
func roomier(l *protocol.Lobby) (protocol.Settings, bool) {
	set, everyone := l.Settings, people(l)+len(waiting(l))
	seated := func(m game.Mode) int { return min(mostSeats(l, m), everyone) }
	for _, m := range game.Modes() {
		if seated(m) > seated(set.Mode) {
			set = inMode(set, m)
		}
	}
	if set.Mode == l.Settings.Mode {
		set.Seats = seated(set.Mode)
	}
	return set, seated(set.Mode) > l.Settings.Seats
}

// showOffer shows the button that takes up what roomier has found.
func (pg *lobbyPage) showOffer(u *ui.UI, r image.Rectangle, l *protocol.Lobby, set protocol.Settings) {
	label := u.T("lobby.more_seats", "Seats", set.Seats)
	if set.Mode != l.Settings.Mode {
		label = u.T("lobby.larger_mode", "Mode", setup.ModeName(u.Catalog, set.Mode), "Seats", mostSeats(l, set.Mode))
	}
	if u.Primary(r, label) {
		pg.configure(set)
	}
}
