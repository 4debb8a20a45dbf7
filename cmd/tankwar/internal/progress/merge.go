package progress

import "slices"

// Merge returns theirs with the changes that lead from base to mine. It is for two
// windows that share a file: base is what this one last knew of it, and theirs is
// what it holds now. Where both have saved a run in one slot, theirs stays.
func Merge(base, mine, theirs Progress) Progress {
	p := theirs
	p.KnowsControls = mine.KnowsControls || theirs.KnowsControls
	p.KnowsLesson = mine.KnowsLesson || theirs.KnowsLesson
	p.Campaign = mergeCampaign(base.Campaign, mine.Campaign, theirs.Campaign)
	for name, folder := range mine.Folders {
		p.SetCampaign(name, mergeCampaign(base.Folders[name], folder, theirs.Folders[name]))
	}
	for _, day := range mine.Daily {
		p.RecordDay(day)
	}

	p.Scores = slices.DeleteFunc(slices.Clone(theirs.Scores), func(s Score) bool { return s.in(base.Scores) && !s.in(mine.Scores) })
	for _, s := range mine.Scores {
		if !s.in(base.Scores) && !s.in(p.Scores) {
			p.Record(s, Score{})
		}
	}

	if !slices.Equal(mine.Recent, base.Recent) {
		added := slices.DeleteFunc(slices.Clone(theirs.Recent), func(address string) bool {
			return slices.Contains(base.Recent, address) || slices.Contains(mine.Recent, address)
		})
		p.Recent = slices.Concat(mine.Recent[:min(len(mine.Recent), max(1, MaxRecent-len(added)))], added)
		p.Recent = p.Recent[:min(len(p.Recent), MaxRecent)]
	}
	return p
}

func mergeCampaign(base, mine, theirs Campaign) Campaign {
	c := theirs
	c.Reached = max(mine.Reached, theirs.Reached)
	for slot := 1; slot <= Slots; slot++ {
		if from, next := base.In(slot), mine.In(slot); !next.Equal(from) {
			c.Advance(slot, from, next)
		}
	}
	if mine.Path != base.Path {
		c.Path = mine.Path
	}
	if mine.Slot != base.Slot {
		c.Slot = mine.Slot
	}
	return c
}
