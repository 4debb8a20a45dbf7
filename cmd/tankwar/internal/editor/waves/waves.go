// Package waves is the editor's simple form of a stage: a goal, and a list of waves of enemies.
// A list is kept as an ordinary stage script, and nowhere else.
package waves

import (
	"fmt"
	"slices"
	"strings"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// The limits on a list.
const (
	MaxWaves  = 10
	MaxGroups = 6  // in a wave
	MaxCount  = 20 // in a group
)

// The pace of a stage, in ticks.
const (
	bannerTicks = 70
	enemyTicks  = 90                       // from one to the next
	breakTicks  = 60                       // after a wave is beaten
	lullTicks   = 10 * game.TicksPerSecond // between waves that come whether or not they are beaten
)

// Goals are those that a list can set. With script.NoGoal the players must beat every wave, one
// after another. With any other the waves come round until it is done.
var Goals = []script.Goal{script.NoGoal, script.Hold, script.Reach, script.Destroy}

// List is a stage. The zero value has no script, and leaves the enemies to the mode.
type List struct {
	Goal    script.Goal
	Seconds int        // to hold out
	Place   maps.Point // to reach, or of the depot to destroy
	Waves   []Wave
}

// Wave is groups of enemies, which come in that order. It is never empty.
type Wave []Group

// Group is some enemies of one sort.
type Group struct {
	Enemy string // the Name of one of the Enemies
	Count int
	Place maps.Point // where they come in, if they are Placed
}

// Empty reports whether the list has no script.
func (l List) Empty() bool { return l.Goal == script.NoGoal && len(l.Waves) == 0 }

// HasPlace reports whether the goal is about the Place.
func (l List) HasPlace() bool { return l.Goal == script.Reach || l.Goal == script.Destroy }

// Count returns how many enemies there are in all the waves.
func (l List) Count() (n int) {
	for _, group := range slices.Concat(l.Waves...) {
		n += group.Count
	}
	return n
}

// Placed returns the groups that have a Place.
func (l List) Placed() []Group {
	return slices.DeleteFunc(slices.Concat(l.Waves...), func(g Group) bool { return !g.Sort().Placed })
}

// With returns a list in which a wave is another. One past the last is added, and an empty one is taken out.
func (l List) With(i int, w Wave) List {
	l.Waves = slices.Concat(l.Waves[:i], []Wave{w}, l.Waves[min(i+1, len(l.Waves)):])
	l.Waves = slices.DeleteFunc(l.Waves, func(w Wave) bool { return len(w) == 0 })
	return l
}

// With returns a wave in which a group is another. One past the last is added, and one of no enemies is taken out.
func (w Wave) With(i int, g Group) Wave {
	return slices.DeleteFunc(slices.Concat(w[:i], Wave{g}, w[min(i+1, len(w)):]), func(g Group) bool { return g.Count == 0 })
}

// Script returns the text of the list's script, or "" if it is Empty.
func (l List) Script() string {
	if l.Empty() {
		return ""
	}
	var b strings.Builder
	b.WriteString("; Made in the editor's list of waves. Change more than kinds and counts here, and the editor leaves it to you.\n")
	place := placeText(l.Place)
	switch l.Goal {
	case script.Hold:
		fmt.Fprintf(&b, "goal, hold, %d\n", l.Seconds)
	case script.Reach:
		fmt.Fprintf(&b, "goal, reach, %s\n", place)
	case script.Destroy:
		fmt.Fprintf(&b, "goal, destroy\ntarget, depot, 0, %s\n", place)
	}
	repeats := l.Goal != script.NoGoal && len(l.Waves) > 0
	if repeats {
		b.WriteString("repeat\n")
	}
	for i, wave := range l.Waves {
		if b.WriteString("\n"); !repeats {
			fmt.Fprintf(&b, "print, Wave %d, %d\nprint\n", i+1, bannerTicks)
		}
		for _, group := range wave {
			line := fmt.Sprintf("add, %s, %d", group.Enemy, enemyTicks)
			if group.Sort().Placed {
				line += ", " + placeText(group.Place)
			}
			b.WriteString(strings.Repeat(line+"\n", group.Count))
		}
		if repeats {
			fmt.Fprintf(&b, "wait, , %d\n", lullTicks)
		} else {
			fmt.Fprintf(&b, "wait, all, %d\n", breakTicks)
		}
	}
	if repeats {
		b.WriteString("end\n")
	}
	return b.String()
}

func placeText(p maps.Point) string { return fmt.Sprintf("%d:%d", p.X+1, p.Y+1) }

// Of returns the list that a script is. It reports false if saving that list would lose anything of
// the script, be it only a comment. A nil script is the empty list.
func Of(s *script.Script) (List, bool) {
	var l List
	if s == nil {
		return l, true
	}
	var wave Wave
	for _, line := range s.Stage() {
		switch {
		case line.Action == script.Begin && line.Goal == script.Hold:
			l.Goal, l.Seconds = line.Goal, line.Count
		case line.Action == script.Begin:
			l.Goal, l.Place = line.Goal, line.Place.Min
		case line.Role == script.Target:
			l.Place = line.Place.Min
		case line.Action == script.Add:
			next := Group{Enemy: s.Units()[line.Unit].Name, Place: line.Place.Min}
			if next.Sort().Name == "" {
				return List{}, false
			}
			if n := len(wave); n == 0 || wave[n-1].Enemy != next.Enemy || wave[n-1].Place != next.Place || wave[n-1].Count == next.Sort().Most {
				wave = append(wave, next)
			}
			wave[len(wave)-1].Count++
		case len(wave) > MaxGroups:
			return List{}, false
		case len(wave) > 0:
			l.Waves, wave = append(l.Waves, wave), nil
		}
	}
	source, _ := s.MarshalText() // It cannot fail.
	if len(l.Waves) > MaxWaves || !slices.Equal(essence(string(source)), essence(l.Script())) {
		return List{}, false
	}
	return l, true
}

// essence returns a script's lines without what means nothing in one: blank lines, spaces and letter case.
func essence(text string) (lines []string) {
	for line := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return r == '\n' || r == '\r' }) {
		if line = strings.Join(strings.Fields(line), ""); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// Compile returns a script's text as a script of that name, or nil for no text.
func Compile(name, text string) (*script.Script, error) {
	if text == "" {
		return nil, nil
	}
	return script.Parse(name, strings.NewReader(text))
}

// Parse reverses Script. It reports false for a text that is not a list's.
func Parse(text string) (List, bool) {
	s, err := Compile("", text)
	l, ok := Of(s)
	return l, ok && err == nil
}
