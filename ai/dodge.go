package ai

import (
	"tankwar/game"
	"tankwar/maps"
)

const (
	horizon       = 30                // ticks that a bot looks ahead
	sampleStep    = 2                 // ticks between the moments that it checks
	sidestepTicks = 14                // a short move, after which it would stop
	clearance     = 3                 // px that it leaves beside a shot
	parryReach    = 6                 // px off the gun's line within which a shell can be shot down
	ownReach      = 2 * game.CellSize // px that a bot could drive within the horizon, and a little more
)

// hazard is something that will hurt if the bot is where it goes.
type hazard struct {
	*track
	marked  lane // with no track, the hazard is this ground, which is struck in ticks
	radius  int  // px between centres at which it hurts
	ticks   int  // before a wall stops it
	nearest int  // px within which shooting it down would hurt too
	shell   bool // it flies along an axis
}

// findHazards lists the foes' shots and aircraft that the bot has noticed and that could reach it.
func (b *Bot) findHazards() []hazard {
	b.hazard = b.hazard[:0]
	if b.me.Shield == game.On || b.detour.urgent {
		return nil
	}
	for _, i := range b.memory.flying {
		t, shot := &b.memory.shots[i], &b.view.Shots[i]
		if t.age < b.skill.noticeTicks {
			continue
		}
		if isShell(shot) && !b.besideLine(shot) {
			continue
		}
		if seat := b.rules.ShotSeat(i); seat != game.NoSlot && b.rules.Teams[seat] == b.team() && (seat != b.slot || !t.bounced) {
			continue
		}
		if shot.Kind == game.Lob {
			b.hazard = append(b.hazard, lobMark(shot, t.age))
			continue
		}
		if shot.Kind == game.Mine && !b.noticesMine(i) {
			continue
		}
		t.clock()
		h := hazard{track: t, radius: game.TankRadius + shot.Kind.Radius() + clearance, ticks: horizon, shell: isShell(shot)}
		if shot.Kind == game.Mine {
			h.radius = game.MineSense + clearance
		}
		if shot.Kind == game.Rocket && b.rules.ShotSeat(i) == game.NoSlot {
			h.nearest = 2 * game.RocketBlast
		}
		if !b.inReach(h) {
			continue
		}
		if speed := span(t.velocity, game.Point{}); h.shell && speed > 0 {
			wall := b.scan(t.pos, shot.Facing, shellReach, speed*horizon/fine, maps.Cell.StopsShots)
			h.ticks = wall.distance * fine / speed
		}
		b.hazard = append(b.hazard, h)
	}
	for slot := b.rules.Seats(); slot < len(b.memory.tanks); slot++ {
		t, craft := &b.memory.tanks[slot], &b.view.Tanks[slot]
		if h := (hazard{track: t, radius: game.TankRadius + craft.Radius + 2*clearance, ticks: horizon}); t.seen && craft.Flying && b.inReach(h) {
			b.hazard = append(b.hazard, h)
		}
	}
	return b.findMarks(b.findBeams(b.hazard))
}

// besideLine is a quick first test of whether a shell could be in reach.
func (b *Bot) besideLine(shell *game.Shot) bool {
	_, aside := b.bearing(shell.Pos, shell.Facing)
	return aside < ownReach+game.CellSize
}

// inReach reports whether a hazard's path comes near anywhere that the bot could get to in time.
func (b *Bot) inReach(h hazard) bool {
	middle := h.after(horizon / 2)
	reach := h.radius + ownReach
	return abs(middle.X-b.me.Pos.X) < abs(middle.X-h.pos.X)+reach && abs(middle.Y-b.me.Pos.Y) < abs(middle.Y-h.pos.Y)+reach
}

// risk rates driving at a velocity, in px a tick, for so many ticks and then standing.
// It is 0 if nothing would hit, and grows with the number of hits and how soon they come.
func (b *Bot) risk(hazards []hazard, velocity game.Point, ticks int) (risk int) {
	for _, h := range hazards {
		if h.track == nil {
			depth := h.marked.depth(b.me.Pos.Add(scale(velocity, min(h.ticks, ticks), 1)))
			if depth > 0 {
				risk += horizon * horizon
			}
			if b.rules.EnemyGear {
				risk += depth // so that the bot starts out of a lane that is too wide for one look ahead
			}
			continue
		}
		if h.shell && b.passesBy(&h, scale(velocity, ticks, 1)) {
			continue
		}
		for t := 1; t <= h.ticks; t += sampleStep {
			// In each tick the tank moves first, and then the shot sweeps from one place to the next.
			me := b.me.Pos.Add(scale(velocity, min(t, ticks), 1))
			if me.Within(h.after(t-1), h.radius) || me.Within(h.after(t), h.radius) {
				risk += (horizon + 1 - t) * (horizon + 1 - t)
				break
			}
		}
	}
	return risk
}

// passesBy is a quick test of whether a shell stays clear, to one side, of all the way that the bot would drive.
func (b *Bot) passesBy(h *hazard, way game.Point) bool {
	from, to := b.me.Pos.X-h.pos.X, way.X
	if h.velocity.X != 0 {
		from, to = b.me.Pos.Y-h.pos.Y, way.Y
	}
	return h.velocity.X*h.velocity.Y == 0 && (min(from, from+to) >= h.radius || max(from, from+to) <= -h.radius)
}

func (b *Bot) riskOf(hazards []hazard, m move) int {
	if !m.drive {
		return b.risk(hazards, game.Point{}, 0)
	}
	speed := game.Player.Speed() / game.TicksPerSecond
	ticks := b.room(m.way, speed*horizon) / speed
	risk := b.risk(hazards, m.way.Step(speed), ticks)
	if risk > 0 && ticks > sidestepTicks {
		risk = min(risk, b.risk(hazards, m.way.Step(speed), sidestepTicks))
	}
	return risk
}

// dodge returns the wanted move if it is safe, and otherwise shoots the danger down or gets out of its way.
func (b *Bot) dodge(want move) move {
	hazards := b.findHazards()
	if len(hazards) == 0 {
		return want
	}
	best, least := want, b.riskOf(hazards, want)
	if least == 0 {
		return want
	}
	if way, ok := b.parry(hazards); ok && !b.onMarkedGround(hazards) {
		return move{way: way, drive: way != b.me.Facing || b.detour.left > 0, fire: true}
	}
	stand := move{way: want.way, fire: want.fire}
	if risk := b.riskOf(hazards, stand); risk < least {
		best, least = stand, risk
	}
	for turn := range 4 {
		m := move{way: b.me.Facing.Turn(turn), drive: true}
		if want.drive && m.way == want.way && best.drive {
			continue // it has been rated, and can be no better than the best
		}
		// Standing is best among equals, unless it has stood too long: some hazards never pass.
		restless := !best.drive && b.detour.left > 0 && b.room(m.way, quarter) > 1
		if risk := b.riskOf(hazards, m); risk < least || risk == least && restless {
			best, least = m, risk
		}
	}
	best.use = best.drive && least > 0 && b.me.Weapon == game.DashItem && b.room(best.way, game.CellSize) == game.CellSize
	return best
}

// onMarkedGround reports whether an enemy has marked where the bot stands, so that it has no time to parry.
func (b *Bot) onMarkedGround(hazards []hazard) bool {
	for i := range hazards {
		if h := &hazards[i]; b.rules.EnemyGear && h.track == nil && h.marked.depth(b.me.Pos) > 0 {
			return true
		}
	}
	return false
}

// parry returns the way to fire to meet a shell head on.
func (b *Bot) parry(hazards []hazard) (game.Direction, bool) {
	for _, h := range hazards {
		if !h.shell {
			continue
		}
		way := h.velocity.Heading().Turn(2)
		ahead, aside := b.bearing(h.pos, way)
		if b.me.Loaded && ahead > h.nearest && aside <= parryReach && b.safeToFire(way) {
			return way, true
		}
	}
	return 0, false
}
