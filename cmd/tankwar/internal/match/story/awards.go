package story

import (
	"image"

	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/worldmap"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// awardTicks is the time from one medal to the next.
const awardTicks = 24

// Awards hands out, one by one, the medals that a match has won.
type Awards struct {
	won, given game.Medals
	earlier    game.Medals // that the run had won on this stage, and this match has not
	terms      protocol.Briefing
	due        int // the tick of the next medal
}

// NewAwards returns those of a match that has its result.
func NewAwards(m *client.Match) *Awards {
	a := &Awards{won: m.Result.Outcome.Medals}
	if story := m.Rules.Story; story != nil {
		a.terms = protocol.Briefing{Par: story.Par, Feat: story.Feat}
	}
	if run := m.Result.Run; run != nil {
		a.earlier = run.MedalsOf(m.Rules.Stage) &^ a.won
	}
	return a
}

// Show takes the stage's medals off room, unless the match has won none.
func (a *Awards) Show(u *ui.UI, room *image.Rectangle, player *sound.Player) {
	if a.won == 0 {
		return
	}
	if a.due == 0 {
		a.due = u.Tick() + awardTicks
	}
	for _, medal := range worldmap.Medals() {
		if (a.won&^a.given)&medal != 0 && u.Tick() >= a.due {
			a.given, a.due = a.given|medal, u.Tick()+awardTicks
			player.Play(sound.Medal)
		}
	}
	campaign.Medals{Briefing: &a.terms, Held: a.given | a.earlier, Shining: a.given}.Show(u, room)
}
