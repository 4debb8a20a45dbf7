package script

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tankwar/maps"
)

func goldenWithGoals(tb testing.TB) string {
	tb.Helper()
	text, err := os.ReadFile("testdata/v2.stage")
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

func TestVersion2KeepsItsMeaning(t *testing.T) {
	s := meaning(t, goldenWithGoals(t))
	unit := (&parser{script: *s}).unitIndex
	cell := func(x, y int) Place { return Place{maps.Point{X: x, Y: y}, maps.Point{X: x + 1, Y: y + 1}} }
	gate := Place{maps.Point{X: 4, Y: 1}, maps.Point{X: 6, Y: 2}}
	camp := Place{maps.Point{X: 8, Y: 6}, maps.Point{X: 11, Y: 9}}
	want := []Line{
		{Action: Begin, Goal: Escort, Count: 2, Cast: 2},
		{Action: Add, Role: Convoy, Unit: unit("hauler"), Ticks: 30, Place: cell(1, 7), Route: 1},
		{Action: Add, Role: Convoy, Unit: unit("hauler"), Place: cell(1, 7), Route: 2},
		{Action: Task, Text: 1},
		{Action: Say, Text: 2},
		{Action: Add, Role: Patrol, Unit: unit("scout"), Place: cell(1, 7), Route: 3},
		{Action: Add, Role: Sentry, Unit: unit("hunter"), Ticks: 5, Place: cell(2, 2), Route: 4},
		{Action: When, Condition: Arrived, Place: camp, X: 11},
		{Action: Add, Unit: unit("racer"), Ticks: 10, Place: gate},
		{Action: Alarm},
		{Action: End},
		{Action: Repeat, Block: 1, X: 15},
		{Action: Until, Condition: Calm},
		{Action: Add, Unit: unit("scout"), Ticks: 90},
		{Action: Goto, X: 12},
		{Action: Until, Condition: GoalDone},
		{Action: Checkpoint, Place: camp},
		{Action: Begin, Goal: Destroy, Count: 1, Cast: 1},
		{Action: Add, Role: Target, Unit: unit("depot"), Place: cell(6, 6)},
		{Action: If, Condition: Weakened, Unit: unit("depot"), Count: 50, X: 22},
		{Action: Set, Place: gate, Cell: maps.Water},
		{Action: Drop, Item: "laser", Place: cell(3, 3)},
		{Action: Begin, Goal: Hunt, Count: 2, Cast: 2},
		{Action: Add, Role: Quarry, Unit: unit("racer"), Place: camp},
		{Action: Add, Role: Quarry, Unit: unit("racer"), Place: cell(1, 7), Route: 5},
		{Action: Begin, Goal: Hold, Count: 30, Place: camp},
		{Action: Respawn, Place: gate},
		{Action: Begin, Goal: Sneak, Place: gate},
		{Action: Begin, Goal: Reach, Place: cell(0, 0)},
		{Action: Begin, Goal: Defend},
		{Action: If, Condition: Destroyed, Unit: AllUnits, Count: 99},
		{Action: Until, Condition: FewLeft, Count: 2},
		{Action: Until, Condition: Elapsed, Count: 20},
		{Action: Until, Condition: Reached, Place: camp},
		{Action: Until, Condition: Broken, Place: gate},
		{Action: Until, Condition: Alarmed},
		{Action: Until, Condition: Drove},
		{Action: Until, Condition: Fired},
		{Action: Until, Condition: Took},
		{Action: Until, Condition: Hidden},
		{Action: Goto, Ticks: 7, X: 42},
		{Action: Lose, Text: 3},
		{Action: Win},
	}
	same := func(what string, got, want any) {
		t.Helper()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
		}
	}
	same("the number of lines", len(s.Stage()), len(want))
	for i := range min(len(want), len(s.Stage())) {
		same(fmt.Sprint("line ", i), s.Stage()[i], want[i])
	}
	road := Route{{X: 1, Y: 7}, {X: 9, Y: 7}, {X: 9, Y: 1}}
	same("routes", s.Routes(), []Route{road, road, {road[0], road[1], road[2], road[1]}, {{X: -1}, {Y: -1}}, road})
	same("texts", s.Texts(), []Text{{English: "Bring them over"}, {"Ready, steady", "预备"}, {English: "Too late"}})
	same("header", s.Header(), Header{
		Title: Text{"The ford", "渡口"}, Briefing: Text{"Cross, then hold.", "渡河后坚守。"}, Par: 150,
		Feat: Feat{Kills, 3, Barrel}, Crowd: 6, Practice: true, Checkpoint: true,
	})
	same("warnings", len(s.Warnings()), 0)
}

func TestAStageWithGoalsAsPeopleSaveItReadsLikeTheCleanOne(t *testing.T) {
	clean := goldenWithGoals(t)
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(clean)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"UTF-16 and CR": strings.ReplaceAll(utf16, "\x00\n", "\x00\r"),
		"empty cells":   strings.ReplaceAll(clean, "\n", ",,,\r\n,,\r\n"),
		"letter case":   strings.NewReplacer("label, s", "LABEL, S", "place, camp", "Place, CAMP", "laser", "Laser", "west", "WEST", "escort", "Escort").Replace(clean),
		"spaces":        strings.NewReplacer("\n", " \t\n\t", "2:8", "2 : 8", ", gate", " ,gate ").Replace(clean),
		"comments":      strings.ReplaceAll(clean, "\n", " ; why, and how\n"),
	} {
		if !reflect.DeepEqual(meaning(t, text), meaning(t, clean)) {
			t.Errorf("%s changes the script", name)
		}
	}
}

func TestAScriptSurvivesJSON(t *testing.T) {
	sent, _ := Parse("f", strings.NewReader(goldenWithGoals(t)))
	wire, err := json.Marshal(sent)
	var got Script
	if err != nil || json.Unmarshal(wire, &got) != nil || !reflect.DeepEqual(got.Stage(), sent.Stage()) || got.Header() != sent.Header() {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAWordAfterGotoIsALabelOnlyInAScriptThatHasLabels(t *testing.T) {
	const lines = "wait, , 1\nadd, scout, 1\ngoto, again, 0, 1\n"
	if got := meaning(t, lines).Stage()[2].X; got != 1 {
		t.Errorf("with no label it goes to line %d", got)
	}
	if got := meaning(t, "label, again\n"+lines).Stage()[2].X; got != 0 {
		t.Errorf("with the label it goes to line %d", got)
	}
}

func TestErrorsOfGoalsGiveFileLineAndCause(t *testing.T) {
	var texts strings.Builder
	for i := range MaxTexts + 1 {
		fmt.Fprintln(&texts, "say,", i)
	}
	for text, want := range map[string]string{
		"win\ngoal, kill":                            `f:2: unknown goal "kill": use one of defend, destroy`,
		"until, dusk":                                `f:1: unknown condition "dusk"`,
		"feat, dance":                                `f:1: unknown feat "dance"`,
		"set, 1:1, base":                             `f:1: unknown terrain "base"`,
		"sentry, scout, 0, 1:1, up":                  `f:1: unknown direction "up"`,
		"goal, hold":                                 `f:1: seconds must be a number from 1 to 900`,
		"par, 2:30":                                  `f:1: seconds must be a number`,
		"par, 9\npar, 8":                             `f:2: a script may have only one "par" line`,
		"checkpoint, 1:1\ncheckpoint, 1:1":           `f:2: a script may have only one "checkpoint" line`,
		"place, a, 0, 1":                             `f:1: the column must be a number from 1`,
		"place, a, 1, 1, 3":                          `f:1: the height must be a number from 1`,
		"place, 7, 1, 1":                             `f:1: "7" cannot be a name`,
		"place, a, 1, 1\nroute, A, 1:1, 1:2":         `f:2: the name "a" is used twice`,
		"label, a\nlabel, a":                         `f:2: the name "a" is used twice`,
		"label, a\ngoto, b":                          `f:2: unknown label "b"`,
		"if, a, calm":                                `f:1: unknown label "a"`,
		"goal, reach, home":                          `f:1: unknown place "home"`,
		"goal, reach, 3, 4":                          `f:1: unknown place "3"`,
		"add, scout, 0, 0:4":                         `f:1: unknown place "0:4"`,
		"respawn, 3，4":                               `f:1: "3，4" is one field`,
		"patrol, scout, 0, 1:1":                      `f:1: unknown route "1:1"`,
		"route, r, 1:1":                              `f:1: a route has 2 to 32 places, not 1`,
		"win\nroute, r, 1:1, 2:2":                    `f:2: "1:1" and "2:2" share no row or column`,
		"place, a, 1, 1, 9, 9\nset, a, ice":          `f:2: this line takes a place of 64 cells at most, and "a" has 81`,
		"sentry, flyer, 0, 1:1":                      `f:1: unit "flyer" follows its own lines`,
		"add, all":                                   `f:1: unknown unit "all"`,
		"when, alarm\nwin":                           `f:1: this block has no "end"`,
		"end":                                        `f:1: this "end" closes nothing`,
		"repeat\nwhen, calm":                         `f:2: a "when" line cannot stand in a block`,
		"when, calm\ngoal, defend\nend":              `f:2: a "goal" line cannot stand in a block`,
		"label, a\nwhen, calm\ngoto, a, 1\nend":      `f:3: a jump cannot lead into or out of a block`,
		"goto, , 1, 2\nwhen, calm\nwin\nend":         `f:1: a jump cannot lead into or out of a block`,
		"repeat\nuntil, alarm\nend":                  `f:3: this loop takes no time`,
		"label, a\nsay, Hi\nif, a, calm":             `f:3: this loop takes no time`,
		"label, a\nwhen, calm\nwin\nend\ngoto, a":    `f:5: this loop takes no time`,
		"target, depot, 0, 1:1":                      `f:1: a "target" line belongs after "goal, destroy"`,
		"goal, hunt\nadd, racer":                     `f:1: this goal needs 1 to 255 "quarry" lines after it, and has 0`,
		"say, a\x1b[2J":                              `f:1: a text cannot hold control characters`,
		"title, caf\xe9":                             `f:1: this is not Unicode text`,
		"say, , " + strings.Repeat("好，", 70):         `f:1: a text may be 400 bytes at most`,
		texts.String():                               `f:64: a script may have 63 different texts`,
		strings.Repeat("when, calm\nend\n", 33):      `f:65: a script may have 32 blocks at most`,
		"title, Only a header\nplace, nothing, 1, 1": `f: the script has no stage lines`,
	} {
		if _, err := Parse("f", strings.NewReader(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", text, err, want)
		}
	}
}

func TestALineOfAGoalThatLosesAFieldGetsAWarning(t *testing.T) {
	for text, want := range map[string]string{
		"say, Well, well":        `the English text ends at "Well"`,
		"say, Go!, 120":          `the English text ends at "Go!"`,
		"say, Go!, 走, 120":       `the English text ends at "Go!"`,
		"goal, defend, Hold on!": `"holdon!" is ignored`,
		"drop, gun, 1:1, 60":     `"60" is ignored`,
		"until, alarm, 5":        `"5" is ignored`,
	} {
		if got := meaning(t, text).Warnings(); len(got) != 1 || !strings.HasPrefix(got[0].Cause.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, got, want)
		}
	}
}

func TestCheckFindsWhatDoesNotSuitTheMatch(t *testing.T) {
	m := maps.New(8, 6)
	m.Set(maps.Point{X: 2, Y: 1}, maps.Base)
	m.Set(maps.Point{X: 0, Y: 3}, maps.Water)
	for text, want := range map[string]string{
		"drop, gun, 8:6":                                    "<nil>",
		"win\ndrop, gum, 1:1":                               `f:2: unknown power-up "gum": use one of gun`,
		"feat, kills, 1, gum\nwin":                          `f:1: unknown power-up "gum"`,
		"respawn, 1:7":                                      `f:1: place "1:7" does not fit on the map, which has 8 columns and 6 rows`,
		"win\nplace, a, 8, 1, 2, 1":                         `f:2: place "a" does not fit`,
		"goal, reach, 1:4":                                  `f:1: no tank can drive into this goal's place`,
		"goal, reach, 1:4\nset, 1:4, brick":                 "<nil>",
		"route, r, 1:1, 2:1, 2:6, 1:6\npatrol, scout, 0, r": `f:2: this unit's route is barred in column 1, row 4`,
		"route, r, 1:1, 2:1, 2:6, 1:6\ngoal, hunt\nquarry, scout, 0, r": "<nil>",
		"set, 3:2, steel": `f:1: set cannot change a base or a teleporter, and there is one in column 3, row 2`,
	} {
		s, err := Parse("f", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(s.Check(m, []string{"gun"})); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
