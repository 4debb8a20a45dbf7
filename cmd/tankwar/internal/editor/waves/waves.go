// Package waves is the editor's simple form of a stage: a goal, and a list of waves of enemies.
// A list is kept as an ordinary stage script, and nowhere else.
package waves

import (
	"fmt"
	"slices"
	"strings"
	"sync"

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

// Group is some enemies of one kind.
type Group struct {
	Kind  game.Kind
	Count int
}

// Kinds lists the kinds that a wave can have: those that find their own way from an entry.
var Kinds = sync.OnceValue(func() []game.Kind {
	builtIn, _ := script.Parse("", strings.NewReader("wait")) // Every script has the built-in units.
	return slices.DeleteFunc(game.Kinds(), func(kind game.Kind) bool {
		flies := slices.ContainsFunc(builtIn.Units(), func(u script.Unit) bool { return u.Name == kind.String() && u.Body == script.Flying })
		return !flies && (kind.Habit() == "" || kind.Habit() == "still")
	})
})

// Empty reports whether the list has no script.
func (l List) Empty() bool { return l.Goal == script.NoGoal && len(l.Waves) == 0 }

// HasPlace reports whether the goal is about the Place.
func (l List) HasPlace() bool { return l.Goal == script.Reach || l.Goal == script.Destroy }

// Enemies returns how many there are in all the waves.
func (l List) Enemies() (n int) {
	for _, group := range slices.Concat(l.Waves...) {
		n += group.Count
	}
	return n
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
	place := fmt.Sprintf("%d:%d", l.Place.X+1, l.Place.Y+1)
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
			b.WriteString(strings.Repeat(fmt.Sprintf("add, %v, %d\n", group.Kind, enemyTicks), group.Count))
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
			var kind game.Kind
			if kind.UnmarshalText([]byte(s.Units()[line.Unit].Name)) != nil || !slices.Contains(Kinds(), kind) {
				return List{}, false
			}
			if n := len(wave); n == 0 || wave[n-1].Kind != kind || wave[n-1].Count == MaxCount {
				wave = append(wave, Group{Kind: kind})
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
