package script

import "tankwar/maps/cause"

// checkFlow refuses a goto that leaves the lines, and a loop that takes no time.
// Waiting for a unit counts as no time, since there may be none to wait for.
// If the lines repeat, the first follows the last.
func (p *parser) checkFlow(lines []Line, repeats bool) error {
	for _, l := range lines {
		if l.Action == Goto && l.X >= len(lines) {
			return p.errorAt(l.source, cause.Errorf("script_goto", "goto %d is out of range: the lines here count from 0 to %d", l.X, len(lines)-1))
		}
	}
	// Every line has one successor, so a walk that meets its own trail has found a loop.
	walkedFrom := make([]int, len(lines)) // 1 + the start of the walk that came by
	for start := range lines {
		for at := start; at < len(lines) && walkedFrom[at] == 0 && lines[at].Ticks == 0; {
			walkedFrom[at] = start + 1
			l, next := lines[at], at+1
			if l.Action == Goto {
				next = l.X
			} else if repeats {
				next %= len(lines)
			}
			if next < len(lines) && walkedFrom[next] == start+1 {
				return p.errorAt(l.source, cause.Errorf("script_loop", "this loop takes no time: give one of its lines some ticks"))
			}
			at = next
		}
	}
	return nil
}
