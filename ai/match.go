package ai

import "tankwar/game"

// Match is a world in which the computer drives every tank: a bot in each seat,
// and the enemies. It serves simulations and demonstrations.
type Match struct {
	World *game.World

	enemies *Enemies
	bots    []*Bot
	inputs  game.Inputs
}

// NewMatch sets up such a match. The seats take their bots' skills from skills
// in turn, starting over if there are fewer; with none, every bot is game.Normal.
func NewMatch(s game.Setup, skills ...game.Difficulty) (*Match, error) {
	w, err := game.NewWorld(s)
	if err != nil {
		return nil, err
	}
	m := &Match{World: w, enemies: NewEnemies(w.Rules(), s.Seed)}
	for seat := range w.Rules().Seats() {
		skill := game.Normal
		if len(skills) > 0 {
			skill = skills[seat%len(skills)]
		}
		m.bots = append(m.bots, NewBot(w.Rules(), seat, skill, s.Seed))
	}
	return m, nil
}

// Step asks every driver for its keys and advances the world by one tick.
func (m *Match) Step() {
	v, t := m.World.View(), m.World.Terrain()
	for seat, bot := range m.bots {
		m.inputs[seat] = bot.Drive(v, t)
	}
	m.enemies.Drive(v, t, &m.inputs)
	m.World.Step(&m.inputs)
}

// Play steps until the match ends or its tick reaches limit, and returns the result.
func (m *Match) Play(limit uint32) game.Result {
	v := m.World.View()
	for v.Result == game.Running && v.Tick < limit {
		m.Step()
	}
	return v.Result
}
