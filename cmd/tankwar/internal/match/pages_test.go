package match

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/gfx/gfxtest"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

var (
	pictures     gfxtest.Display
	takePictures = os.Getenv("TANKWAR_SHOTS") != ""
)

// TestMain opens a display only to take pictures, since a game cannot run beside one on synctest's clock.
func TestMain(m *testing.M) {
	if takePictures {
		pictures.Main(m)
	} else {
		m.Run()
	}
}

// visit is a player in the lobby of a room that they lead.
type visit struct {
	*playtest.Player

	screen *screen
}

// inRoom runs a test on a clock that never waits, unless it takes pictures.
func inRoom(t *testing.T, language string, config host.Config, test func(*testing.T, *visit)) {
	t.Helper()
	run := func(t *testing.T) {
		config.Name, config.Grow = "The longest name that a game has", true
		h, err := host.New(config)
		if err != nil {
			t.Fatal(err)
		}
		a := playtest.NewApp(t, language)
		s := New(a, Options{
			Address: "tanks.example.org:21444", Closed: h.Close,
			Dial: func(string) *client.Client {
				return client.Local(h, client.Config{Names: []string{"Wilhelmina the 3"}})
			},
		})
		a.Push(s)
		v := &visit{playtest.Inside(t, a), s.(*screen)}
		v.Hand = playtest.Mouse
		v.WaitPage("lobby")
		test(t, v)
	}
	if takePictures {
		run(t)
	} else {
		synctest.Test(t, run)
	}
}

func (v *visit) until(what string, ok func() bool) {
	v.Wait(what, func(playtest.Screen) bool { return ok() })
}

// start starts the match, and waits for its countdown.
func (v *visit) start() {
	v.Choose("lobby.start")
	v.WaitPage("battle")
	v.until("the start", func() bool { return v.screen.battle.View.InPlay() })
}

func (v *visit) onPhone() { v.Resize(playtest.Shapes()[1].Window) }

// place returns the middle of the target with a label.
func (v *visit) place(key string) (at image.Point) {
	v.Wait("the target "+key, func(s playtest.Screen) bool {
		for _, item := range s.Items {
			if item.Target && item.Text == v.Lang.T(key) {
				at = item.Rect.Min.Add(item.Rect.Size().Div(2))
				return true
			}
		}
		return false
	})
	return at
}

func (v *visit) tap(key string) {
	v.Touch(v.place(key))
	v.Touch()
}

func TestEveryPageFitsEveryWindow(t *testing.T) {
	for _, language := range []string{"en", "zh-Hans"} {
		inRoom(t, language, host.Config{Setup: game.Setup{Mode: game.Flags, Mutator: game.Loaded}, Seats: 6}, func(_ *testing.T, v *visit) {
			check := func(name string) { v.CheckShapes(&pictures, name+"-"+language) }
			c := v.screen.Client
			for range 3 {
				c.AddBot(game.Easy)
			}
			c.Say(strings.Repeat("Shall we begin? ", 6))
			v.WaitText("Shall we")
			check("lobby")
			v.Choose("Wilhelmina the 3")
			check("player")
			v.Back()
			v.Choose(v.Lang.T("rules.armed") + " · " + v.Lang.T("mutator.loaded"))
			check("rules")
			v.Back()
			v.start()
			check("battle")
			v.screen.battle.pinned = true
			check("scores")
			v.screen.battle.pinned = false
			v.Press(ebiten.KeyT)
			v.Type(strings.Repeat("long ", 38))
			v.WaitText("190/200")
			check("chat")
			v.Back()
			v.Press(ebiten.KeyEscape)
			v.WaitPage("pause")
			check("pause")
		})
	}
}

func TestTheResultsOfEveryModeFitEveryWindow(t *testing.T) {
	inRoom(t, "en", host.Config{}, func(t *testing.T, v *visit) {
		for i, mode := range game.Modes() {
			fewest, _, most := mode.Seats()
			for _, seats := range []int{max(fewest, 2), most} {
				v.Lang.Use([]string{"en", "zh-Hans"}[(i+seats/most)%2])
				s := v.screen
				page := newResultsPage(s.Session, newEnding(finished(t, mode, seats), lastFall{}), s.story, &s.keeper)
				page.ticks = countUpTicks
				s.App.Push(alone(page.show))
				v.WaitText("62%")
				v.WaitText("scoring." + mode.Scoring().String())
				v.CheckShapes(&pictures, fmt.Sprint("results-", mode, "-", seats))
				s.App.Pop()
			}
		}
	})
}

// alone is a screen of one page.
type alone func(*ui.UI)

func (show alone) Update(u *ui.UI) { show(u) }

// finished returns a match that the first seat has won, with every honour earned.
func finished(t *testing.T, mode game.Mode, seats int) *client.Match {
	setup := game.Setup{Mode: mode}
	m := &client.Match{Seats: []int{0}, Map: &maps.Map{Name: "Crossfire"}, Result: &client.Result{Outcome: game.Outcome{Result: game.Finished}}}
	for seat := range seats {
		setup.Teams = append(setup.Teams, game.Team(seat%2))
		m.Roster = append(m.Roster, protocol.Player{Name: fmt.Sprint("Wilhelmina the ", seat%10), Colour: protocol.Colour(seat), Team: game.Team(seat % 2), Ready: true})
		tally := game.Tally{Carry: game.Carry{Score: 40 - seat}, Shots: 100, Hits: 62 - seat, Deaths: seat, Streak: seat, Revenges: 1, Kills: map[game.Kind]int{game.Player: 12}}
		if !mode.Versus() {
			tally.Score, tally.Kills = 123400, map[game.Kind]int{game.Scout: 30, game.Racer: 12, game.Hunter: 4, game.Boss: 1}
			m.Result.Outcome.Result = game.Won
		}
		m.Result.Outcome.Seats = append(m.Result.Outcome.Seats, tally)
	}
	w, err := game.NewWorld(setup)
	if err != nil {
		t.Fatal(err)
	}
	m.Rules = w.Rules()
	return m
}

func TestFingersPlayWhateverTheKeysAreBoundTo(t *testing.T) {
	inRoom(t, "en", host.Config{Setup: game.Setup{Mutator: game.Loaded}, Seats: 1}, func(t *testing.T, v *visit) {
		v.start()
		v.screen.App.Settings.Value.Bindings = input.Bindings{}
		v.onPhone()
		if s := v.WaitText("battle.touch_hint"); s.Has("W A S D") {
			t.Errorf("the hints speak of keys: %v", s)
		}
		tank := func() game.Tank { return v.screen.battle.View.Tanks[0] }
		stick, weapon := v.place("battle.stick"), v.place("battle.weapon")
		ammo := tank().Ammo
		v.Touch(stick.Add(image.Pt(-50, 0)), v.place("controls.fire"))
		v.until("a shot to the west", func() bool { return tank().Facing == game.West && tank().Firing })
		v.Touch(stick.Add(image.Pt(0, 50)), weapon)
		v.until("a round spent to the south", func() bool { return tank().Facing == game.South && tank().Ammo < ammo })
		v.Touch(stick)
		v.Touch(stick, v.place("battle.scores"))
		if !v.screen.battle.scoreboard {
			t.Error("a second finger does not open the scores")
		}
		v.Touch()
		v.tap("battle.chat")
		v.WaitPage("chat")
		v.tap("chat.close")
		v.tap("battle.menu")
		v.WaitPage("pause")
	})
}

func TestAFingerChoosesAnUpgrade(t *testing.T) {
	inRoom(t, "en", host.Config{Setup: game.Setup{Mode: game.Horde, Difficulty: game.Easy, Seed: 1}}, func(t *testing.T, v *visit) {
		for range 3 {
			v.screen.Client.AddBot(game.Hard)
		}
		v.start()
		v.onPhone()
		v.Patience *= 4
		view := func() *game.View { return v.screen.battle.View }
		v.until("the end of the wave", func() bool { return v.screen.battle.hud.Offers() != nil })
		v.CheckShapes(&pictures, "offers")
		for _, offer := range []int{0, 2, 1} {
			v.tap("power_up." + view().Objective.Offers[offer].String())
			v.until("the choice", func() bool { return view().Seats[0].Choice == offer })
			if view().Objective.Phase != game.RoundChoosing {
				t.Fatalf("offer %d was not chosen in time", offer)
			}
		}
	})
}

func TestChatStaysAboveAPhonesKeyboard(t *testing.T) {
	inRoom(t, "en", host.Config{}, func(t *testing.T, v *visit) {
		for _, shape := range playtest.Shapes()[:3] {
			v.Resize(shape.Window)
			v.Choose("battle.chat")
			shape.Keyboard = shape.Height * 0.6
			v.Resize(shape.Window)
			v.CheckLayout()
			for _, item := range v.Screen().Items {
				if !item.Rect.In(v.screen.App.Metrics().Clear) {
					t.Errorf("on %s the keyboard hides %+v", shape.Name, item)
				}
			}
			v.Type(shape.Name)
			v.tap("chat.send")
			v.until("the line", func() bool { log := v.screen.Client.Log(); return len(log) > 0 && log[len(log)-1].Text == shape.Name })
			v.tap("chat.close")
		}
	})
}

func TestALineRefusedAsTooFastComesBackToTheField(t *testing.T) {
	inRoom(t, "en", host.Config{}, func(t *testing.T, v *visit) {
		v.Focus("chat")
		for n := 0; v.Screen().Focus().Value == ""; n++ {
			if n == 50 {
				t.Fatal("nothing came back")
			}
			line, before := fmt.Sprint("line ", n), len(v.screen.Client.Log())
			v.Type(line)
			v.Press(ebiten.KeyEnter)
			v.until("an answer", func() bool { return len(v.screen.Client.Log()) > before })
			want := ""
			if v.screen.Client.Log()[before].Code == protocol.ChatTooFast {
				want = line
			}
			if got := v.Screen().Focus().Value; got != want {
				t.Fatalf("after %q the field holds %q, want %q", line, got, want)
			}
		}
	})
}

func TestTheLeaderChoosesAPartyAndTheRules(t *testing.T) {
	inRoom(t, "en", host.Config{}, func(_ *testing.T, v *visit) {
		lobby := v.screen.Client.Lobby
		v.Hand = playtest.Keyboard
		v.Choose("rules.plain")
		v.Choose("rules.arsenal")
		v.until("the arsenal", func() bool { return lobby().Armed })
		v.Choose("rules.mutator")
		v.until("a mutator", func() bool { return lobby().Settings.Mutator == game.OneHit })
		v.Back()
		v.Focus("mode.classic")
		v.Arrow(input.Left)
		v.until("a party", func() bool { return lobby().Settings.Party == protocol.UsualParty })
		v.CheckShapes(&pictures, "party")
		v.Choose("lobby.start")
		v.WaitPage("battle")
		v.until("the billing", func() bool { return strings.HasPrefix(v.screen.battle.status.Billing, "Match 1 of 6") })
	})
}

func TestWhatAnOlderGameRulesOutNamesItsPlayer(t *testing.T) {
	inRoom(t, "en", host.Config{}, func(t *testing.T, v *visit) {
		l := v.screen.Client.Lobby()
		l.Players = append(l.Players, protocol.Player{ID: 9, Name: "Olga", Colour: 1, Lacks: game.KnownFeatures()})
		before := l.Settings
		v.Hand = playtest.Keyboard
		v.Choose("rules.plain")
		if _, offered := v.WaitText("Weapons are too new for the game of Olga").Control(v.Lang.T("rules.arsenal")); offered {
			t.Error("the arsenal can be switched on")
		}
		v.Choose("rules.mutator")
		v.WaitText("Too new for the game of Olga")
		v.CheckShapes(&pictures, "older")
		v.Back()
		v.Focus("mode.classic")
		v.Arrow(input.Left)
		v.WaitText("Too new for the game of Olga. The match stays Classic.")
		v.CheckShapes(&pictures, "older-party")
		if after := v.screen.Client.Lobby().Settings; after != before {
			t.Errorf("the settings have become %+v", after)
		}
	})
}
