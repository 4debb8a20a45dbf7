package matchflags

import (
	"os"
	"strings"
	"testing"

	"tankwar/game"
)

const ford = "X....\n.....\n.....\n.....\n1.E..\n"

// warningsOf returns what Setup prints on standard error, in a folder with those files.
func warningsOf(t *testing.T, f Flags, files map[string]string) string {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	log, err := os.Create("log")
	if err != nil {
		t.Fatal(err)
	}
	defer log.Close()
	stderr := os.Stderr
	os.Stderr = log
	_, err = f.Setup(2)
	os.Stderr = stderr
	if err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile("log")
	return string(text)
}

func TestSetupWarnsOfWhatMaySurprise(t *testing.T) {
	files := map[string]string{"ford.txt": ford, "ford.stage": "wait, , 9\ngoto, 1", "pit": ford}
	for _, test := range []struct {
		flags Flags
		want  string
	}{
		{Flags{Map: "ford.txt"}, "ford.stage:2: warning: this goes to line 0"},
		{Flags{Script: "ford.stage", Mode: game.Raid}, "ford.stage:2: warning: this goes to line 0"},
		{Flags{Map: "pit", Mode: game.Deathmatch}, "pit: warning: the built-in map is used"},
		{Flags{Map: "rink"}, "rink: warning: the map has no base"},
		{Flags{Map: "rink", Mode: game.Raid}, ""},
		{Flags{Map: "ford.txt", Mode: game.Deathmatch}, ""},
		{Flags{Map: "./pit"}, ""},
	} {
		if got := warningsOf(t, test.flags, files); !strings.HasPrefix(got, test.want) || strings.Count(got, "\n") != min(1, len(test.want)) {
			t.Errorf("%+v: got %q, want %q", test.flags, got, test.want)
		}
	}
}

func TestSetupWarnsOfAScriptUnderANearMissOfItsName(t *testing.T) {
	for name, near := range map[string]bool{
		"ford.stage.txt": true, "Ford.STAGE.TXT": true, "ford.txt.stage": true, "ford.stage.stage": true, "ford .stage": true, "ford.stages": true,
		"ford.stage": false, "ford2.stage": false, "ford.stage.bak": false, "ford.map": false,
	} {
		got := warningsOf(t, Flags{Map: "ford.txt"}, map[string]string{"ford.txt": ford, name: "add, boss"})
		if near != (got != "") || near && got != name+`: warning: this file is not used as the map's script: rename it "ford.stage"`+"\n" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
