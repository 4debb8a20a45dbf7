package party

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/feat"
	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

var display gfxtest.Display

// TestMain opens a display only to take pictures, since a game cannot run beside one on synctest's clock.
func TestMain(m *testing.M) {
	if os.Getenv("TANKWAR_SHOTS") != "" {
		display.Main(m)
	} else {
		m.Run()
	}
}

// still is a screen that holds the pages at one tick.
type still struct {
	*Pages
	tick int
}

func (s *still) Update(u *ui.UI) {
	s.Client.Update()
	s.opened = time.Now().Add(-time.Duration(s.tick) * time.Second / game.TicksPerSecond)
	s.Show(u)
}

// crowded returns a party under way among these players, the first of whom leads.
func crowded(names []string) *protocol.Party {
	p := &protocol.Party{Length: 6, Played: 3}
	honours := []protocol.Feat{protocol.TeamBest, protocol.BestAim, protocol.BestStreak, protocol.MostRevenges}
	for i, name := range names {
		s := protocol.Standing{
			Player: protocol.PlayerID(len(names) - i), Name: name, Colour: protocol.Colour(i), Bot: i%3 == 2,
			Points: 40 - 30*i/len(names), Was: (i+1)%len(names) + 1, Vote: i % 4, Gains: []protocol.Gain{{For: protocol.Placed, Figure: i + 1, Points: 9 - i/2}},
		}
		if i%2 == 0 {
			s.Gains = append(s.Gains, protocol.Gain{For: honours[i/2%len(honours)], Figure: 12, Points: 1})
		}
		p.Standings = append(p.Standings, s)
	}
	for i, f := range feat.Awards[:min(len(names), len(feat.Awards))] {
		p.Awards = append(p.Awards, protocol.Award{For: f, Figure: 23, Player: protocol.PlayerID(i + 1)})
	}
	for i, mode := range []game.Mode{game.Flags, game.Survivor, game.Deathmatch} {
		m, _ := maps.Builtin([]string{"divide", "atoll", "rink"}[i])
		p.Ballot = append(p.Ballot, protocol.Offer{Mode: mode, Map: *protocol.PackMap(m)})
	}
	p.Ballot[2].Mutator = game.RicochetOnly
	return p
}

func TestThePagesFitEveryWindow(t *testing.T) {
	few := strings.Fields("Ada Bob Cinder Dmitri 小明 Flint")
	var many []string
	for i := range game.MaxPlayers {
		many = append(many, fmt.Sprint([]string{"Wilhelmina the ", "坦克大战坦克大战坦克大战坦克大"}[i%2], i%10))
	}
	for _, language := range []string{"en", "zh-Hans"} {
		for _, names := range [][]string{few, many} {
			h, err := host.New(host.Config{})
			if err != nil {
				t.Fatal(err)
			}
			a, c := playtest.NewApp(t, language), client.Local(h, client.Config{})
			t.Cleanup(h.Close)
			t.Cleanup(c.Close)
			for c.State() == client.Connecting {
				time.Sleep(time.Millisecond)
				c.Update()
			}
			s := &still{Pages: New(&session.Session{App: a}, nil), tick: overtakeTo + 1}
			s.Use(c)
			s.party, s.grace = crowded(names), func(*ui.UI, int) bool { return false }
			s.match = &client.Match{
				Rules: &game.Rules{Mode: game.Deathmatch, Teams: []game.Team{0}}, Roster: []protocol.Player{{Name: names[0]}},
				Result: &client.Result{Until: time.Now().Add(time.Minute)},
			}
			a.Push(s)
			p := playtest.Inside(t, a)
			check := func(page string) {
				start := a.UI().Tick()
				p.Wait("the previews", func(playtest.Screen) bool { return a.UI().Tick() > start+3 })
				p.CheckShapes(&display, fmt.Sprint(page, "-", language, "-", len(names)))
			}
			check("vote")
			s.party.Chosen = 2
			check("chosen")
			s.party.Played, s.party.Ballot, s.party.Chosen = s.party.Length, nil, 0
			check("final")
			s.podium, s.tick = true, 1000
			check("podium")
		}
	}
}

func TestTheNews(t *testing.T) {
	texts := lang.New("en")
	for want, table := range map[string][][2]int{ // of points and earlier places
		"A grabs the crown!":        {{20, 2}, {15, 1}},
		"Neck and neck at the top!": {{20, 2}, {20, 1}},
		"Somebody stop A!":          {{30, 1}, {15, 2}},
		"B is right behind!":        {{20, 1}, {19, 2}},
		"B jumps 4 places!":         {{20, 1}, {15, 6}},
		"A leads by 5.":             {{20, 1}, {15, 2}},
	} {
		p := &protocol.Party{Length: 6, Played: 2}
		for i, row := range table {
			p.Standings = append(p.Standings, protocol.Standing{Name: "AB"[i : i+1], Points: row[0], Was: row[1]})
		}
		if got := newsOf(texts, p); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
