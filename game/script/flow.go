package script

import "tankwar/maps/cause"

// checkFlow refuses a goto that leaves the lines, and a loop that takes no time.
// Waiting for a unit or a condition counts as no time, since the wait may be over at once.
// If the lines repeat, the first follows the last.
func (p *parser) checkFlow(lines []Line, repeats bool) error {
	for _, l := range lines {
		if l.Action == Goto && l.X >= len(lines) {
			return p.errorAt(l.source, cause.Errorf("script_goto", "goto %d is out of range: the lines here count from 0 to %d", l.X, len(lines)-1))
		}
	}
	// A walk over the lines that take no time has found a loop when it meets its own trail.
	visited, onTrail := make([]bool, len(lines)), make([]bool, len(lines))
	var walk func(at int) error
	walk = func(at int) error {
		if visited[at] || lines[at].Ticks > 0 {
			return nil
		}
		visited[at], onTrail[at] = true, true
		for _, next := range lines[at].successors(at) {
			if next == len(lines) && !repeats {
				continue
			}
			if next %= len(lines); onTrail[next] {
				return p.errorAt(lines[at].source, cause.Errorf("script_loop", "this loop takes no time: give one of its lines some ticks"))
			}
			if err := walk(next); err != nil {
				return err
			}
		}
		onTrail[at] = false
		return nil
	}
	for start := range lines {
		if err := walk(start); err != nil {
			return err
		}
	}
	return nil
}

// successors returns the lines that may follow l, which is line at. A block runs
// beside the stage, so what follows its first line is what follows its end.
func (l *Line) successors(at int) []int {
	switch l.Action {
	case Goto, When, Repeat:
		return []int{l.X}
	case If:
		return []int{at + 1, l.X}
	case End, Win, Lose:
		return nil
	}
	return []int{at + 1}
}
