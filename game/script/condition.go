package script

// Condition is something that a line waits for or tests.
type Condition uint8

// The conditions. Those that count do so from when the stage came to their line.
const (
	GoalDone  Condition = iota
	Reached             // a player is in Place
	Arrived             // a unit of the Convoy, or Quarry, is in Place
	Weakened            // a Unit has Count percent of its hit points or less
	Destroyed           // Count more of Unit have been
	FewLeft             // Count enemies at most are left
	Elapsed             // Count seconds of the present goal have
	Alarmed
	Calm
	Broken // a wall in Place has been hit
	Drove  // a player has, for a second
	Fired
	Took   // a power-up
	Hidden // a player is under grass
)

var conditionNames = []string{
	"done", "reach", "arrive", "hp", "destroyed", "left", "time", "alarm", "calm", "broken", "drove", "fired", "took", "hidden",
}

// condition reads one from field i on.
func (p *parser) condition(f *fields, i int, l *Line) {
	l.Condition = Condition(choose(f, i, conditionField, conditionNames))
	end := i + 2
	switch l.Condition {
	case Reached, Arrived, Broken:
		p.wantPlace(f, i+1)
	case Weakened:
		p.wantUnit(f.word(i + 1))
		l.Count, end = f.whole(i+2, percentField, 1, 100), i+3
	case Destroyed:
		p.wantUnit(f.word(i + 1))
		if l.Count, end = 1, i+3; f.text(i+2) != "" {
			l.Count = f.whole(i+2, countField, 1, maxCount)
		}
	case FewLeft:
		l.Count = f.whole(i+1, countField, 0, maxCount)
	case Elapsed:
		l.Count = f.whole(i+1, secondsField, 1, maxSeconds)
	default:
		end = i + 1
	}
	f.checkEnd(end)
}
