package campaign

import (
	"slices"

	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/net/protocol"
)

// Pick is what a player has chosen on the world map.
type Pick struct {
	Book  *Book
	Run   *protocol.Run // to send to the room
	Crew  progress.Crew
	Slot  int
	Saved *progress.Run // what the slot holds: nil for a new run
}

// Saver follows a room's run, and keeps it in a slot. Of the saved progress it replaces only
// what the same run has put there, or what the player has agreed to give up.
type Saver struct {
	// Scores are the run's lines in the high scores, one for each player at this machine.
	Scores []progress.Score

	picked Pick // the last, which the room may not have taken up yet

	id       uint32
	campaign string
	slot     int           // 0 until the run has one
	saved    *progress.Run // as it was last saved there
	latest   *progress.Run // nil until Save has seen the run
}

// Expect tells the saver of a run that the room is being asked to take up.
func (s *Saver) Expect(p Pick) { s.picked = p }

// Book returns that of the last run expected, or nil.
func (s *Saver) Book() *Book { return s.picked.Book }

// Knows reports whether a run is the one that the saver follows, or expects.
func (s *Saver) Knows(run *protocol.Run) bool { return s.follows(run) || s.expects(run) }

func (s *Saver) follows(run *protocol.Run) bool { return run.ID == s.id && run.Campaign == s.campaign }

func (s *Saver) expects(run *protocol.Run) bool {
	return s.picked.Run != nil && s.picked.Run.ID == run.ID && s.picked.Run.Campaign == run.Campaign
}

// Follow turns to a run, unless the saver follows it already.
func (s *Saver) Follow(run *protocol.Run) {
	if s.follows(run) {
		return
	}
	*s = Saver{picked: s.picked, id: run.ID, campaign: run.Campaign}
	if s.expects(run) {
		if s.slot, s.saved = s.picked.Slot, s.picked.Saved; s.saved != nil {
			s.Scores = slices.Clone(s.saved.Scores)
		}
	}
}

// Drop turns away from the run, for a match that is part of none.
func (s *Saver) Drop() { *s = Saver{} }

// Save puts the run that is followed in its slot, once it has gained anything. If
// it has none, or another window has taken that, it takes a free one if it may.
func (s *Saver) Save(p *progress.Progress, run *progress.Run, mayTakeFree bool) {
	run.Scores = slices.Clone(s.Scores)
	if s.latest = run; !run.Begun() && s.saved == nil || s.slot > 0 && s.SaveIn(p, s.slot, s.saved) {
		return
	}
	if free := p.CampaignOf(s.campaign).FreeSlot(); free > 0 && (mayTakeFree || s.slot > 0) {
		s.SaveIn(p, free, nil)
	}
}

// SaveIn moves the run to a slot in place of held, and reports whether that was still there to be replaced.
func (s *Saver) SaveIn(p *progress.Progress, slot int, held *progress.Run) bool {
	c := p.CampaignOf(s.campaign)
	if !c.Advance(slot, held, s.latest) {
		return false
	}
	p.SetCampaign(s.campaign, c)
	s.slot, s.saved = slot, s.latest
	return true
}

// Slot returns the slot that holds the run as it now is, or 0.
func (s *Saver) Slot(p *progress.Progress) int {
	if s.latest == nil || !s.latest.Equal(p.CampaignOf(s.campaign).In(s.slot)) {
		return 0
	}
	return s.slot
}

// Unsaved reports whether the run has gained something that no slot holds.
func (s *Saver) Unsaved(p *progress.Progress) bool {
	return s.latest != nil && s.latest.Begun() && s.Slot(p) == 0
}
