package game

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"tankwar/game/script"
	"tankwar/maps"
)

const (
	maxPosts  = 12
	maxAllies = 4

	crowdSeats = 2  // the players whom a script's crowd line is meant for
	unitRoom   = 10 // enemy slots that are kept for units with lines of their own, such as a boss and its parts
)

// Story is what a stage says of itself. A client that does not know it can still play the stage.
type Story struct {
	Title    script.Text `json:"title,omitzero"`
	Briefing script.Text `json:"briefing,omitzero"`
	Par      int         `json:"par,omitempty"` // seconds of play; 0 for none
	Feat     script.Feat `json:"feat,omitzero"`
}

// hasGoals reports whether a script, which may be nil, needs the feature Goals.
func hasGoals(s *script.Script) bool {
	return s != nil && (s.Header().Crowd > 0 || s.Header().Practice || slices.ContainsFunc(s.Stage(), func(l script.Line) bool {
		if l.Action == script.Checkpoint {
			return l.Place != script.Place{} // a bare one shows nothing, so the first release can play past it
		}
		return l.Action >= script.Until || l.Role != script.Plain
	}))
}

// goalNeeds returns what a program must know for the goals of a script, which may be nil.
func goalNeeds(s *script.Script) Features {
	if !hasGoals(s) {
		return ""
	}
	return Goals.With(mapNeeds(&maps.Map{Cells: cellsLaid(s)}))
}

// cellsLaid returns the cell of each of a script's set lines.
func cellsLaid(s *script.Script) (cells []maps.Cell) {
	for _, l := range s.Stage() {
		if l.Action == script.Set {
			cells = append(cells, l.Cell)
		}
	}
	return cells
}

// dropsGear reports whether a script, which may be nil, leaves a weapon or a perk on the map.
func dropsGear(s *script.Script) bool {
	return s != nil && slices.ContainsFunc(s.Stage(), func(l script.Line) bool {
		return l.Action == script.Drop && itemNames.value(l.Item).needsGear()
	})
}

// completeStage adds to the rules what the script's header and its goals ask for.
// The rules must still have all the enemy slots that a match can have.
func (s *Setup) completeStage(r *Rules) error {
	if err := s.Script.Check(s.Map, itemNames[1:]); err != nil {
		return err
	}
	h := s.Script.Header()
	if story := (Story{h.Title, h.Briefing, h.Par, h.Feat}); story != (Story{}) {
		r.Story = &story
	}
	if r.Goals = hasGoals(s.Script); !r.Goals {
		return nil
	}
	r.Texts = s.Script.Texts()
	if laid := cellsLaid(s.Script); laid != nil {
		r.LastCell = max(r.LastCell, maps.Base, slices.Max(laid))
	}
	crowd, room, posts := r.GroundSlots(), r.EnemySlots, 0
	if h.Crowd > 0 {
		crowd = max(h.Crowd+r.Seats()-crowdSeats, 1)
	}
	for _, l := range s.Script.Stage() {
		switch {
		case l.Action == script.Drop:
			r.PickupSlots = min(r.PickupSlots+1, maxArsenalPickups)
		case l.Action != script.Add:
		case !s.Script.Units()[l.Unit].Driven():
			room = r.EnemySlots - unitRoom
		case l.Role == script.Convoy:
			r.Allies = min(r.Allies+1, maxAllies)
		case l.Role != script.Plain:
			posts = min(posts+1, maxPosts)
		}
	}
	room -= r.Allies
	r.Crowd = min(crowd, max(room-posts, groundEnemies))
	r.Posts = min(posts, room-r.Crowd)
	return nil
}

// practice reports whether the players can lose neither a life nor their base.
func (w *World) practice() bool { return w.rules.Goals && w.setup.Script.Header().Practice }

// mostExplosives returns how many cells may hold something that explodes.
func (w *World) mostExplosives() int {
	if w.rules.Goals && slices.ContainsFunc(cellsLaid(w.setup.Script), func(c maps.Cell) bool { return c.Object().Explodes }) {
		return len(w.terrain.tiles)
	}
	return w.terrain.countExplosives()
}

// validateStage is the part of Validate for what a script has added.
func (r *Rules) validateStage() error {
	if min(r.Allies, r.Posts, r.Crowd) < 0 || max(r.Allies, r.Posts, r.Crowd) > MaxEnemies || r.Allies+r.Posts+r.Crowd > r.EnemySlots ||
		r.Crowd == 0 && r.Allies+r.Posts > 0 {
		return errors.New("the stage's tanks do not fit its enemy slots")
	}
	texts := r.Texts
	if s := r.Story; s != nil {
		if min(s.Par, s.Feat.Count) < 0 || max(s.Par, s.Feat.Count) > MaxTimeLimit {
			return errors.New("the stage's par time or its feat is out of range")
		}
		texts = append(slices.Clip(texts), s.Title, s.Briefing, script.Text{English: string(s.Feat.Kind), Chinese: s.Feat.With})
	}
	unfit := func(text string) bool {
		return len(text) > script.MaxTextBytes || strings.ContainsFunc(text, unicode.IsControl)
	}
	if len(r.Texts) > script.MaxTexts || slices.ContainsFunc(texts, func(t script.Text) bool { return unfit(t.English) || unfit(t.Chinese) }) {
		return errors.New("the stage has too many texts, or one that is too long or is not plain text")
	}
	return nil
}
