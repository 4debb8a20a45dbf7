package ai

import (
	"flag"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/maps"
)

var fights = flag.Int("fights", 2, "how many times two hard bots fight each boss and each kind; -v shows how they fare")

// arena is open ground with a little cover. Its middle is at 420, 340.
const arena = `
	X.........X.........X
	.....................
	..##.............##..
	..#...............#..
	.....................
	.....................
	.....................
	.....................
	.@.................@.
	.....................
	.....................
	.....................
	.....................
	..#..@.........@..#..
	..##.....###.....##..
	.....................
	........1...2........`

// bosses has the line that brings each into the arena.
var bosses = []string{
	"warlord, 0, 420, -70", "juggernaut, 0, 420, 180", "leviathan, 0, 420, 340", "bastion, 0, 420, 300",
	"centipede, 0, 420, 100", "spider, 0, 420, 300", "overlord, 0, 420, 140",
}

func arenaFor(t *testing.T, stage string) *maps.Map {
	t.Helper()
	m := drawn(t, arena)
	for i := 0; strings.Contains(stage, "leviathan") && i < 13*5; i++ {
		m.Set(maps.Point{X: 4 + i%13, Y: 6 + i/13}, maps.Water)
	}
	return m
}

// record is how two hard bots fared in some fights.
type record struct{ wins, seconds, deaths, stall int }

func fight(t *testing.T, stage string) (r record) {
	t.Helper()
	for seed := range uint64(*fights) {
		m := newMatch(t, game.Setup{Mode: game.Campaign, Map: arenaFor(t, stage), Script: scripted(t, stage), Seed: seed}, 2, game.Hard)
		result := m.Play(5 * 60 * game.TicksPerSecond)
		o := m.World.Outcome()
		switch result {
		case game.Won:
			r.wins, r.seconds = r.wins+1, r.seconds+int(o.Ticks-game.CountdownTicks)/game.TicksPerSecond
		case game.Running:
			t.Errorf("seed %d: the fight does not end", seed)
		}
		r.deaths, r.stall = r.deaths+o.Seats[0].Deaths+o.Seats[1].Deaths, max(r.stall, m.World.Stats().LongestStall)
	}
	t.Logf("won %d of %d, in %d s on average; %.1f tanks lost a fight; longest stall %d ticks",
		r.wins, *fights, r.seconds/max(r.wins, 1), float64(r.deaths)/float64(*fights), r.stall)
	if r.wins == 0 || r.stall > 4*game.TicksPerSecond {
		t.Error("the bots never win, or a tank stalls")
	}
	return r
}

func TestTwoHardBotsBeatEveryBoss(t *testing.T) {
	for _, line := range bosses {
		name, _, _ := strings.Cut(line, ",")
		t.Run(name, func(t *testing.T) {
			if r := fight(t, "add, "+line); r.seconds < 30*r.wins || r.seconds > 180*r.wins {
				t.Error("the fight is far too short or too long")
			}
		})
	}
}

func TestTwoHardBotsBeatEveryKind(t *testing.T) {
	for _, name := range []string{"hunter", "miner", "sniper", "mortar", "bulwark", "phantom", "mender", "sapper"} {
		t.Run(name, func(t *testing.T) {
			fight(t, strings.Repeat(fmt.Sprintf("add, %s, 40\nadd, %[1]s, 40\nadd, scout, 40\n", name), 4))
		})
	}
}

func TestEveryArmedKindHurtsAPlayerWhoStandsStill(t *testing.T) {
	for _, name := range []string{"sniper", "mortar", "bulwark", "phantom", "sapper"} {
		m := ambush(t, drawn(t, arena), "add, "+name, 1)
		if m.Play(40 * game.TicksPerSecond); m.World.Outcome().Seats[0].Deaths == 0 {
			t.Errorf("a %s leaves the player alone", name)
		}
	}
}

// The attacker cannot be hurt, so the bot can only dodge.
func TestABotDodgesEveryWarningThatHurtsAPlayerWhoStandsStill(t *testing.T) {
	for _, lines := range []string{"face, 0, player\nlaser, 60", "lob, 120", "rush, 60", "chase, 100, 1\nmine"} {
		stage := "tank, u, turret, 30, 9\narmour, 0, all\n" + lines + "\nend\nadd, u, 0, 340, 420"
		hits := func(m *Match) int {
			m.Play(30 * game.TicksPerSecond)
			me := m.World.View().Tanks[0]
			return m.World.Outcome().Seats[0].Deaths*m.World.Rules().PlayerHP + me.MaxHP - me.HP
		}
		still := hits(ambush(t, drawn(t, arena), stage, 1))
		if bot := hits(newMatch(t, game.Setup{Map: drawn(t, arena), Script: scripted(t, stage)}, 1, game.Hard)); still < 2 || bot > 0 {
			t.Errorf("%q hits a player who stands still %d times, and a bot %d times", lines, still, bot)
		}
	}
}

func TestABotKnowsOfAPhantomOnlyWhileItLeavesTracksNearby(t *testing.T) {
	m := ambush(t, drawn(t, arena), "add, phantom, 0, 340, 500", 1)
	m.Play(game.CountdownTicks + game.AppearTicks + 2)
	v, bot := m.World.View(), NewBot(m.World.Rules(), 0, game.Hard, 1)
	knows := func(y, step int) bool {
		for i := range 3 * game.TicksPerSecond {
			v.Tick, v.Tanks[1].Cloaked, v.Tanks[1].Pos = v.Tick+1, true, game.Point{X: 340, Y: y + i%20*step}
			bot.Drive(v, m.World.Terrain())
		}
		return bot.memory.tanks[1].seen
	}
	if far, near, still := knows(60, 1), knows(500, 1), knows(500, 0); far || !near || still {
		t.Errorf("it knows of one far off: %v, near: %v, standing: %v", far, near, still)
	}
}

func TestASapperDigsToTheBase(t *testing.T) {
	m := ambush(t, drawn(t, `
		X........
		.........
		#@@@@@@@@
		.........
		...###...
		...#E#..1`), "add, sapper", 1)
	if m.Play(30 * game.TicksPerSecond); !m.World.Outcome().BaseFell {
		t.Error("the base stands")
	}
}

func TestAFightWithUnitsAllocatesNothing(t *testing.T) {
	stage := "add, miner\nadd, sniper\nadd, mortar\nadd, mender\nadd, phantom\nadd, overlord, 0, 420, 140\nadd, centipede, 0, 100, 300\nadd, juggernaut, 0, 700, 300"
	fewest := uint64(1 << 63)
	for try := 0; try < 3 && fewest > 0; try++ { // the runtime's own goroutines allocate now and then
		m := newMatch(t, game.Setup{Mode: game.Campaign, Map: drawn(t, arena), Script: scripted(t, stage)}, 4, game.Hard)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		m.Play(2500)
		runtime.ReadMemStats(&after)
		fewest = min(fewest, after.Mallocs-before.Mallocs)
	}
	if fewest != 0 {
		t.Errorf("%d allocations in a match", fewest)
	}
}

// A shell that a hull turns does no harm, however well it was aimed at the part behind.
func TestABotSeesNoLineThatGrazesAHull(t *testing.T) {
	const stage = "part, p, cannon, 18, 9\nend\ntank, u, overlord, 76, 50\nattach, 0, p, 84, 20\nloop\nmove, 999, %v, 0\nend\nadd, u, 0, 300, 300"
	for _, c := range []struct {
		speed float64
		aside int // px from the hull's middle
		lined bool
	}{{0, 79, false}, {0, 84, true}, {0.75, 84, false}, {0.75, 96, true}} {
		m := ambush(t, drawn(t, arena), fmt.Sprintf(stage, c.speed), 1)
		v, bot := m.World.View(), NewBot(m.World.Rules(), 0, game.Hard, 1)
		hull := &v.Tanks[1+m.World.Rules().GroundSlots()]
		for v.Tick < game.CountdownTicks+game.AppearTicks+40 {
			m.Step()
			v.Tanks[0].Pos = game.Point{X: hull.Pos.X + c.aside, Y: 220}
			bot.Drive(v, m.World.Terrain())
		}
		if _, _, lined := bot.linedUp(); lined != c.lined {
			t.Errorf("%+v: the bot has a line: %v", c, lined)
		}
	}
}
