package campaign

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/worldmap"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/net/protocol"
)

const (
	medalSide  = 40  // px for the picture
	medalWidth = 150 // the least for its words, at scale 1
)

// OnOffer returns the medals that a stage has.
func OnOffer(b *protocol.Briefing) game.Medals {
	medals := game.ClearMedal
	if b.Par > 0 {
		medals |= game.ParMedal
	}
	if b.Feat != (script.Feat{}) {
		medals |= game.FeatMedal
	}
	return medals
}

// Medals is a stage's medals as a widget: what each asks for, and whether it has been won.
type Medals struct {
	Briefing *protocol.Briefing
	Held     game.Medals
	Shining  game.Medals // of those, the ones that were won just now
}

// words returns a medal's name, and what it asks for.
func (m Medals) words(u *ui.UI, medal game.Medals) (name, terms string) {
	switch medal {
	case game.ParMedal:
		return u.T("medal.par"), u.T("medal.par_terms", "Time", setup.Clock(m.Briefing.Par))
	case game.FeatMedal:
		return u.T("medal.feat"), hud.FeatText(u.Catalog, m.Briefing.Feat)
	}
	return u.T("medal.clear"), u.T("medal.clear_terms")
}

// places takes a place for each of the stage's medals off room: side by side, or else one under another.
func (m Medals) places(u *ui.UI, room *image.Rectangle) map[game.Medals]image.Rectangle {
	all, places := worldmap.Medals(), map[game.Medals]image.Rectangle{}
	across := ui.Column(*room, 0, len(all)).Dx() >= medalSide+medalWidth*(u.MinScale+1)/2
	bottom := room.Min.Y
	for i, medal := range all {
		if OnOffer(m.Briefing)&medal == 0 {
			continue
		}
		place := *room
		if across {
			place = ui.Column(place, i, len(all))
		} else {
			place.Min.Y = bottom
		}
		_, terms := m.words(u, medal)
		height := m.nameHeight(u) + u.TextHeight(terms, place.Dx()-medalSide-ui.Gap, u.Small(0))
		place.Max.Y = place.Min.Y + max(height+ui.Gap/2, medalSide)
		places[medal], bottom = place, max(bottom, place.Max.Y)
	}
	room.Min.Y = bottom + ui.Gap
	return places
}

// nameHeight is 0 on a small screen, where there is room only for the terms.
func (m Medals) nameHeight(u *ui.UI) int {
	if u.MinScale > 1 {
		return 0
	}
	return ui.LinePitch(2) - 4
}

// Height returns what Show takes off a room of that width, without the gap after it.
func (m Medals) Height(u *ui.UI, width int) int {
	room := image.Rect(0, 0, width, 0)
	m.places(u, &room)
	return room.Min.Y - ui.Gap
}

// Show takes the medals off the top of room.
func (m Medals) Show(u *ui.UI, room *image.Rectangle) {
	places := m.places(u, room)
	for _, medal := range worldmap.Medals() {
		place, offered := places[medal]
		if !offered {
			continue
		}
		held, shining := m.Held&medal != 0, m.Shining&medal != 0
		showMedal(u, ui.CutLeft(&place, medalSide), medal, held, shining)
		bright, dim := sprite.Steel, sprite.Silver
		if held {
			bright, dim = sprite.Yellow, sprite.White
		}
		name, terms := m.words(u, medal)
		height := m.nameHeight(u) + u.TextHeight(terms, place.Dx(), u.Small(dim))
		place = ui.Centred(place, place.Dx(), height)
		if m.nameHeight(u) > 0 {
			u.Fitted(gfx.Rect(place.Min.X, place.Min.Y, place.Dx(), m.nameHeight(u)), name, ui.Body(bright))
			place.Min.Y += m.nameHeight(u)
		}
		u.Paragraph(place, terms, u.Small(dim))
	}
}

// showMedal draws a medal in the middle of r, or the hollow that waits for it.
func showMedal(u *ui.UI, r image.Rectangle, medal game.Medals, held, shining bool) {
	tint, tick := gfx.Plain, u.Tick()
	if !held {
		tint = sprite.Iron.Alpha(0xa0)
	}
	u.Icon(r, worldmap.MedalSprite(medal), tint)
	if shining {
		u.Paint(func(c *gfx.Canvas) {
			const frameTicks = 10
			frames := c.Sheet().Frames("twinkle")
			for i, corner := range [...]image.Point{{r.Min.X, r.Min.Y + r.Dy()/2 - 12}, {r.Max.X - 12, r.Min.Y + r.Dy()/2 + 4}} {
				c.Frame(frames.At(tick/frameTicks+i*2), corner.X, corner.Y, 2, gfx.Plain)
			}
		})
	}
}
