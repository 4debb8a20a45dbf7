package party

import (
	"image"
	"slices"
	"strconv"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

const (
	leastCard = 3*24 + 2*ui.Gap // px: three lines
	hurry     = 5               // seconds left at which the clock turns red
)

// card is what an offer of the ballot keeps from tick to tick.
type card struct {
	ground  *maps.Map
	preview setup.Preview
	votes   int
	votedAt int // the tick of its latest vote
	chosen  bool
}

func (p *Pages) leastVoteHeight() int {
	return 2*lineHeight + len(p.party.Ballot)*(leastCard+ui.Gap) + ui.Gap
}

func (p *Pages) showVote(u *ui.UI, r image.Rectangle) {
	ballot := p.party.Ballot
	for len(p.cards) < len(ballot) {
		p.cards = append(p.cards, card{ground: ballot[len(p.cards)].Map.Unpack()})
	}
	u.Panel(r)
	room := r.Inset(ui.Gap)
	p.showVoteTitle(u, cut(&room, lineHeight))
	u.Fitted(ui.CutBottom(&room, lineHeight-ui.Gap), p.voteNote(u), ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	room.Min.Y += ui.Gap / 2
	height := (room.Dy()+ui.Gap)/max(len(ballot), 1) - ui.Gap
	u.Prefer()
	for i := range ballot {
		p.showCard(u, ui.CutTop(&room, height), i+1)
	}
}

func (p *Pages) showVoteTitle(u *ui.UI, r image.Rectangle) {
	title := u.T("party.vote")
	if p.party.Played+1 == p.party.Length {
		title = u.T("party.vote_final")
	}
	if seconds, timed := p.until(); p.party.Chosen != 0 {
		title = u.T("party.chosen", "Mode", setup.ModeName(u.Catalog, p.party.Ballot[p.party.Chosen-1].Mode))
	} else if timed {
		color := sprite.White
		if seconds <= hurry {
			color = sprite.Red
		}
		u.Label(ui.CutRight(&r, 24), strconv.Itoa(seconds), ui.Aligned(ui.Body(color), gfx.Right))
		u.Icon(ui.CutRight(&r, 16), "ui.clock", color)
	}
	u.Fitted(r, title, ui.Heading())
}

// voteNote returns the line under the cards: who is holding things up, or why the winner won.
func (p *Pages) voteNote(u *ui.UI) string {
	if chosen := p.party.Chosen; chosen != 0 {
		voters := p.voters(chosen)
		if len(voters) == 0 {
			return u.T("party.by_lot")
		}
		for other := range p.party.Ballot {
			if other+1 != chosen && len(p.voters(other+1)) == len(voters) {
				return u.T("party.tie_broken", "Name", voters[len(voters)-1].Name)
			}
		}
		return u.T("party.get_ready")
	}
	undecided := slices.DeleteFunc(p.voters(0), func(s protocol.Standing) bool {
		return s.Bot || slices.ContainsFunc(p.Client.Lobby().Players, func(q protocol.Player) bool { return q.ID == s.Player && q.Away })
	})
	switch {
	case p.Others() == 0:
		return u.T("party.your_pick")
	case slices.ContainsFunc(undecided, p.mine):
		return u.T("party.tie_rule")
	case len(undecided) == 1:
		return u.T("party.waiting_for", "Name", undecided[0].Name)
	}
	return u.T("party.waiting", "Number", len(undecided))
}

// voters returns those who have voted for an offer or, for 0, for none.
func (p *Pages) voters(offer int) []protocol.Standing {
	return slices.DeleteFunc(slices.Clone(p.party.Standings), func(s protocol.Standing) bool { return s.Vote != offer })
}

// showCard shows an offer, counted from 1, and votes for it if the player chooses it.
func (p *Pages) showCard(u *ui.UI, r image.Rectangle, number int) {
	offer, c, voters := &p.party.Ballot[number-1], &p.cards[number-1], p.voters(number)
	p.follow(c, len(voters), p.party.Chosen == number)
	name, about := setup.ModeName(u.Catalog, offer.Mode), setup.ModeAbout(u.Catalog, offer.Mode)
	if offer.Mutator != game.NoMutator {
		about = u.T("mutator_about." + offer.Mutator.String())
	}

	disabled := u.Disabled
	u.Disabled = disabled || p.Client.Me().Watching
	res := u.Control(r, name)
	if u.Disabled = false; res.Activated() {
		p.Client.Vote(number)
	}
	u.Face(r, res)
	u.Disabled = disabled

	room := r.Inset(ui.Gap)
	c.preview.Show(p.App, u, ui.CutLeft(&room, min(room.Dy(), room.Dx()/3)), setup.Subject{Map: c.ground, Mode: offer.Mode})
	title := cut(&room, 24)
	p.showVoters(u, ui.CutRight(&title, title.Dx()-gfx.Width(name, 2)-2*ui.Gap), voters, p.ticks-c.votedAt)
	u.Label(title, name, gfx.Style{Color: sprite.White, Scale: 2, Bold: true, Edge: gfx.Shadow})
	u.Fitted(cut(&room, 24), setup.Title(u.Catalog, offer.Map.Name), ui.Body(sprite.Silver))
	if offer.Mutator != game.NoMutator {
		twist := cut(&room, 24)
		u.Icon(ui.CutLeft(&twist, 18), "ui.dice", sprite.Pink)
		u.Fitted(twist, u.T("mutator."+offer.Mutator.String()), ui.Body(sprite.Pink))
	}
	if style := u.Small(sprite.Silver); u.TextHeight(about, room.Dx(), style) <= room.Dy() {
		u.Paragraph(room, about, style)
	} else {
		u.Tip(about)
	}

	switch {
	case c.chosen:
		blink := [...]sprite.Color{sprite.Green, sprite.White}[p.ticks/20%2]
		u.Paint(func(c *gfx.Canvas) { c.Border(r, 4, blink) })
	case p.party.Chosen != 0:
		u.Fill(r, sprite.Night.Alpha(0xc0))
	case slices.ContainsFunc(voters, p.mine):
		u.Paint(func(c *gfx.Canvas) { c.Border(r.Inset(2), 2, sprite.Green) })
	}
}

// follow sounds a card's new votes, and its victory.
func (p *Pages) follow(c *card, votes int, chosen bool) {
	if votes > c.votes {
		c.votedAt = p.ticks
		p.App.Sound.Play(sound.Click)
	}
	if chosen && !c.chosen {
		p.App.Sound.Play(chosenSound)
	}
	c.votes, c.chosen = votes, chosen
}

// showVoters parks the voters' tanks beside their number. They hop when another has just come.
func (p *Pages) showVoters(u *ui.UI, r image.Rectangle, voters []protocol.Standing, sinceVote int) {
	const tank, hopTicks = 22, 12
	if len(voters) == 0 {
		return
	}
	count := strconv.Itoa(len(voters))
	u.Label(ui.CutRight(&r, gfx.Width(count, 2)), count, ui.Heading())
	pitch, hop := min(tank, max(r.Dx()-tank, 0)/len(voters)), max(0, sinceVote*(hopTicks-sinceVote)/6)
	for i, s := range voters {
		showTank(u, s, image.Pt(r.Max.X-tank/2-i*pitch, middle(r).Y-hop), game.North, 1, 0)
	}
}
