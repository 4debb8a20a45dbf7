package hud

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// offerKeys are the keys that choose each of Objective.Offers, with their pictures.
var offerKeys = [...]struct {
	key  game.Input
	icon string
}{{game.KeyLeft, "ui.left"}, {game.KeyUp, "ui.up"}, {game.KeyRight, "ui.right"}}

const offerHead = 36 // px above the cards

// Offer is a card from which a player can choose between waves.
type Offer struct {
	Item  game.Item
	Place image.Rectangle
	Key   game.Input // that chooses it
}

// Offers returns the cards that are showing, which are valid until the next call.
func (h *HUD) Offers() []Offer {
	const gap = 6
	h.offers = h.offers[:0]
	if v := h.scene.View; v == nil || v.Objective.Phase != game.RoundChoosing || v.Result != game.Running {
		return nil
	}
	items, room := h.scene.View.Objective.Offers, h.Layout.Over.Inset(gap)
	items = items[:min(len(items), len(offerKeys))]
	size := image.Pt(220+80*h.Layout.scale, 80+2*ui.LinePitch(h.Layout.scale))
	step := image.Pt(0, size.Y+gap)
	if room.Dx() > room.Dy() { // side by side, as their keys are
		size.X = min(size.X, (room.Dx()+gap)/max(len(items), 1)-gap)
		step = image.Pt(size.X+gap, 0)
	} else {
		size.X = room.Dx()
	}
	first := middle(room).Sub(size.Add(step.Mul(len(items) - 1)).Div(2)).Add(image.Pt(0, offerHead/2))
	for i, item := range items {
		h.offers = append(h.offers, Offer{item, image.Rectangle{Max: size}.Add(first).Add(step.Mul(i)), offerKeys[i].key})
	}
	return h.offers
}

func (h *HUD) drawOffers(status *Status) {
	c, offers := h.canvas, h.Offers()
	if len(offers) == 0 {
		return
	}
	all := offers[0].Place.Union(offers[len(offers)-1].Place)
	all.Min.Y -= offerHead
	c.Plate(all.Inset(-4), sprite.Ink.Alpha(0xe0))
	c.Text(h.texts.T("hud.choose"), all.Min.X+4, all.Min.Y, large(sprite.Yellow, gfx.Left))
	c.Score(h.scene.View.Objective.Clock, all.Max.X-4, all.Min.Y+7, large(sprite.White, gfx.Right))
	for i, offer := range offers {
		card, names, k := offer.Place, itemNames[offer.Item], h.Layout.scale
		c.Panel(card, sprite.Night)
		h.icon(names.icon, card.Min.X+6, card.Min.Y+6, 2, gfx.Plain)
		name := gfx.Style{Color: sprite.Yellow, Scale: 2}
		if gfx.Width(h.texts.T(names.key), 2) > card.Dx()-56 {
			name.Scale = k
		}
		c.Text(h.texts.T(names.key), card.Min.X+52, card.Min.Y+26-gfx.LineHeight*name.Scale/2, name)
		h.lines = gfx.Wrap(h.lines[:0], h.texts.T(names.aboutKey), card.Dx()-20, k)
		for row, line := range h.lines {
			c.Text(line, card.Min.X+10, card.Min.Y+46+row*ui.LinePitch(k), h.Layout.small(sprite.Silver, gfx.Left))
		}
		if !status.Touch {
			c.Plate(gfx.Rect(card.Max.X-30, card.Max.Y-30, 22, 22), sprite.Silver)
			h.icon(offerKeys[i].icon, card.Max.X-28, card.Max.Y-28, 2, sprite.Ink)
		}
		h.drawChoosers(card, i)
	}
}

// drawChoosers shows on a card the players who have picked it, and lights it if one is at this screen.
func (h *HUD) drawChoosers(card image.Rectangle, offer int) {
	const side = 20
	seats := h.scene.View.Seats
	pitch := min(side+4, (card.Dx()-side-44)/max(len(seats)-1, 1))
	x := card.Min.X + side
	for seat, state := range seats {
		if state.Choice != offer {
			continue
		}
		h.portrait(seat, x, card.Max.Y-side/2-8, 1)
		x += pitch
		if h.scene.IsLocal(seat) {
			h.canvas.Border(card, 3, h.color(seat))
		}
	}
}
