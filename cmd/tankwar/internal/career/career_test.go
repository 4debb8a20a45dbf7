package career

import (
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

var display gfxtest.Display

func TestMain(m *testing.M) { display.Main(m) }

const golden = "testdata/career-v1.toml"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) *career {
	t.Helper()
	c, err := load(path)
	check(t, err)
	return c
}

func anEvening(c *career) {
	c.addMatch(game.Deathmatch, game.Tally{Kills: map[game.Kind]int{game.Player: 7}, Deaths: 2, Shots: 40, Hits: 18, Streak: 4}, true)
	c.addMatch(game.Deathmatch, game.Tally{Kills: map[game.Kind]int{game.Player: 1}, Deaths: 5, Shots: 2, Hits: 2}, false)
	c.addMatch(game.Classic, game.Tally{Kills: map[game.Kind]int{game.Scout: 9, game.Boss: 1}}, true)
	c.addParty(&protocol.Party{
		Standings: []protocol.Standing{{Player: 1, Points: 50}, {Player: 2, Points: 44}},
		Awards:    []protocol.Award{{For: protocol.MostKills, Player: 1}, {For: protocol.BestAim, Player: 2}},
	}, 2)
}

func TestTheGoldenFileHoldsAnEvening(t *testing.T) {
	path := filepath.Join(t.TempDir(), fileName)
	check(t, update(path, anEvening))
	if got, want := read(t, path), read(t, golden); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTwoWindowsLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), fileName)
	var windows sync.WaitGroup
	for range 4 {
		windows.Go(func() {
			if err := update(path, anEvening); err != nil {
				t.Error(err)
			}
		})
	}
	windows.Wait()
	if got := read(t, path).Parties.Played; got != 4 {
		t.Errorf("%d parties, want 4", got)
	}
}

func TestADamagedFileIsExplainedAndLeftAlone(t *testing.T) {
	const damaged = "kills = many\n"
	a := playtest.NewApp(t, "en")
	check(t, os.WriteFile(pathIn(a), []byte(damaged), 0o600))
	err := update(pathIn(a), anEvening)
	if now, _ := os.ReadFile(pathIn(a)); err == nil || string(now) != damaged {
		t.Errorf("the file is now %q: %v", now, err)
	}
	a.Push(NewPage(a))
	playtest.Inside(t, a).WaitText("career.toml cannot be read")
}

func TestAPartyIsKeptOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, err := host.New(host.Config{Party: 1, Seats: 2, Setup: game.Setup{TimeLimit: 1}})
		check(t, err)
		defer h.Close()
		a, c := playtest.NewApp(t, "en"), client.Local(h, client.Config{})
		defer c.Close()
		c.Start()
		var keeper, latecomer Keeper
		for shown := 0; shown < 10; time.Sleep(time.Second / game.TicksPerSecond) {
			c.Update()
			keeper.Watch(a, c)
			if m := c.Match(); m != nil && m.Result != nil {
				latecomer.Watch(a, c)
				shown++
			}
		}
		if got := read(t, pathIn(a)); got.allMatches().Played != 1 || got.Parties.Played != 1 || got.Best.PartyPoints == 0 {
			t.Errorf("the record is %+v", got)
		}
	})
}

func TestThePageFitsEveryWindow(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		a := playtest.NewApp(t, language)
		check(t, update(pathIn(a), anEvening))
		a.Push(NewPage(a))
		p := playtest.Inside(t, a)
		p.WaitText("45%")
		p.CheckShapes(&display, "career-"+language)
	}
}
