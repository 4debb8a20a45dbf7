package ai

import "tankwar/game"

const botBudget = 192 // cells of search a tick

// skill is what sets one level of bot apart from another. All have the same tank and keys.
type skill struct {
	aimTicks    int  // a foe must be lined up this long before the bot shoots
	noticeTicks int  // a shot must be in flight this long before the bot reacts to it
	reflexTicks int  // between changes of keys in a raid
	gunRange    int  // px
	greed       int  // px that it will drive for a power-up
	replanTicks int  // between choices of where to go
	dawdle      int  // ticks in every 64 for which it stands and thinks
	careless    int  // percent of mines that it does not notice
	leads       bool // aims where a foe will be
}

var skills = [...]skill{
	game.Easy:   {aimTicks: 22, noticeTicks: 36, reflexTicks: 12, gunRange: 5 * game.CellSize, greed: 3 * game.CellSize, replanTicks: 60, dawdle: 14, careless: 75},
	game.Normal: {aimTicks: 9, noticeTicks: 14, reflexTicks: 8, gunRange: 7 * game.CellSize, greed: 7 * game.CellSize, replanTicks: 30, dawdle: 4, careless: 50},
	game.Hard:   {aimTicks: 1, noticeTicks: 2, reflexTicks: 4, gunRange: 8 * game.CellSize, greed: 12 * game.CellSize, replanTicks: 16, careless: 20, leads: true},
}

// Bot plays one seat of one match, in any mode. It knows only what a player
// sees: the view, the terrain, and how things have moved.
type Bot struct {
	scene
	skill  skill
	phase  int // sets its rhythms apart from other bots'
	memory memory
	route  *navigator
	detour detour
	hazard []hazard

	tick    uint32
	keys    game.Input
	errand  errand
	planned uint32 // the tick of the last plan
	usedAt  uint32 // the tick at which it last used a weapon
	aimed   int    // ticks for which a foe has been lined up
}

// move is what a bot would like to do in this tick.
type move struct {
	way   game.Direction
	drive bool
	fire  bool
	use   bool // its weapon
}

// NewBot returns a bot for a seat in a match with these rules.
func NewBot(r *game.Rules, seat int, level game.Difficulty, seed uint64) *Bot {
	b := &Bot{scene: newScene(r, seat, seed), skill: skills[level], memory: newMemory(r)}
	b.phase = b.dice.IntN(1 << 10)
	b.route = newNavigator(&b.scene, botBudget, 5)
	b.route.mines = b.knownMines
	b.hazard = make([]hazard, 0, len(b.memory.shots)+2*len(b.memory.tanks))
	b.errand.foe, b.errand.shunned = game.NoSlot, game.NoSlot
	return b
}

// Drive returns the keys to hold after seeing a view. Views may skip ticks; one
// that is no newer than the last gets the last answer.
func (b *Bot) Drive(v *game.View, t *game.Terrain) game.Input {
	if v.Tick <= b.tick {
		return b.keys
	}
	elapsed := int(v.Tick - b.tick)
	b.tick = v.Tick
	b.look(v, t)
	b.memory.watch(&b.scene, elapsed)
	switch {
	case v.Objective.Phase == game.RoundChoosing:
		b.keys = b.chooseOffer()
	case !v.CanAct(b.rules, b.slot):
		b.keys, b.planned, b.aimed, b.detour = 0, 0, 0, detour{}
		b.route.forget()
	case b.rules.Mode.Strafes():
		if int(b.tick-b.planned) >= b.skill.reflexTicks {
			b.keys, b.planned = b.strafe(), b.tick
		}
	default:
		b.keys = b.press(b.dodge(b.wield(b.choose(elapsed))))
	}
	return b.keys
}

// choose returns the best move if nobody were shooting at the bot.
func (b *Bot) choose(elapsed int) move {
	travel := b.travel()
	if way, on := b.detour.update(&b.scene, elapsed); on {
		travel = move{way: way, drive: true}
		if !b.me.Loaded || b.detour.urgent {
			return travel
		}
	}
	way, distance, lined := b.linedUp()
	if !lined || way != travel.way && b.hurried() {
		b.aimed = max(b.aimed-elapsed, 0)
		travel.drive = travel.drive && (int(b.tick)+b.phase)%64 >= b.skill.dawdle
		return travel
	}
	if b.aimed = min(b.aimed+elapsed, b.skill.aimTicks); b.aimed < b.skill.aimTicks {
		return travel
	}
	return move{way: way, drive: way != b.me.Facing || distance > closeRange || b.hurried(), fire: true}
}

// press turns a move into keys, leaving out a shot that could hit the bot's own side.
func (b *Bot) press(m move) (keys game.Input) {
	gun := b.me.Facing
	if m.drive && !b.me.Stunned {
		keys, gun = m.way.Key(), m.way
	}
	if m.fire && gun == m.way && b.me.Loaded && b.safeToFire(gun) {
		keys |= game.KeyFire
	}
	if m.use && gun == m.way {
		keys |= game.KeyUse
		b.usedAt = b.tick
	}
	return keys
}
