package playtest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Allocations counts the objects that a program has allocated, by the stack that did so.
// A stack is a line for each call, the innermost first: the function, a space, and its place.
type Allocations map[string]int

// ReadAllocations reads a heap profile in the text form that pprof writes with debug=1.
// With a runtime.MemProfileRate of 1 it has every object, but that those under 16 bytes may share a block.
func ReadAllocations(profile string) Allocations {
	all := Allocations{}
	for record := range strings.SplitSeq(profile, "\n\n") {
		var count int
		var stack strings.Builder
		for line := range strings.Lines(record) {
			var live, liveBytes int
			if call := strings.Fields(line); strings.HasPrefix(line, "#\t") && len(call) >= 4 {
				function, _, _ := strings.Cut(call[2], "+0x")
				fmt.Fprintln(&stack, function, call[len(call)-1])
			} else {
				_, _ = fmt.Sscanf(line, "%d: %d [%d:", &live, &liveBytes, &count) // other lines leave count alone
			}
		}
		all[stack.String()] += count
	}
	return all
}

// Since returns what has been allocated after an earlier reading.
func (a Allocations) Since(earlier Allocations) Allocations {
	later := Allocations{}
	for stack, count := range a {
		if count > earlier[stack] {
			later[stack] = count - earlier[stack]
		}
	}
	return later
}

// Split parts the stacks in which the name of some function holds one of the texts from the others.
func (a Allocations) Split(texts ...string) (within, others Allocations) {
	within, others = Allocations{}, Allocations{}
	for stack, count := range a {
		if slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(stack, text) }) {
			within[stack] = count
		} else {
			others[stack] = count
		}
	}
	return within, others
}

// ByOwner parts what the game allocates from what Ebitengine does when the game calls it.
func (a Allocations) ByOwner() (game, engine Allocations) {
	game, engine = Allocations{}, Allocations{}
	for stack, count := range a {
		if callees, _, _ := strings.Cut("\n"+stack, "\ntankwar/"); strings.Contains(callees, "\ngithub.com/hajimehoshi/ebiten") {
			engine[stack] = count
		} else {
			game[stack] = count
		}
	}
	return game, engine
}

// Total returns the number of objects.
func (a Allocations) Total() (total int) {
	for _, count := range a {
		total += count
	}
	return total
}

// String lists the counts by the game's two innermost calls, the largest first.
func (a Allocations) String() string {
	counts := map[string]int{}
	for stack, count := range a {
		var places []string
		for call := range strings.Lines(stack) {
			if function, file, _ := strings.Cut(strings.TrimSpace(call), " "); strings.HasPrefix(function, "tankwar/") && len(places) < 2 {
				places = append(places, function[strings.LastIndex(function, "/")+1:]+file[strings.LastIndex(file, ":"):])
			}
		}
		counts[strings.Join(places, " in ")] += count
	}
	var list strings.Builder
	for _, place := range slices.SortedFunc(maps.Keys(counts), func(p, q string) int { return cmp.Or(counts[q]-counts[p], cmp.Compare(p, q)) }) {
		fmt.Fprintf(&list, "\n%7d %s", counts[place], place)
	}
	return list.String()
}
