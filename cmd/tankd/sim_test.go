package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/cli"

	"tankwar/game"
	"tankwar/net/replay"
)

func runSim(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var cmd simCmd
	if _, err := kong.Must(&cmd, cli.HelpVars()).Parse(args); err != nil {
		return "", err
	}
	var out strings.Builder
	err := cmd.simulate(&out)
	return out.String(), err
}

func simJSON(t *testing.T, args ...string) (report simReport, text string) {
	t.Helper()
	text, err := runSim(t, append(args, "--json")...)
	if err == nil {
		err = json.Unmarshal([]byte(text), &report)
	}
	if err != nil {
		t.Fatal(err)
	}
	return report, text
}

func TestSimReportsThePromisedFieldsAndRepeatsItself(t *testing.T) {
	first, text := simJSON(t, "--seed=3")
	for _, field := range []string{"ticks", "ticks_per_s", "hash", "result", "shots", "kills", "longest_stall_ticks"} {
		if !strings.Contains(text, `"`+field+`":`) {
			t.Errorf("no %q in %s", field, text)
		}
	}
	if again, _ := simJSON(t, "--seed=3"); again.Hash != first.Hash || first.Result == game.Running {
		t.Errorf("the same seed gave %+v and %+v", first, again)
	}
	if cut, _ := simJSON(t, "--seed=3", "--ticks=500"); cut.Ticks != 500 || cut.Result != game.Running {
		t.Errorf("with --ticks: %+v", cut)
	}
}

func TestSimRecordsTheWholeMatch(t *testing.T) {
	file := filepath.Join(t.TempDir(), "match.replay")
	report, _ := simJSON(t, "--seed=1", "--mode=teams", "--record", file)
	r, err := replay.Open(file)
	if err != nil {
		t.Fatal(err)
	}
	if !r.Complete || r.LastTick != report.Ticks || r.Result != game.Finished {
		t.Errorf("the replay ends %v at tick %d; the match %v at %d", r.Result, r.LastTick, report.Result, report.Ticks)
	}
}

func TestSimRunsTheScriptBesideAMap(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{"yard.txt": "X....\n.....\n.....\n.....\n1...2\n", "yard.stage": "add, scout"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if report, _ := simJSON(t, "--seed=1", "--map", filepath.Join(dir, "yard.txt")); report.Result != game.Won || report.Kills != 1 {
		t.Errorf("got %+v, want a win over one scout", report)
	}
}

func TestSimSumsUpSeveralMatches(t *testing.T) {
	text, err := runSim(t, "--seed=1", "--mode=deathmatch", "--players=2", "--bots=easy,hard", "--matches=3")
	if err != nil || !strings.HasPrefix(text, "3 matches: 3 won by team 1;") {
		t.Errorf("got %q, %v", text, err)
	}
}

func TestTheMeanWinLeavesOutOtherEndings(t *testing.T) {
	summary := simSummary{endings: map[string]int{}}
	for _, r := range []simReport{{Result: game.Won, Ticks: 3600}, {Result: game.Lost, Ticks: 600}, {Result: game.Won, Ticks: 7200}} {
		summary.add(r)
	}
	var out strings.Builder
	if err := summary.print(&out); err != nil || !strings.Contains(out.String(), "mean length of a win 1m30s\n") {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

func TestSimNamesWhatIsWrongWithItsArguments(t *testing.T) {
	for args, want := range map[string]string{
		"--players=0":              "1 to 8 players, not 0",
		"--mode=chess":             `unknown mode "chess"`,
		"--difficulty=brutal":      `unknown difficulty "brutal"`,
		"--script=missing.stage":   "cannot read the script",
		"--mode=bases --map=pit":   "needs a base",
		"--matches=2 --record=out": "just 1 with --record",
	} {
		if _, err := runSim(t, strings.Fields(args)...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
}
