package succession

import (
	"maps"
	"slices"
)

const (
	// strikeAfter is how long a voter stays on the roll without backing its host.
	strikeAfter = 2 * Patience
	// maxEarlier bounds a roll. Past it, changes wait for the earlier ones to be settled.
	maxEarlier = 8
)

// Review brings a host's roll into line with its room. Call it on each beat, after
// Decide. The members are the room's voters, each with its number of players, and
// proved has the standbys whose copies are known to be right.
func (c *Candidate) Review(members map[ID]int, proved []Site) {
	if !c.role.InOffice() {
		return
	}
	c.noteLeavers(members)
	if c.role == Holding {
		return
	}
	knowsRoll := func(voter ID) bool { return c.Backs(voter) && c.voters[voter].answer.Term == c.roll.Term }
	if len(c.roll.Earlier) > 0 && c.carries(knowsRoll, Body.blocks) {
		c.roll.Earlier = nil
		c.roll.Term.Seq++
	}
	next := Body{Host: c.site, Weights: maps.Clone(members)}
	maps.DeleteFunc(next.Weights, func(voter ID, _ int) bool { return !c.present(voter) })
	next.Line = c.lineUp(next.Weights, proved)
	if !next.equal(c.roll.Body) && len(c.roll.Earlier) < maxEarlier {
		c.roll.Earlier, c.roll.Body = c.roll.bodies(), next
		c.roll.Term.Seq++
	}
}

func (c *Candidate) noteLeavers(members map[ID]int) {
	clear(c.left)
	for _, b := range c.roll.bodies() {
		for _, site := range b.Line {
			_, stays := members[site.Voter]
			c.left[site.Voter] = !stays
		}
	}
	maps.DeleteFunc(c.voters, func(voter ID, s *supporter) bool {
		_, stays := members[voter]
		return !stays && !s.linked
	})
}

// settlingIn reports whether the host is so new that not everyone has had time to find it.
func (c *Candidate) settlingIn() bool {
	return c.officeSince > 0 && c.decidedAt-c.officeSince < strikeAfter
}

// present reports whether a member belongs on the roll.
func (c *Candidate) present(voter ID) bool {
	_, listed := c.roll.Weights[voter]
	s := c.voters[voter]
	return voter == c.site.Voter || c.Backs(voter) || listed && (c.settlingIn() || s != nil && c.decidedAt-s.seenAt < strikeAfter)
}

// lineUp returns the standbys that most of the others reach, those that more reach
// first. A new host keeps the last one's until they have had time to prove themselves again.
func (c *Candidate) lineUp(weights map[ID]int, proved []Site) []Site {
	line := slices.DeleteFunc(slices.Clone(c.roll.Line), func(site Site) bool { return !slices.Contains(proved, site) && !c.settlingIn() })
	for _, site := range proved {
		if !slices.Contains(line, site) {
			line = append(line, site)
		}
	}
	reach := map[Site]tally{}
	for _, site := range line {
		reach[site] = Body{Host: c.site, Weights: weights}.count(func(voter ID) bool {
			s := c.voters[voter]
			return s != nil && slices.Contains(s.answer.Reaches, site.ID)
		})
	}
	line = slices.DeleteFunc(line, func(site Site) bool {
		_, listed := weights[site.Voter]
		return !listed || c.gone(site) || reach[site].with <= reach[site].without
	})
	slices.SortStableFunc(line, func(a, b Site) int { return reach[b].with - reach[a].with })
	return line
}
