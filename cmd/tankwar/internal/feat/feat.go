// Package feat gives the feats of a party their emblems and their words.
package feat

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// Awards lists the feats for which a party gives an award.
var Awards = []protocol.Feat{
	protocol.MostKills, protocol.MostWins, protocol.BestAim, protocol.BestStreak, protocol.MostRevenges,
	protocol.BestClimb, protocol.FewestDeaths, protocol.MostDeaths, protocol.MostMisses, protocol.FewestKills,
}

var emblems = map[protocol.Feat]string{
	protocol.TeamBest:     "emoji.star",
	protocol.MostKills:    "emoji.boom",
	protocol.MostWins:     "emoji.trophy",
	protocol.BestAim:      "emoji.target",
	protocol.BestStreak:   "emoji.fire",
	protocol.MostRevenges: "emoji.devil",
	protocol.BestClimb:    "emoji.rocket",
	protocol.FewestDeaths: "emoji.ghost",
	protocol.MostDeaths:   "emoji.skull",
	protocol.MostMisses:   "emoji.dizzy",
	protocol.FewestKills:  "emoji.blush",
}

// HasEmblem reports whether a feat is one to show off. A mere place is not, nor a feat of a later release.
func HasEmblem(f protocol.Feat) bool { return emblems[f] != "" }

// ShowEmblem draws the emblem of a feat that has one, as large as fits in r. A tint of gfx.Plain leaves its colours.
func ShowEmblem(u *ui.UI, r image.Rectangle, f protocol.Feat, tint sprite.Color) {
	u.Paint(func(c *gfx.Canvas) {
		src := c.Sheet().Frame(emblems[f], 0)
		scale := max(1, min(r.Dx()/src.Dx(), r.Dy()/src.Dy()))
		c.Stretch(src, ui.Centred(r, scale*src.Dx(), scale*src.Dy()), tint)
	})
}

// Title returns what the holder of a feat that has an emblem is called.
func Title(texts *lang.Catalog, f protocol.Feat) string { return texts.T("feat." + string(f)) }

// About returns what it takes to get one of the Awards.
func About(texts *lang.Catalog, f protocol.Feat) string { return texts.T("feat_about." + string(f)) }

// Citation returns what the winner of one of the Awards did.
func Citation(texts *lang.Catalog, a protocol.Award) string {
	return texts.T("feat_citation."+string(a.For), "Count", a.Figure)
}
