package ai

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

func drawn(tb testing.TB, grid string) *maps.Map {
	tb.Helper()
	m, err := maps.Decode([]byte(strings.Join(strings.Fields(grid), "\n")), maps.Text)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func scripted(tb testing.TB, text string) *script.Script {
	tb.Helper()
	s, err := script.Parse("test", strings.NewReader(text))
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func newMatch(tb testing.TB, s game.Setup, seats int, skills ...game.Difficulty) *Match {
	tb.Helper()
	s.Teams = slices.Repeat([]game.Team{0, 1}, seats)[:seats]
	m, err := NewMatch(s, skills...)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// ambush is a match in which one player stands still.
func ambush(tb testing.TB, m *maps.Map, stage string, seed uint64) *Match {
	tb.Helper()
	match := newMatch(tb, game.Setup{Map: m, Script: scripted(tb, stage), Seed: seed}, 1)
	clear(match.runner.drivers)
	return match
}

// rubble returns a map of random cells with a start and an entry in opposite corners.
func rubble(dice *rand.Rand, width, height int) *maps.Map {
	m := maps.New(width, height)
	kinds := []maps.Cell{maps.Brick, maps.Brick, maps.Steel, maps.Water, maps.Thicket, maps.Grass, maps.Ice}
	for i := range m.Cells {
		if dice.IntN(100) < 50 {
			m.Cells[i] = kinds[dice.IntN(len(kinds))]
		}
	}
	m.Cells[0], m.Cells[len(m.Cells)-1] = maps.Entry, maps.FirstStart
	return m
}

func TestTheBossReachesAPlayerWhoStandsStill(t *testing.T) {
	dice, tried := rand.New(rand.NewPCG(3, 4)), 0
	for seed := uint64(0); tried < 60; seed++ {
		side := 5 + dice.IntN(40) // either side of floodLimit
		m := rubble(dice, side, 5+dice.IntN(40))
		if !m.Check().Playable() {
			continue
		}
		tried++
		match := ambush(t, m, "add, boss", seed)
		v := match.World.View()
		for v.Tanks[0].HP == v.Tanks[0].MaxHP && v.Tick < 30_000 {
			match.Step()
		}
		if player, boss := v.Tanks[0], v.Tanks[1]; player.HP == player.MaxHP {
			t.Fatalf("seed %d: the boss is at %v and the player, unhurt, at %v", seed, boss.Pos, player.Pos)
		}
	}
}

func TestTheBossTurnsOnlyOnCentreLinesAndDigsWhenThatIsShorter(t *testing.T) {
	match := ambush(t, drawn(t, `X@... .@.@. ...@. @#@@. 1....`), "add, boss", 1)
	v := match.World.View()
	for v.Tick < game.CountdownTicks+game.AppearTicks+400 && v.Tanks[0].HP == v.Tanks[0].MaxHP {
		match.Step()
		boss := v.Tanks[1]
		if across := boss.Pos.Sub(game.Centre(boss.Pos.Cell())).Dot(boss.Facing.Turn(1).Step(1)); boss.Life == game.Alive && abs(across) > 1 {
			t.Fatalf("the boss is %d px off its lane at %v", across, boss.Pos)
		}
	}
	if cell := match.World.Terrain().At(maps.Point{X: 1, Y: 3}).Cell; cell != maps.Ground {
		t.Errorf("the brick on the short way is still %v", cell)
	}
}

func TestAWandererLeavesTheEdgeByEachOfTheOtherWays(t *testing.T) {
	taken := map[game.Direction]int{}
	for seed := range uint64(40) {
		match := ambush(t, drawn(t, `1#... ##... ..... ..... ...X.`), "add, scout", seed)
		scout := &match.World.View().Tanks[1]
		for scout.Life != game.Alive || scout.Facing == game.South {
			match.Step()
		}
		taken[scout.Facing]++
	}
	if len(taken) != 3 {
		t.Errorf("ways taken: %v", taken)
	}
}

func TestHuntersFindAPlayerSoonerThanScouts(t *testing.T) {
	nearness := map[string]int{}
	for _, kind := range []string{"scout", "hunter"} {
		for seed := range uint64(20) {
			m := maps.New(31, 31)
			m.Cells[0], m.Cells[len(m.Cells)/2] = maps.Entry, maps.FirstStart
			match := ambush(t, m, "add, "+kind, seed)
			for v := match.World.View(); v.Tick < 3000 && v.Result == game.Running; match.Step() {
				if v.Tanks[1].Pos.Within(game.Centre(maps.Point{X: 15, Y: 15}), sightRange) {
					nearness[kind]++
				}
			}
		}
	}
	if nearness["hunter"] < 2*nearness["scout"] {
		t.Errorf("ticks spent near the player: %v", nearness)
	}
}

func TestNoEnemyFiresAtAPlayerFromOffScreen(t *testing.T) {
	lane := "X" + strings.Repeat(".", 18) + "1"
	wall := strings.Repeat("@", 20)
	shots := 0
	for seed := range uint64(10) {
		match := ambush(t, drawn(t, strings.Join([]string{wall, wall, lane, wall, wall}, " ")), "add, hunter", seed)
		for v := match.World.View(); v.Tick < 3000 && v.Result == game.Running; {
			match.Step()
			player, hunter := v.Tanks[0], v.Tanks[1]
			if match.runner.inputs[1]&game.KeyFire == 0 || hunter.Facing != game.East || player.Life != game.Alive {
				continue
			}
			if shots++; player.Pos.X-hunter.Pos.X > sightRange {
				t.Fatalf("seed %d: a shot from %d px", seed, player.Pos.X-hunter.Pos.X)
			}
		}
	}
	if shots == 0 {
		t.Error("the hunter never fired at the player")
	}
}

func TestAWandererInACrowdNeverKeepsPushingInVain(t *testing.T) {
	type stance struct {
		pos    game.Point
		facing game.Direction
	}
	dice := rand.New(rand.NewPCG(7, 8))
	for seed := range uint64(500) {
		m := rubble(dice, 7+dice.IntN(4), 7+dice.IntN(4))
		if !m.Check().Playable() {
			continue
		}
		match := ambush(t, m, strings.Repeat("add, hunter, 10\nadd, racer, 10\n", 2), seed)
		v := match.World.View()
		var last [game.MaxTanks]stance
		var held [game.MaxTanks]int
		for v.Result == game.Running && v.Tick < 1500 {
			match.Step()
			for slot := 1; slot < len(v.Tanks); slot++ {
				tank := &v.Tanks[slot]
				now := stance{tank.Pos, tank.Facing}
				if held[slot]++; now != last[slot] || tank.Life != game.Alive || len(match.World.Changes()) > 0 {
					last[slot], held[slot] = now, 0
				}
				if held[slot] > 100 {
					t.Fatalf("seed %d, tick %d: the tank at %v has neither moved nor turned for longer than a reload", seed, v.Tick, tank.Pos)
				}
			}
		}
	}
}
