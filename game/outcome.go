package game

// Result says whether and how a match has ended.
type Result uint8

// The results.
const (
	Running  Result = iota
	Won             // the players beat the computer
	Lost            // the computer beat the players
	Finished        // a versus match is over: see Outcome.Winner
)

var resultNames = names[Result]{"running", "won", "lost", "finished"}

// String returns the result's name in lower case.
func (r Result) String() string { return resultNames.of(r) }

// MarshalText implements encoding.TextMarshaler.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (r *Result) UnmarshalText(text []byte) error { return resultNames.parse(r, "result", text) }

// Outcome is the account of a match.
type Outcome struct {
	Result   Result  `json:"result"`
	Winner   Team    `json:"winner"` // NoTeam for a draw, and while the match runs
	BaseFell bool    `json:"base_fell,omitempty"`
	Ticks    uint32  `json:"ticks"`
	Seats    []Tally `json:"seats"`

	// Breaker is the seat whose shell destroyed the deciding base, or NoSlot if
	// the computer's did. It is nil unless BaseFell, and from a host that does not say.
	Breaker *int `json:"breaker,omitempty"`

	Medals     Medals `json:"medals,omitempty"`
	Checkpoint bool   `json:"checkpoint,omitempty"` // the stage's was passed, so another try may start there
}

// Tally is one seat's part in an Outcome.
type Tally struct {
	Carry

	Shots  int          `json:"shots"`
	Kills  map[Kind]int `json:"kills,omitempty"`
	Points map[Kind]int `json:"points,omitempty"` // what those kills earned
	Deaths int          `json:"deaths"`

	Hits     int `json:"hits,omitempty"`   // of its Shots, those that hurt a foe
	Streak   int `json:"streak,omitempty"` // the most players destroyed in one life
	Revenges int `json:"revenges,omitempty"`
}

// Carry is what a player takes from one campaign stage to the next.
type Carry struct {
	Score int `json:"score"`
	Lives int `json:"lives"`
	Gun   int `json:"gun"`
}

// verdict is how a match ended, beside the Result in its view.
type verdict struct {
	winner   Team
	baseFell bool
	breaker  int // the seat that last destroyed a team's base, or NoSlot
	tick     uint32
}

func (w *World) judge() {
	w.view.Result, w.verdict.winner = w.referee.judge(w)
	w.verdict.tick = w.view.Tick
	if w.view.Result != Running {
		w.view.Banner = 0
	}
}

// Outcome returns the account of the match so far.
func (w *World) Outcome() Outcome {
	o := Outcome{Result: w.view.Result, Winner: w.verdict.winner, BaseFell: w.verdict.baseFell, Ticks: w.verdict.tick}
	o.Medals, o.Checkpoint = w.medals(), w.stage.checkpoint
	if o.BaseFell {
		o.Breaker = new(w.verdict.breaker)
	}
	for seat, s := range w.seats {
		standing := w.view.Seats[seat]
		t := Tally{
			Carry: Carry{Score: standing.Score, Lives: standing.Lives, Gun: s.gun},
			Shots: s.shots, Deaths: s.deaths, Kills: map[Kind]int{}, Points: map[Kind]int{},
			Hits: min(s.hits, s.shots), Streak: s.bestStreak, Revenges: s.revenges,
		}
		for kind, n := range s.kills {
			if n > 0 {
				t.Kills[Kind(kind)], t.Points[Kind(kind)] = n, s.points[kind]
			}
		}
		o.Seats = append(o.Seats, t)
	}
	return o
}
