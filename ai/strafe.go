package ai

import (
	"math"

	"tankwar/game"
)

const (
	strafeTicks = 12 // for which a bot imagines holding each of the nine choices
	riskWeight  = 4  // px of distance from its post that one point of risk is worth
	postHeight  = 3 * game.CellSize
	weave       = 64 // px that it moves up and down, so as to be no sitting target
)

// strafe plays a raid: it holds the trigger, and of the eight directions and
// standing still takes the safest that brings it under a target.
func (b *Bot) strafe() game.Input {
	hazards, post := b.findHazards(), b.post()
	if way, on := b.detour.update(&b.scene, b.skill.reflexTicks); on {
		post = b.me.Pos.Add(way.Step(2 * game.CellSize))
	}
	var room [4]int
	for d := range game.Direction(4) {
		room[d] = b.room(d, game.CellSize*2)
	}
	best, least := game.Input(0), math.MaxInt32
	for _, ways := range strafes {
		keys, way, reach := game.Input(0), game.Point{}, math.MaxInt32
		for _, d := range ways {
			keys, way, reach = keys|d.Key(), way.Add(d.Step(1)), min(reach, room[d])
		}
		velocity := game.StrafeVelocity(way)
		ticks := min(strafeTicks, reach/max(abs(velocity.X), abs(velocity.Y), 1))
		cost := riskWeight*b.risk(hazards, velocity, ticks) + span(b.me.Pos.Add(scale(velocity, min(ticks, b.skill.reflexTicks), 1)), post)
		if cost < least {
			best, least = keys, cost
		}
	}
	return best | game.KeyFire
}

var strafes = [...][]game.Direction{
	{},
	{game.West}, {game.East}, {game.South}, {game.North},
	{game.West, game.South}, {game.East, game.South}, {game.West, game.North}, {game.East, game.North},
}

// post returns where the bot would like to be: low on the field, under the foe that it can hit soonest.
func (b *Bot) post() game.Point {
	post := game.Point{
		X: b.rules.Width * game.CellSize * (b.slot + 1) / (b.rules.Seats() + 1),
		Y: b.rules.Height*game.CellSize - postHeight + abs((int(b.tick)+b.phase)%(2*weave)-weave),
	}
	home, least := post.X, math.MaxInt32
	for slot := range b.memory.tanks {
		t := &b.memory.tanks[slot]
		above := b.me.Pos.Y - t.pos.Y
		if !t.seen || above < game.CellSize {
			continue
		}
		x := t.after(above / b.rules.ShellSpeed(b.slot, b.me)).X
		if cost := abs(x-b.me.Pos.X) + abs(x-home) + above/2; cost < least {
			post.X, least = x, cost
		}
	}
	return post
}
