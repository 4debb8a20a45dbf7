package career

import (
	"slices"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// Keeper adds a client's matches and parties to the record. The zero value is ready for use.
type Keeper struct {
	playing *client.Match // seen before its end, and not yet added
}

// Watch adds the client's match once it has ended, and with it the party that it ends.
// Call it on every tick. A match that had ended before the player came does not count.
func (k *Keeper) Watch(a *app.App, c *client.Client) {
	m := c.Match()
	if m == nil || m.Result == nil {
		k.playing = m
		return
	}
	if k.playing != m {
		return
	}
	k.playing = nil
	me, outcome := c.Me().ID, m.Result.Outcome
	seat := slices.IndexFunc(m.Roster, func(p protocol.Player) bool { return p.ID == me })
	if seat < 0 {
		return
	}
	mode, party, path := m.Rules.Mode, c.Party(), pathIn(a)
	won := outcome.Result == game.Won || outcome.Result == game.Finished && outcome.Winner == m.Rules.TeamOf(seat)
	app.Go(a, func() (struct{}, error) {
		return struct{}{}, update(path, func(c *career) {
			if c.addMatch(mode, outcome.Seats[seat], won); party != nil && party.Over() {
				c.addParty(party, me)
			}
		})
	}, func(_ struct{}, err error) {
		if err != nil {
			a.Toast(a.Lang.T("app.file_unsaved", "File", fileName, "Cause", a.Lang.Explain(err)))
		}
	})
}
