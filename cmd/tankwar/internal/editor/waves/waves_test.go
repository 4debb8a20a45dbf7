package waves

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tankwar/ai"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

var two = []Wave{{{Enemy: "scout", Count: 2}, {Enemy: "hunter", Count: 1}}, {{Enemy: "racer", Count: 1}}}

// lists holds one for each of the Goals, by the name of its file.
var lists = map[string]List{
	"beat":    {Waves: two},
	"hold":    {Goal: script.Hold, Seconds: 15, Waves: two},
	"reach":   {Goal: script.Reach, Place: maps.Point{X: 2, Y: 3}},
	"destroy": {Goal: script.Destroy, Place: maps.Point{X: 2, Y: 3}, Waves: two},
}

// A list that one release saves must be a list to the next, however a text editor has saved it since.
func TestGoldenLists(t *testing.T) {
	for name, want := range lists {
		golden, _ := os.ReadFile("testdata/" + name + script.Extension)
		clean := string(golden)
		if want.Script() != clean {
			t.Errorf("%s is written as\n%s", name, want.Script())
		}
		utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
		for _, text := range []string{
			clean, "\ufeff" + clean, utf16, strings.ToUpper(clean), strings.ReplaceAll(clean, "\n", " \r\n\r\n\t"), strings.ReplaceAll(clean, ", ", ","),
		} {
			if got, ok := Parse(text); !ok || got.Script() != clean {
				t.Errorf("%q reads as %+v (%v)", text, got, ok)
			}
		}
	}
}

func TestWhatAListWouldLoseMakesAScriptHandWritten(t *testing.T) {
	clean := lists["beat"].Script()
	for _, text := range []string{
		"add, scout, 60", "no script at all", clean + "; mine", "; mine\n" + clean, clean + "add, scout, 90", clean + "unit, mine, dart, 14, 1, 1\nwait, 9\nend",
		strings.Replace(clean, "scout, 90", "scout, 91", 1), strings.Replace(clean, "scout, 90", "scout, 90, 20, 20", 1),
		strings.Replace(clean, "scout", "juggernaut", 1), strings.Replace(clean, "Wave 2", "Ambush", 1), "goal, defend\n" + clean,
	} {
		if list, ok := Parse(text); ok {
			t.Errorf("%q is taken for %+v", text, list)
		}
	}
	if list, ok := Parse(strings.Replace(clean, "add, hunter", "add, boss, 90\nadd, racer", 1)); !ok || list.Count() != 5 {
		t.Errorf("with other kinds and counts it is %+v (%v)", list, ok)
	}
}

func TestTheLongestListOfEveryKindIsAStage(t *testing.T) {
	var l List
	for n := range MaxWaves * MaxGroups {
		if n%MaxGroups == 0 {
			l.Waves = append(l.Waves, nil)
		}
		enemy := Enemies()[n/2%len(Enemies())]
		l.Waves[n/MaxGroups] = append(l.Waves[n/MaxGroups], Group{enemy.Name, enemy.Most, maps.Point{X: 10, Y: 5}})
	}
	for _, l.Goal = range Goals {
		l.Seconds = script.MaxHoldSeconds
		s, err := Compile("long", l.Script())
		if err == nil {
			_, err = game.NewWorld(game.Setup{Script: s, Teams: []game.Team{0}})
		}
		if got, ok := Of(s); err != nil || !ok || got.Count() != l.Count() || len(s.Warnings()) > 0 {
			t.Errorf("goal %q has %d enemies of %d (%v, %v)", l.Goal, got.Count(), l.Count(), ok, err)
		}
	}
}

func TestBotsWinEveryGoal(t *testing.T) {
	for name, l := range lists {
		s, err := Compile(name, l.Script())
		if err != nil {
			t.Fatal(err)
		}
		m, err := ai.NewMatch(game.Setup{Map: maps.New(11, 11), Script: s, Difficulty: game.Easy, Teams: []game.Team{0, 0}, Seed: 1})
		if err != nil {
			t.Fatal(err)
		}
		v := m.World.View()
		for v.Result == game.Running && v.Tick < 300*game.TicksPerSecond {
			m.Step()
		}
		if v.Result != game.Won {
			t.Errorf("%s is %v at tick %d", name, v.Result, v.Tick)
		}
	}
}

func TestBotsBeatEveryTurretAndBossWhereItIsPlaced(t *testing.T) {
	var names []string
	for _, enemy := range Enemies() {
		if !enemy.Placed {
			continue
		}
		names = append(names, enemy.Name)
		l := List{Waves: []Wave{{{enemy.Name, min(3, enemy.Most), maps.Point{X: 10, Y: 5}}}}}
		s, err := Compile(enemy.Name, l.Script())
		if got, ok := Of(s); err != nil || !ok || !slices.Equal(got.Placed(), l.Placed()) {
			t.Fatalf("%+v comes back as %+v (%v)", l, got, err)
		}
		m, err := ai.NewMatch(game.Setup{Map: maps.New(21, 21), Script: s, Difficulty: game.Easy, Teams: []game.Team{0, 0}, Seed: 1}, game.Hard)
		if err != nil {
			t.Fatal(err)
		}
		result := m.Play(300 * game.TicksPerSecond)
		if score := m.World.View().TeamScore(m.World.Rules(), 0); result != game.Won || score < enemy.Points {
			t.Errorf("against the %s they have %v, with %d points", enemy.Name, result, score)
		}
	}
	if !slices.Contains(names, "turret") || !slices.Contains(names, "overlord") {
		t.Errorf("only %v have a place", names)
	}
}

func FuzzParse(f *testing.F) {
	for _, l := range lists {
		f.Add(l.Script())
	}
	f.Fuzz(func(t *testing.T, text string) {
		if l, ok := Parse(text); ok {
			if again, ok := Parse(l.Script()); !ok || again.Script() != l.Script() {
				t.Errorf("%+v comes back as %+v", l, again)
			}
		}
	})
}
