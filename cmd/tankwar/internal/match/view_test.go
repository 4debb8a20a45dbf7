package match

import (
	"testing"

	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/game"
)

func TestInAVersusRoomEveryoneHasTheRoomsView(t *testing.T) {
	for _, mode := range game.Modes() {
		for _, whole := range []bool{false, true} {
			v := viewChoice{rules: &game.Rules{Mode: mode, Width: 21, Height: 21}, inRoom: true, roomWhole: whole}
			play := settings.Play{WholeMap: !whole, WholeMapAlone: !whole}
			for players := range 5 {
				bound := mode.Versus() && players > 0
				if got := v.wholeMap(&play, players); (got == whole) != bound || (v.fixed(players) == "view.by_room") != bound {
					t.Errorf("%v, %d players, a room with the whole map %v: they get %v (%q)", mode, players, whole, got, v.fixed(players))
				}
			}
		}
	}
}

func TestThePlayersChooseTheViewOtherwise(t *testing.T) {
	for name, c := range map[string]struct {
		side, players int
		atFirst       bool
		fixed         string
	}{
		"one player is followed":             {21, 1, false, ""},
		"two share the standard map":         {21, 2, true, ""},
		"two split a large map":              {45, 2, false, ""},
		"a small map needs no choice":        {13, 1, false, "view.all_shown"},
		"a huge map cannot be shown at once": {99, 1, false, "view.too_large"},
	} {
		v, play := viewChoice{rules: &game.Rules{Mode: game.Deathmatch, Width: c.side, Height: c.side}}, settings.Default().Play
		if got, fixed := v.wholeMap(&play, c.players), v.fixed(c.players); got != c.atFirst || fixed != c.fixed {
			t.Errorf("%s: the whole map is %v (%q)", name, got, fixed)
		}
		if v.toggle(&play, c.players); v.wholeMap(&play, c.players) == c.atFirst {
			t.Errorf("%s: the key changes nothing", name)
		}
	}
}
