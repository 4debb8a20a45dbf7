package progress

import (
	"maps"
	"slices"
)

// Slots is how many runs can be saved of each campaign. They count from 1.
const Slots = 3

// Campaign is how far the player has come in one campaign. A copy of it never changes.
type Campaign struct {
	Reached int    `toml:"reached"`        // the last stage at which a new run can begin
	Slot    int    `toml:"slot,omitempty"` // the one last played
	Path    string `toml:"path,omitempty"` // where its folder was last opened, if not among the player's own
	Runs    []*Run `toml:"runs,omitempty"` // in the order of their slots

	Saved *runV1 `toml:"saved,omitempty"` // only in a file of version 1, until Upgrade
}

// In returns the run in a slot, or nil.
func (c Campaign) In(slot int) *Run {
	if i := slices.IndexFunc(c.Runs, func(r *Run) bool { return r.Slot == slot }); i >= 0 {
		return c.Runs[i]
	}
	return nil
}

// FreeSlot returns the first slot that holds no run, or 0.
func (c Campaign) FreeSlot() int {
	for slot := 1; slot <= Slots; slot++ {
		if c.In(slot) == nil {
			return slot
		}
	}
	return 0
}

// Advance saves next in a slot in place of from, which is what the caller last knew to be
// there. Either is nil for no run. If the slot holds another run, Advance leaves it and returns false.
func (c *Campaign) Advance(slot int, from, next *Run) bool {
	if held := c.In(slot); held != nil && !held.Equal(from) {
		return false
	}
	c.Runs = slices.DeleteFunc(slices.Clone(c.Runs), func(r *Run) bool { return r.Slot == slot })
	if next != nil {
		next = new(*next)
		next.Slot, c.Slot = slot, slot
		c.Runs = append(c.Runs, next)
		slices.SortFunc(c.Runs, func(a, b *Run) int { return a.Slot - b.Slot })
	}
	return true
}

// CampaignOf returns the progress in the folder of stages of that name, or for "" in the built-in campaign.
func (p *Progress) CampaignOf(name string) Campaign {
	if name == "" {
		return p.Campaign
	}
	return p.Folders[name]
}

// SetCampaign replaces what CampaignOf returns.
func (p *Progress) SetCampaign(name string, c Campaign) {
	if name == "" {
		p.Campaign = c
		return
	}
	folders := map[string]Campaign{}
	maps.Copy(folders, p.Folders)
	folders[name], p.Folders = c, folders
}
