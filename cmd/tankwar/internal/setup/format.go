package setup

import (
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/game"
	"tankwar/net/protocol"
)

// PartyMode is the mode whose numbers of players and bots hold for a party.
const PartyMode = game.Deathmatch

// Format is something to play: single matches of one mode, or a party of several.
type Format struct {
	Mode  game.Mode // PartyMode in a party
	Party bool
}

// Party is the format of a party.
var Party = Format{PartyMode, true}

// Formats lists the modes, and then the party.
func Formats() (all []Format) {
	for _, mode := range game.Modes() {
		all = append(all, Format{Mode: mode})
	}
	return append(all, Party)
}

// FormatOf returns what a room with those settings plays.
func FormatOf(s protocol.Settings) Format {
	if s.Party > 0 {
		return Party
	}
	return Format{Mode: s.Mode}
}

// Name returns what the format is called in the player's language.
func (f Format) Name(texts *lang.Catalog) string {
	if f.Party {
		return texts.T("rules.party")
	}
	return ModeName(texts, f.Mode)
}

// About describes the format in a sentence or two.
func (f Format) About(texts *lang.Catalog) string {
	if f.Party {
		return texts.T("rules.party_about")
	}
	return ModeAbout(texts, f.Mode)
}
