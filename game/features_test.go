package game

import "testing"

func TestAMatchNeedsOnlyWhatTheFirstReleaseLacked(t *testing.T) {
	for _, c := range []struct {
		mode  Mode
		seats int
		want  Features
	}{
		{Classic, 4, ""}, {Classic, 5, "seats:16"}, {Bases, 8, ""}, {Teams, 9, "seats:16"},
		{Survivor, 2, "mode:survivor"}, {Survivor, 16, "mode:survivor seats:16"},
	} {
		teams := make([]Team, c.seats)
		teams[0] = 1
		a := begin(t, Setup{Mode: c.mode, Teams: teams})
		expect(t, c.mode.String(), a.rules.Needs, c.want)
		expect(t, "unknown to this release", c.want.Without(KnownFeatures()), "")
	}
}

func TestFeaturesAreSets(t *testing.T) {
	expect(t, "with", Features("c  a").With("b a"), "a b c")
	expect(t, "without", Features("a b bb").Without("x b"), "a bb")
	expect(t, "among", Features("a b c").Among("c a x"), "a c")
}

func TestNoSeatIsOnTheComputersTeamOrSharesOneInAFreeForAll(t *testing.T) {
	a := begin(t, Setup{Mode: Deathmatch, Teams: make([]Team, MaxPlayers)})
	taken := map[Team]bool{EnemyTeam: true}
	for _, team := range a.rules.Teams {
		expect(t, "taken", taken[team], false)
		taken[team] = true
	}
}
