package progress

import (
	"maps"
	"slices"

	"tankwar/game"
	"tankwar/maps/cause"
)

// Check implements store.Checker.
func (p *Progress) Check() (key string, err error) {
	switch old := p.Campaign.Saved; {
	case p.Version > Version:
		return "version", cause.Errorf("toml_newer", "is %d, so a newer Tank War wrote this file", p.Version)
	case old != nil && !exists(old.Difficulty):
		return "campaign.saved.difficulty", cause.Errorf("toml_difficulty", "must be easy, normal or hard")
	case slices.ContainsFunc(p.Scores, func(s Score) bool { return !exists(s.Difficulty) || !slices.Contains(game.Modes(), s.Mode) }):
		return "scores", cause.Errorf("toml_scores", "must name their modes and difficulties")
	}
	if err := p.Campaign.check(); err != nil {
		return "campaign.runs", err
	}
	for _, name := range slices.Sorted(maps.Keys(p.Folders)) {
		if err := p.Folders[name].check(); err != nil {
			return "folders." + name + ".runs", err
		}
	}
	return "", nil
}

func (c Campaign) check() error {
	for _, run := range c.Runs {
		if run.Slot < 1 || run.Slot > Slots || c.In(run.Slot) != run {
			return cause.Errorf("toml_slots", "must each have a slot of their own, from 1 to %d", Slots)
		}
		if !exists(run.Difficulty) {
			return cause.Errorf("toml_run_difficulty", "must each be easy, normal or hard")
		}
		if err := run.Unpack("", 1).Validate(); err != nil {
			return cause.Errorf("toml_run", "have a fault in slot %d: %v", run.Slot, err)
		}
	}
	return nil
}

// exists is needed because a number in place of a name can make a difficulty that does not.
func exists(d game.Difficulty) bool { return d.UnmarshalText([]byte(d.String())) == nil }
