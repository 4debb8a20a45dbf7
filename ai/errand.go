package ai

import (
	"math"

	"tankwar/ai/path"
	"tankwar/game"
	"tankwar/maps"
)

const (
	firingRange = 5                 // cells from a target to the farthest place to shoot it from
	alarmRange  = 7 * game.CellSize // px from the bot's base within which a foe comes before all else
	guardRange  = 12 * game.CellSize
	loyalty     = 2 * game.CellSize // px by which a new target must be better than the present one
	teamwork    = 4 * game.CellSize // px by which a target is worse if a teammate is nearer to it
	patrolRange = 7                 // cells
	patrolTicks = 4 * game.TicksPerSecond
	barredTicks = 20 * game.TicksPerSecond
)

// errand is where a bot is going, and why.
type errand struct {
	at    game.Point
	shoot bool // get a line on at, not to it
	foe   int  // the slot of the tank that is there, or NoSlot

	patrolUntil uint32 // the tick before which no other patrol replaces this one
	shunned     int    // a foe that could not be reached

	barred      game.Point // a place that could not be reached
	barredUntil uint32     // the tick before which a power-up there is left alone
}

// travel returns the move that gets on with the bot's errand.
func (b *Bot) travel() move {
	if !b.route.building && (b.planned == 0 || int(b.tick-b.planned) >= b.skill.replanTicks) {
		b.plan()
	}
	way, dig, progress := b.route.steer()
	switch {
	case progress == driving:
		return move{way: way, drive: true, fire: dig}
	case progress == arrived && b.errand.shoot:
		way = b.errand.at.Sub(b.me.Pos).Heading()
		ahead, _ := b.bearing(b.errand.at, way)
		wall := b.wallInLine(way, ahead)
		return move{way: way, drive: way != b.me.Facing || wall.cell == 0, fire: b.canBreak(wall.cell) || wall.cell == maps.Base}
	case b.route.building:
		return move{way: way, drive: true}
	case progress == lost:
		b.errand.shunned = b.errand.foe
		if b.rules.Goals { // its drops lie for good, and may be behind a gate
			b.errand.barred, b.errand.barredUntil = b.errand.at, b.tick+barredTicks
		}
		b.patrol(b.me.Pos)
		b.planRoute()
	default:
		b.errand.patrolUntil, b.planned = 0, 0
	}
	return move{way: way}
}

// plan chooses an errand: get to safety, play the objective, defend the base, take a power-up, attack, or look around.
func (b *Bot) plan() {
	if b.seekRefuge() {
		return
	}
	pickup, hasPickup := b.nearestPickup()
	onTheWay := hasPickup && span(pickup, b.me.Pos) < b.skill.greed/2 && !b.hurried()
	if !onTheWay && b.pursueObjective() {
		b.planRoute()
		return
	}
	home, hasHome := b.nearestBase(true)
	prize, hasPrize := b.nearestBase(false)
	foe := b.chooseFoe(home, hasHome)
	threat := math.MaxInt32 // how near that foe is to home
	if foe != game.NoSlot && hasHome {
		threat = span(b.memory.tanks[foe].pos, home)
	}
	guard := hasPrize && hasHome && b.rank()%2 == 1
	alarm := threat < alarmRange
	if hasPrize {
		// An attacker turns back only for a race that it would lose.
		alarm = threat < span(b.me.Pos, prize)+loyalty && span(b.me.Pos, home) < threat+alarmRange
	}

	switch e := &b.errand; {
	case hasPickup && !alarm:
		e.at, e.shoot, e.foe = pickup, false, game.NoSlot
	case foe != game.NoSlot && (alarm || !hasPrize || guard && threat < guardRange):
		e.at, e.shoot, e.foe = b.memory.tanks[foe].pos, true, foe
	case hasPrize && !guard:
		e.at, e.shoot, e.foe = prize, true, game.NoSlot
	case b.tick < e.patrolUntil && !e.shoot:
	case hasHome:
		b.patrol(home)
	default:
		b.patrol(b.me.Pos)
	}
	b.planRoute()
}

// patrol picks somewhere to go near a point.
func (b *Bot) patrol(around game.Point) {
	bounds, exists := b.refuge()
	if !exists {
		bounds.Max = maps.Point{X: b.rules.Width, Y: b.rules.Height}
	}
	cell := around.Cell()
	cell.X += b.dice.IntN(2*patrolRange+1) - patrolRange
	cell.Y += b.dice.IntN(2*patrolRange+1) - patrolRange
	cell = clampInto(bounds, cell)
	e := &b.errand
	e.at, e.shoot, e.foe, e.patrolUntil = game.Centre(cell), false, game.NoSlot, b.tick+patrolTicks
}

// rank returns how many teammates sit before the bot.
func (b *Bot) rank() (rank int) {
	for _, team := range b.rules.Teams[:b.slot] {
		if team == b.team() {
			rank++
		}
	}
	return rank
}

// chooseFoe returns the known foe that is nearest to the bot and to its base, or NoSlot.
func (b *Bot) chooseFoe(home game.Point, hasHome bool) int {
	best, least := game.NoSlot, math.MaxInt32
	for slot := range b.memory.tanks {
		t := &b.memory.tanks[slot]
		if !t.seen || slot == b.errand.shunned || t.pos.X < 0 || t.pos.Y < 0 || !b.terrain.Contains(t.pos.Cell()) {
			continue
		}
		distance := span(t.pos, b.me.Pos)
		cost := distance + b.priority(slot)
		if hasHome {
			cost += 2 * span(t.pos, home)
		}
		if slot == b.errand.foe {
			cost -= loyalty
		}
		for seat, team := range b.rules.Teams {
			if mate := &b.view.Tanks[seat]; team == b.team() && mate.Life == game.Alive && span(t.pos, mate.Pos) < distance {
				cost += teamwork
			}
		}
		if cost < least {
			best, least = slot, cost
		}
	}
	if b.chance(10) {
		b.errand.shunned = game.NoSlot // it may have moved since
	}
	return best
}

func (b *Bot) nearestPickup() (at game.Point, found bool) {
	reach := b.skill.greed
	for _, p := range b.view.Pickups {
		if p.Pos == b.errand.barred && b.tick < b.errand.barredUntil {
			continue
		}
		if distance := span(p.Pos, b.me.Pos); p.Item != game.NoItem && distance < reach && (!p.Item.IsWeapon() || b.me.Ammo < 2) && b.staysSafe(p.Pos.Cell()) {
			at, reach, found = p.Pos, distance, true
		}
	}
	return at, found
}

// planRoute starts a search for the errand's cell, or for any cell to shoot at it from.
func (b *Bot) planRoute() {
	b.planned = b.tick
	at := b.intercept(b.errand)
	field, target := b.route.plan(false), at.CellToward(b.me.Pos.Sub(at))
	if !b.errand.shoot {
		field.AddGoal(target, 0)
		return
	}
	nearest, foe := 1, b.errand.foe
	if foe != game.NoSlot && (b.view.Tanks[foe].Flying || b.view.Tanks[foe].Radius > game.TankRadius) {
		nearest = 2 + b.view.Tanks[foe].Radius/game.CellSize // touching it would hurt
	}
	for d := range game.Direction(4) {
		extra := 0
		if b.baseBehind(target, d.Turn(2)) {
			extra = ownWall
		}
		if foe != game.NoSlot && !b.canHit(b.errand.at.Add(d.Step(firingRange*game.CellSize)), d.Turn(2), foe) {
			extra += ownWall
		}
		for cell, n := path.Neighbour(target, d), 1; n < nearest+firingRange; cell, n = path.Neighbour(cell, d), n+1 {
			if n >= nearest {
				field.AddGoal(cell, extra+n/2)
			}
			if c := b.terrain.At(cell).Cell; c.StopsShots() && !b.canBreak(c) {
				break
			} else if c.StopsShots() {
				extra += wallCost
			}
		}
	}
}

// baseBehind reports whether a shell that flew along d and missed a target would head for the bot's base.
func (b *Bot) baseBehind(target maps.Point, d game.Direction) bool {
	for _, base := range b.rules.Bases {
		to := game.Centre(base.Cell()).Sub(game.Centre(target))
		if base.Team == b.team() && to.Dot(d.Step(1)) > 0 && to.Dot(d.Turn(1).Step(1)) == 0 {
			return true
		}
	}
	return false
}
