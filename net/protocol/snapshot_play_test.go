package protocol

import (
	"reflect"
	"testing"

	"tankwar/ai"
	"tankwar/game"
)

func botMatch(tb testing.TB, mode game.Mode, seats int) *ai.Match {
	tb.Helper()
	teams := make([]game.Team, seats)
	for seat := range teams {
		teams[seat] = game.Team(seat % 2)
	}
	m, err := ai.NewMatch(game.Setup{Mode: mode, Teams: teams, Seed: 1, Arsenal: mode.UsuallyArmed()}, game.Hard)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// The layout leans on the promises in game/view.go. This shows that play keeps them.
func TestEveryViewOfRealPlaySurvivesEncoding(t *testing.T) {
	for _, mode := range game.Modes() {
		_, _, seats := mode.Seats()
		m := botMatch(t, mode, seats)
		c, got := NewCodec(m.World.Rules(), 0), game.NewView(m.World.Rules())
		for range 4000 {
			m.Step()
			want := m.World.View()
			if err := c.DecodeView(c.AppendView(nil, want), got); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("%v: %v\n got %+v\nwant %+v", mode, err, got, want)
			}
		}
		t.Logf("%v for %d: %d bytes", mode, seats, c.SnapshotSize())
	}
}

func TestCommonSnapshotsAreSmall(t *testing.T) {
	for mode, seats := range map[game.Mode]int{game.Classic: 2, game.Deathmatch: 8} {
		size := NewCodec(botMatch(t, mode, seats).World.Rules(), 0).SnapshotSize()
		if t.Logf("%v for %d: %d bytes", mode, seats, size); size > 160 {
			t.Error("over 160 bytes")
		}
	}
}

func BenchmarkSnapshotOfEightPlayers(b *testing.B) {
	m := botMatch(b, game.Deathmatch, 8)
	m.Play(1000)
	c, v := NewCodec(m.World.Rules(), 0), m.World.View()
	body := c.AppendView(nil, v)
	b.Run("encode", func(b *testing.B) {
		for b.Loop() {
			c.AppendView(body[:0], v)
		}
	})
	b.Run("decode", func(b *testing.B) {
		for b.Loop() {
			if err := c.DecodeView(body, v); err != nil {
				b.Fatal(err)
			}
		}
	})
}
