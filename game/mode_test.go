package game

import (
	"strings"
	"testing"

	"tankwar/maps"
)

func TestClassicBringsTwentyEnemiesFourAtATimeAndIsWonWithTheLast(t *testing.T) {
	a := begin(t, Setup{Teams: []Team{0, 0}})
	expect(t, "enemies to come", a.view.EnemiesLeft, 20)
	expect(t, "lives", a.view.Seats[1].Lives, 3)
	a.run(2000)
	expect(t, "enemies out", a.enemies(), 4)
	a.until("the end", func() bool {
		for slot := len(a.seats); slot < len(a.tanks); slot++ {
			if a.tank(slot).Life == Alive {
				a.hurt(slot, MaxHP, 0, NoItem)
			}
		}
		return a.view.Result != Running
	})
	o := a.Outcome()
	expect(t, "result", o.Result, Won)
	expect(t, "kills", a.Stats().Kills, 20)
	for kind, each := range map[Kind]int{Scout: 100, Racer: 200, Hunter: 300, Boss: 1000} {
		expect(t, "points for a "+kind.String(), o.Seats[0].Points[kind]/o.Seats[0].Kills[kind], each)
	}
}

func TestAPlayerGoesThroughTheLifeCycleUntilTheLastLife(t *testing.T) {
	a := coop(t, quiet, openGrid)
	for range 2 {
		a.hurt(0, MaxHP, NoSlot, NoItem)
		for _, next := range []Life{Queued, Appearing, Alive} {
			was := a.tank(0).Life
			a.until("a change of life", func() bool { return a.tank(0).Life != was })
			expect(t, "life", a.tank(0).Life, next)
		}
		a.run(spawnShieldTicks - 1)
		expect(t, "shield", a.tank(0).Shield, Ending)
		a.run(1)
		expect(t, "shield", a.tank(0).Shield, Off)
	}
	a.hurt(0, MaxHP, NoSlot, NoItem)
	a.run(ExplodeTicks)
	expect(t, "result", a.view.Result, Lost)
	expect(t, "tank", *a.tank(0), Tank{})
}

func TestATankWaitsForItsSpotAndThenTakesAnother(t *testing.T) {
	a := coop(t, "wait, , 30\nadd, scout, 0, 100, 140", openGrid)
	a.run(31)
	a.hold(0, KeyLeft, 20)
	a.run(AppearTicks)
	expect(t, "with a player on its spot", a.tank(1).Life, Appearing)
	a.until("it appears elsewhere", func() bool { return a.tank(1).Life == Alive })
	expect(t, "overlaps the player", a.tank(1).Pos.Within(a.tank(0).Pos, 2*TankRadius), false)
}

func TestLosingTheBaseLosesTheMatch(t *testing.T) {
	a := coop(t, quiet, `X.... ..... 1.E.. ..... .....`)
	a.shoot(East)
	expect(t, "warnings", a.count(BaseGrazed), 1)
	a.run(meantFrom)
	a.shoot(East)
	expect(t, "result", a.view.Result, Lost)
	expect(t, "base fell", a.Outcome().BaseFell && a.count(BaseFell) == 1, true)
	expect(t, "who did it", *a.Outcome().Breaker, 0)
}

func TestTheScoreLimitEndsAVersusMatch(t *testing.T) {
	a := begin(t, Setup{Mode: Teams, Map: drawn(t, duelGrid), Teams: []Team{0, 1, 1}, ScoreLimit: 2})
	for killer := 1; killer <= 2; killer++ {
		expect(t, "result", a.view.Result, Running)
		a.until("seat 0 is alive", func() bool { return a.tank(0).Life == Alive })
		a.hurt(0, MaxHP, killer, NoItem)
		a.run(1)
	}
	expect(t, "result", a.view.Result, Finished)
	expect(t, "winner", a.Outcome().Winner, 1)
}

func TestATieAtTheTimeLimitIsADraw(t *testing.T) {
	a := begin(t, Setup{Mode: Deathmatch, Map: drawn(t, duelGrid), Teams: []Team{0, 0}, TimeLimit: 2})
	a.run(2*TicksPerSecond - 1)
	expect(t, "result", a.view.Result, Running)
	a.run(1)
	expect(t, "result", a.view.Result, Finished)
	expect(t, "winner", a.Outcome().Winner, NoTeam)
}

func TestPlayersComeBackAwayFromFoes(t *testing.T) {
	a := duel(t, Deathmatch, duelGrid)
	a.tank(1).Pos = middle(1, 1)
	a.hurt(0, MaxHP, 1, NoItem)
	a.until("seat 0 appears", func() bool { return a.tank(0).Life == Appearing })
	expect(t, "spot", a.tank(0).Pos, middle(4, 4))
}

func TestABaseBelongsToTheTeamThatStartsNearest(t *testing.T) {
	a := duel(t, Bases, `4.....3 6.....5 E2...1E 8.....7 .......`)
	expect(t, "west base", a.rules.Bases[0], BaseSite{0, 2, 1})
	expect(t, "east base", a.rules.Bases[1], BaseSite{6, 2, 0})
	a.hold(1, KeyDown, 30)
	a.shoot(West)
	expect(t, "result", a.view.Result, Finished)
	expect(t, "winner", a.Outcome().Winner, 0)
}

func TestTheCampaignCarriesScoreAndGunThroughEveryStage(t *testing.T) {
	setup, stages := Setup{Mode: Campaign, Teams: []Team{0}}, CampaignStages()
	for stage, score := 1, 0; ; stage++ {
		a := begin(t, setup)
		expect(t, "name", a.Map().Name, stages[stage-1])
		expect(t, "score", a.view.Seats[0].Score, score)
		expect(t, "gun", a.tank(0).Gun, min(stage-1, MaxGun))
		if problems := a.Map().Check(); !problems.Playable() {
			t.Errorf("stage %d: %v", stage, problems)
		}
		if _, ok := a.Next(); ok {
			t.Fatal("the next stage was offered before this one was won")
		}
		a.give(0, GunItem)
		a.stage.verdict = Won
		a.run(1)
		score = a.view.Seats[0].Score
		var more bool
		if setup, more = a.Next(); !more {
			expect(t, "last stage", stage, len(stages))
			expect(t, "at least twelve", stage >= 12, true)
			return
		}
	}
}

func TestInARaidAPlayerMovesEightWaysAndFiresEveryEightTicks(t *testing.T) {
	a := begin(t, Setup{Mode: Raid, Script: scripted(t, quiet), Teams: []Team{0}})
	expect(t, "hit points", a.tank(0).HP, 10)
	from := a.tank(0).Pos
	a.hold(0, KeyUp|KeyLeft, 10)
	expect(t, "way", a.tank(0).Pos.Sub(from), Point{-30, -30})
	expect(t, "facing", a.tank(0).Facing, North)
	a.hold(0, KeyDown|KeyFire, 800)
	expect(t, "shots", a.Stats().Shots, 100)
}

func TestTheRaidHasThreeBossesAndGoesRoundAgainHarder(t *testing.T) {
	a := begin(t, Setup{Mode: Raid, Teams: []Team{0}})
	var bosses []Tank
	kinds := map[Kind]int{}
	a.until("a fourth boss", func() bool {
		for slot := 1; slot < len(a.tanks); slot++ {
			if craft := a.tank(slot); craft.Life == Alive {
				if len(bosses) == 0 {
					kinds[craft.Kind]++
				}
				if a.rules.IsBoss(craft) {
					bosses = append(bosses, *craft)
				}
				a.hurt(slot, MaxHP, 0, NoItem)
			}
		}
		return len(bosses) == 4
	})
	expect(t, "the first wave", [3]int{kinds[Flyer], kinds[Dart], bosses[0].HP}, [3]int{9, 9, 300})
	expect(t, "the second boss", a.rules.UnitOf(&bosses[1]).Look, "zeppelin")
	expect(t, "the third", a.rules.UnitOf(&bosses[2]).Look, "flagship")
	expect(t, "the gunship, three waves on", bosses[3].HP, 300*(100+3*roundToughness)/100)
	expect(t, "what it needs", a.rules.Needs, "")
}

func TestSetupsThatCannotBePlayedSayWhy(t *testing.T) {
	for want, s := range map[string]Setup{
		"classic is for 1 to 8 players, not 9": {Teams: make([]Team, 9)},
		"2 to 16 players, not 1":               {Mode: Deathmatch, Teams: make([]Team, 1)},
		"a player on each":                     {Mode: Teams, Teams: []Team{1, 1}},
		"each team needs a base":               {Mode: Bases, Map: drawn(t, duelGrid), Teams: []Team{0, 1}},
		"takes no script":                      {Mode: Teams, Script: scripted(t, quiet), Teams: []Team{0, 1}},
		"not -3":                               {Mode: Campaign, Stage: -3, Teams: []Team{0}},
		"stages 1 to":                          {Mode: Campaign, Stage: 99, Teams: []Team{0}},
		"score limit is 500":                   {Mode: Teams, ScoreLimit: 500, Teams: []Team{0, 1}},
		"time limit is -1":                     {Mode: Teams, TimeLimit: -1, Teams: []Team{0, 1}},
		"width is 3":                           {Map: maps.New(3, 9), Teams: []Team{0}},
		"size that it states":                  {Map: &maps.Map{Width: 9, Height: 9}, Teams: []Team{0}},
		"unknown(99)":                          {Mode: 99, Teams: []Team{0}},
	} {
		if _, err := NewWorld(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
