package hud

import (
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
)

func TestABossGoesByItsOwnName(t *testing.T) {
	for _, c := range []struct{ text, language, want string }{
		{"add, warlord, 0, 420, 20", "en", "The Warlord"},
		{"add, juggernaut", "zh-Hans", "破城车"},
		{"add, gunship", "zh-Hans", "炮艇"},
		{"unit, baron, dart, 20, 50\nwait, 9\nend\nadd, baron", "zh-Hans", "Baron"},
	} {
		stage, err := script.Parse("test", strings.NewReader(c.text))
		if err != nil {
			t.Fatal(err)
		}
		b := newBattle(t, game.Setup{Script: stage, Teams: []game.Team{0}}, c.language)
		for range game.CountdownTicks + game.AppearTicks + 2 {
			b.match.Step()
		}
		b.update()
		if here := b.hud.enemiesHere(); here != 1 {
			t.Errorf("%s counts as %d enemies", c.want, here)
		}
		boss := b.scene.Rules.Seats() + b.scene.Rules.GroundSlots()
		b.hud.Update(&b.scene, []game.Event{{Kind: game.Killed, Actor: boss, Target: 0}})
		if bar, feed := b.hud.enemyName(boss), b.hud.match.feed[0].actor; bar != c.want || feed != c.want || !b.scene.Rules.IsBoss(&b.scene.View.Tanks[boss]) {
			t.Errorf("the bar says %q and the feed %q, want %q", bar, feed, c.want)
		}
	}
}
