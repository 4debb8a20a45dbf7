package story

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// The measures of the kit and the cards, in px.
const (
	itemSide  = 44
	voterSide = 24
	cardWidth = 220 // the least, at scale 1
)

// myVote returns the offer that this machine's players have chosen, from 1, or 0.
func (pg *briefingPage) myVote() int { return pg.run.Votes[pg.Client.Me().ID] }

// showUpgrades takes off room the run's kit, and the cards from which the players choose an addition to it.
func (pg *briefingPage) showUpgrades(u *ui.UI, room *image.Rectangle) {
	run := pg.run
	if len(run.Offers)+len(run.Kit) == 0 {
		return
	}
	u.Fill(ui.CutTop(room, 2), sprite.Slate)
	row, title := ui.CutTop(room, itemSide), u.T("briefing.kit")
	if len(run.Offers) > 0 {
		title = u.T("briefing.choose")
	}
	if u.Narrow {
		u.Fitted(row, title, ui.Heading())
		row = ui.CutTop(room, itemSide)
	}
	kit := ui.CutRight(&row, protocol.KitSize*(itemSide+2))
	if !u.Narrow {
		u.Fitted(row, title, ui.Heading())
	}
	pg.showKit(u, kit, pg.showCards(u, room))
}

// showKit shows the kit as it will be with an upgrade, which may be "": in a free place, or over what it displaces.
func (pg *briefingPage) showKit(u *ui.UI, r image.Rectangle, joining protocol.Upgrade) {
	kit, place := pg.run.Kit, -1
	if joining != "" {
		if place = pg.run.Displaced(joining); place < 0 {
			place = len(kit)
		}
	}
	for i := range protocol.KitSize {
		bay := gfx.Rect(r.Min.X+i*(itemSide+2), r.Min.Y, itemSide, itemSide)
		u.Well(bay)
		switch {
		case i == place:
			u.Icon(bay, "item."+string(joining), gfx.Plain)
			u.Paint(func(c *gfx.Canvas) { c.Border(bay, 2, sprite.Yellow) })
		case i < len(kit):
			u.Icon(bay, "item."+string(kit[i]), gfx.Plain)
		}
	}
}

// about says what an upgrade does in a campaign, and what it would displace.
func (pg *briefingPage) about(u *ui.UI, upgrade protocol.Upgrade) string {
	about := u.T("upgrade.weapon", "About", u.Or("", "item_about."+string(upgrade)))
	about = u.Or(about, "upgrade."+string(upgrade))
	switch i := pg.run.Displaced(upgrade); {
	case i >= 0 && pg.run.Kit[i] == upgrade:
		return u.T("briefing.keeps")
	case i >= 0:
		return about + "\n" + u.T("briefing.displaces", "Item", hud.ItemName(u.Catalog, pg.run.Kit[i].Item()))
	}
	return about
}

// showCards shows the offers, and returns the one that has the focus or else the most votes.
func (pg *briefingPage) showCards(u *ui.UI, room *image.Rectangle) (foremost protocol.Upgrade) {
	offers := pg.run.Offers
	if len(offers) == 0 {
		return ""
	}
	least, width := cardWidth*(u.MinScale+1)/2, ui.Column(*room, 0, len(offers)).Dx()
	if width < least {
		least, width = room.Dx(), room.Dx()
	}
	height := 0
	for _, offer := range offers {
		height = max(height, u.TextHeight(pg.about(u, offer), width-2*ui.Gap, u.Small(0)))
	}
	foremost = offers[pg.run.Leading()-1]
	for i, card := range ui.Grid(room, len(offers), least, itemSide+height+2*ui.Gap) {
		if pg.showCard(u, card, i+1) {
			foremost = offers[i]
		}
	}
	return foremost
}

// showCard shows an offer, counted from 1, with the tanks of those who have chosen it. It reports whether it has the focus.
func (pg *briefingPage) showCard(u *ui.UI, card image.Rectangle, offer int) (focused bool) {
	upgrade := pg.run.Offers[offer-1]
	name := hud.ItemName(u.Catalog, upgrade.Item())
	if u.Disabled = pg.Client.Me().Watching; pg.toCards && offer == len(pg.run.Offers) { // which brings all of them into view
		u.Grab()
	}
	res := u.Control(card, name)
	u.Face(card, res)
	u.Disabled = false
	if pg.myVote() == offer && !res.Focused {
		u.Paint(func(c *gfx.Canvas) { c.Border(card, 2, sprite.Green) })
	}
	room := card.Inset(ui.Gap)
	head := gfx.Rect(room.Min.X, room.Min.Y, room.Dx(), itemSide)
	room.Min.Y += itemSide
	u.Icon(ui.CutLeft(&head, itemSide), "item."+string(upgrade), gfx.Plain)
	u.Fitted(head, name, ui.Body(sprite.Yellow))
	u.Paragraph(room, pg.about(u, upgrade), u.Small(sprite.Silver))
	voter := gfx.Rect(card.Max.X-voterSide-ui.Gap, card.Min.Y-voterSide/3, voterSide, voterSide)
	for _, p := range pg.Client.Lobby().Players {
		if pg.run.Votes[p.ID] == offer {
			session.ShowTank(u, voter, int(p.Colour), 0)
			voter = voter.Sub(image.Pt(voterSide, 0))
		}
	}
	if res.Activated() {
		u.Sound(ui.Clicked)
		pg.Client.Vote(offer)
		pg.chose = true
	}
	return res.Focused
}
