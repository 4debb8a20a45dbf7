package render

import (
	"image"
	"slices"
	"time"

	"tankwar/assets/sprite"
	"tankwar/game"
	"tankwar/maps"
)

// Player is who sits in a seat.
type Player struct {
	Name    string
	Paint   int // the chosen colour, as an index for sprite.PlayerColor
	Bot     bool
	Away    bool // has lost the connection, and a bot drives meanwhile
	Latency time.Duration
}

// Scene is one moment of a match, and who is looking at it.
type Scene struct {
	Rules   *game.Rules
	View    *game.View
	Terrain *game.Terrain
	Biome   maps.Biome
	Players []Player // by seat; may be short
	Local   []int    // the seats played on this screen; none for a spectator, who sees everyone
}

// Player returns who sits in a seat.
func (s *Scene) Player(seat int) Player {
	if seat < len(s.Players) {
		return s.Players[seat]
	}
	return Player{Paint: seat}
}

// Paint returns the index of the colour that a seat's tank wears: its team's in
// a mode with teams, and otherwise the player's own.
func (s *Scene) Paint(seat int) int {
	if s.Rules.Mode.HasTeams() {
		return sprite.TeamPaint(int(s.Rules.TeamOf(seat)))
	}
	return int(uint(s.Player(seat).Paint) % sprite.Paints)
}

// world returns the whole map, in px.
func (s *Scene) world() image.Rectangle {
	return image.Rect(0, 0, s.Rules.Width*game.CellSize, s.Rules.Height*game.CellSize)
}

// IsSeat reports whether a slot is a player's. It takes any number.
func (s *Scene) IsSeat(slot int) bool { return slot >= 0 && slot < s.Rules.Seats() }

// IsLocal reports whether a slot is played on this screen.
func (s *Scene) IsLocal(slot int) bool { return slices.Contains(s.Local, slot) }

// friendly reports whether a slot is on the side of one of the viewers.
func (s *Scene) friendly(viewers []int, slot int) bool {
	for _, seat := range viewers {
		if s.Rules.TeamOf(seat) == s.Rules.TeamOf(slot) {
			return true
		}
	}
	return false
}

// conceals reports whether grass hides a tank from all the viewers.
func (s *Scene) conceals(viewers []int, slot int) bool {
	return len(viewers) > 0 && s.View.Conceals(s.Terrain, slot) && !s.friendly(viewers, slot)
}

// visible reports whether the viewers can see the tank in a slot, or the sparkle in which it comes.
func (s *Scene) visible(viewers []int, slot int) bool {
	life := s.View.Tanks[slot].Life
	return (life == game.Alive || life == game.Appearing) && !s.conceals(viewers, slot)
}

// frozen reports whether a freeze holds the tank in a slot.
func (s *Scene) frozen(slot int) bool {
	return s.View.Freeze != game.Off && s.Rules.TeamOf(slot) != s.View.FreezeTeam
}

// eyes returns the seats whose knowledge limits what this screen shows. Once they
// are all out it returns none, and the dead see what a spectator sees.
func (s *Scene) eyes() []int {
	if slices.ContainsFunc(s.Local, func(seat int) bool { return s.View.Tanks[seat].Life != game.Gone }) {
		return s.Local
	}
	return nil
}
