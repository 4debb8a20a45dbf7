package render

import (
	"testing"

	"tankwar/game"
)

func TestWhatMovesGoesOnBetweenTicksAndWhatJumpsDoesNot(t *testing.T) {
	view := func(tank, teleported, shell, spent int) *game.View {
		return &game.View{
			Tanks: []game.Tank{{Life: game.Alive, Pos: game.Point{X: tank}}, {Life: game.Alive, Pos: game.Point{X: teleported}}},
			Shots: []game.Shot{{State: game.InFlight, Pos: game.Point{X: shell}}, {State: game.Burst, Pos: game.Point{X: spent}}},
		}
	}
	var b between
	is := view(102, 400, 94, 56)
	b.note(1, view(100, 100, 100, 50), is)
	got := b.after(is, 0.5)
	if xs := [4]int{got.Tanks[0].Pos.X, got.Tanks[1].Pos.X, got.Shots[0].Pos.X, got.Shots[1].Pos.X}; xs != [4]int{103, 400, 91, 56} {
		t.Errorf("half a tick on, they are at %v", xs)
	}
	if is.Tanks[0].Pos.X != 102 {
		t.Error("the scene's own view has changed")
	}
}
