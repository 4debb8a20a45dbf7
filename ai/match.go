package ai

import "tankwar/game"

// Match is a world in which the computer drives every tank: a bot in each seat,
// and the enemies. It serves simulations and demonstrations.
type Match struct {
	World *game.World

	runner *Runner
}

// NewMatch sets up such a match. The seats take their bots' skills from skills
// in turn, starting over if there are fewer; with none, every bot is game.Normal.
func NewMatch(s game.Setup, skills ...game.Difficulty) (*Match, error) {
	r, err := NewRunner(s)
	if err != nil {
		return nil, err
	}
	w := r.World()
	for seat := range w.Rules().Seats() {
		skill := game.Normal
		if len(skills) > 0 {
			skill = skills[seat%len(skills)]
		}
		r.SetDriver(seat, NewBot(w.Rules(), seat, skill, s.Seed))
	}
	return &Match{World: w, runner: r}, nil
}

// Step asks every driver for its keys and advances the world by one tick.
func (m *Match) Step() { m.runner.Step() }

// Play steps until the match ends or its tick reaches limit, and returns the result.
func (m *Match) Play(limit uint32) game.Result {
	v := m.World.View()
	for v.Result == game.Running && v.Tick < limit {
		m.Step()
	}
	return v.Result
}
