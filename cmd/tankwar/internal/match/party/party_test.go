package party_test

import (
	"os"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
)

// guest is a window at a party of two short matches.
type guest struct {
	*playtest.Player
	client *client.Client
}

func arrive(t *testing.T, h *host.Host, name string) *guest {
	a, g := playtest.NewApp(t, "en"), &guest{}
	a.Push(match.New(a, match.Options{
		Dial:      func(string) *client.Client { return client.Local(h, client.Config{Names: []string{name}}) },
		Connected: func(c *client.Client) { g.client = c },
	}))
	g.Player = playtest.Inside(t, a)
	g.Patience = time.Minute
	g.WaitPage("lobby")
	return g
}

func (g *guest) offer(i int) string { return setup.ModeName(g.Lang, g.client.Party().Ballot[i].Mode) }

func TestAWholePartyByEveryHand(t *testing.T) {
	if os.Getenv("TANKWAR_SHOTS") != "" {
		t.Skip("cannot run beside the display that takes the pictures")
	}
	for _, hand := range []playtest.Hand{playtest.Keyboard, playtest.Mouse, playtest.Gamepad} {
		synctest.Test(t, func(t *testing.T) {
			h, err := host.New(host.Config{Party: 2, Seats: 4, Setup: game.Setup{TimeLimit: 1, Seed: 1}})
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(h.Close)
			ada, bob := arrive(t, h, "Ada"), arrive(t, h, "Bob")
			playtest.Together(ada.Player, bob.Player)
			ada.Hand = hand
			bob.client.SetReady(true)
			bob.Wait("his mark", func(playtest.Screen) bool { return bob.client.Me().Ready })
			ada.client.Start()

			bob.WaitPage("party")
			for range 40 { // still firing
				bob.Press(ebiten.KeySpace)
			}
			want := ada.client.Party().Ballot[1].Mode
			ada.Choose(ada.offer(1))
			ada.WaitText("Any time now, Bob")
			bob.Choose(bob.offer(1))
			ada.WaitText("Up next: " + ada.offer(1))

			ada.Choose("party.to_podium")
			if got := ada.client.Match().Rules.Mode; got != want {
				t.Errorf("they played %v, and voted for %v", got, want)
			}
			bob.WaitPage("podium") // with no key
			bob.WaitText(bob.client.Party().Standings[0].Name + " rules!")
			bob.Choose("party.again")
			ada.WaitText("1 player wants one more")
			ada.Choose("party.again")
			bob.WaitText("Match 1 of 2")

			ada.WaitPage("party")
			ada.Back()
			ada.Choose("party.end")
			bob.WaitPage("lobby")
		})
	}
}
