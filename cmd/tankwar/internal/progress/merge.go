package progress

import "slices"

// Merge returns theirs with the changes that lead from base to mine. It is for two
// windows that share a file: base is what this one last knew of it, and theirs is
// what it holds now. Where both have saved a run, theirs stays.
func Merge(base, mine, theirs Progress) Progress {
	p := theirs
	p.KnowsControls = mine.KnowsControls || theirs.KnowsControls
	p.Campaign.Reached = max(mine.Campaign.Reached, theirs.Campaign.Reached)

	if from, next := base.Campaign.Saved, mine.Campaign.Saved; !next.Equal(from) || next != nil && !slices.EqualFunc(next.Scores, from.Scores, Score.equal) {
		p.Campaign.Advance(from, next)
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
