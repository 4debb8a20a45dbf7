package session

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// honour is a distinction for the one seat that has the highest figure in a match.
type honour struct {
	key, icon string
	least     int // figure that earns it
	figure    func(game.Tally) int
}

var honours = [...]honour{
	{"honour.accuracy", "ui.shell", 1, accuracy},
	{"honour.streak", "ui.star", 2, func(t game.Tally) int { return t.Streak }},
	{"honour.revenge", "ui.undo", 1, func(t game.Tally) int { return t.Revenges }},
}

// accuracy returns the percentage of a seat's shots that hit, or 0 if they are too few to tell.
func accuracy(t game.Tally) int {
	const fewestShots = 5
	if t.Shots < fewestShots {
		return 0
	}
	return 100 * t.Hits / t.Shots
}

// winner returns the seat that has earned the honour, or game.NoSlot. Of equals, it is the one with the higher score.
func (h honour) winner(seats []game.Tally) int {
	best := game.NoSlot
	for seat, t := range seats {
		if n := h.figure(t); n >= h.least && (best == game.NoSlot || n > h.figure(seats[best]) || n == h.figure(seats[best]) && t.Score > seats[best].Score) {
			best = seat
		}
	}
	return best
}

// ShowHonours takes off room a card for each honour that somebody has earned.
func ShowHonours(u *ui.UI, room *image.Rectangle, mode game.Mode, outcome *game.Outcome, roster []protocol.Player) {
	seats := outcome.Seats[:min(len(outcome.Seats), len(roster))]
	var earned []honour
	for _, h := range honours {
		if h.winner(seats) != game.NoSlot {
			earned = append(earned, h)
		}
	}
	pitch := ui.LinePitch(u.MinScale)
	for i, card := range ui.Grid(room, len(earned), 44+150*u.MinScale, pitch+ui.LinePitch(2)+ui.Gap) {
		h := earned[i]
		seat := h.winner(seats)
		u.Well(card)
		card = card.Inset(ui.Gap / 2)
		u.Icon(ui.CutLeft(&card, 28), h.icon, sprite.Yellow)
		u.Label(gfx.Rect(card.Min.X, card.Min.Y, card.Dx(), pitch), u.T(h.key, "Figure", h.figure(seats[seat])), u.Small(sprite.Yellow))
		card.Min.Y += pitch
		ShowName(u, card, mode, roster[seat])
	}
}
