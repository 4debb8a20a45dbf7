package progress

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
	"tankwar/net/protocol"
)

var update = flag.Bool("update", false, "write the golden file of this version")

const golden = "testdata/v2.toml"

var kobayashi = Score{game.Campaign, "小林", 9100, game.Hard, "Long grass", 3, time.Date(2026, 5, 4, 3, 2, 1, 0, time.UTC)}

func decode(t *testing.T, text string) Progress {
	t.Helper()
	p := Default()
	if err := store.Decode(strings.NewReader(text), &p); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestThisReleasesFileReads(t *testing.T) {
	run := &Run{
		Slot: 2, Stage: 4, Checkpoint: 4, Crew: Crew{game.Hard, 1, 1}, Medals: []int{7, 1, 5},
		Kit: []protocol.Upgrade{"gun", "rocket"}, Offers: []protocol.Upgrade{"life", "armour", "gun"},
		Totals: Totals{310, 58, 4, 1}, Seats: []Seat{{9100, 2, 3}, {4000, 3, 0}}, Scores: []Score{kobayashi},
	}
	want := Progress{
		Version: 2, KnowsControls: true, KnowsLesson: true, Recent: []string{"192.168.1.20"},
		Campaign: Campaign{Reached: 5, Slot: 2, Runs: []*Run{run}},
		Folders: map[string]Campaign{
			"小林's v1.2": {Reached: 2, Slot: 1, Path: `C:\Stages\小林's v1.2`, Runs: []*Run{{Slot: 1, Stage: 2, Crew: Crew{Players: 2}, Medals: []int{1}}}},
		},
		Daily: []Day{{"2026-05-04", 5200, 6}}, Scores: []Score{kobayashi},
	}
	written, err := store.Encode(want)
	if err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(golden, written, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if file, err := os.ReadFile(golden); err != nil || !bytes.Equal(file, written) {
		t.Errorf("the layout has changed (%v):\n%s", err, written)
	}
	if got := decode(t, string(written)); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	again := RunOf(run.Unpack("", 36), run.Crew, nil)
	if again.Scores = run.Scores; !again.Equal(run) {
		t.Errorf("a room makes %+v of the run", again)
	}
}

func TestTheFirstReleasesFileCarriesOverWhole(t *testing.T) {
	want := Progress{
		Version: Version, KnowsControls: true, Recent: []string{"192.168.1.20", "[fe80::1]:4000"},
		Campaign: Campaign{Reached: 5, Slot: 1, Runs: []*Run{
			{Slot: 1, Stage: 4, Crew: Crew{game.Hard, 1, 1}, Medals: []int{1, 1, 1, 1}, Seats: []Seat{{9100, 2, 3}, {4000, 3, 0}}},
		}},
		Scores: []Score{kobayashi},
	}
	got := Default()
	if err := store.Load("testdata/v1.toml", &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v)", got, err)
	}
	if written, err := store.Encode(got); err != nil || !reflect.DeepEqual(decode(t, string(written)), want) {
		t.Errorf("it is saved as %s (%v)", written, err)
	}
}

func TestWhoeverWonTheFirstReleaseGoesOnAtStage13(t *testing.T) {
	const (
		last  = "version = 1\n[campaign]\nreached = 12\n"
		score = "[[scores]]\nmode = 'campaign'\nname = 'Ann'\npoints = 88000\ndifficulty = 'hard'\nstage = 12\nwhen = 2026-05-04T03:02:01Z\n"
		saved = "[campaign.saved]\nstage = %d\n[[campaign.saved.seats]]\nscore = 700\n"
	)
	for name, c := range map[string]struct {
		file           string
		reached        int
		stages, points []int // by slot
	}{
		"won":                    {last + score, 13, []int{13}, []int{88000}},
		"won, with no score":     {last, 13, []int{13}, []int{0}},
		"won and begun again":    {last + fmt.Sprintf(saved, 3) + score, 13, []int{13, 3}, []int{88000, 700}},
		"waiting to play 12":     {last + fmt.Sprintf(saved, 12) + score, 12, []int{12}, []int{700}},
		"only played with hosts": {"version = 1\n[campaign]\nreached = 11\n", 11, nil, nil},
		"this version at 12":     {"version = 2\n[campaign]\nreached = 12\n", 12, nil, nil},
	} {
		got := decode(t, c.file).Campaign
		var stages, points []int
		for _, run := range got.Runs {
			stages, points = append(stages, run.Stage), append(points, run.Points())
		}
		if got.Reached != c.reached || !slices.Equal(stages, c.stages) || !slices.Equal(points, c.points) {
			t.Errorf("%s: reached %d, with runs at %v of %v points", name, got.Reached, stages, points)
		}
	}
}

func TestAFileThatNoReleaseWroteIsRefusedWithItsCause(t *testing.T) {
	const run = "[[campaign.runs]]\nstage = 2\nslot = "
	for text, want := range map[string]string{
		"version = 3":             "newer",
		run + "4":                 "from 1 to 3",
		run + "1\n" + run + "1":   "slot of their own",
		run + "1\ndifficulty = 9": "easy, normal or hard",
		"[[folders.own.runs]]\nslot = 2\nstage = -1": "slot 2",
	} {
		if err := store.Decode(strings.NewReader(text), new(Default())); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestADayKeepsItsBestAndTheBestDayOutlastsTheRest(t *testing.T) {
	p, first := Default(), time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	for day := range 2 * maxDays {
		date, points := first.AddDate(0, 0, day).Format(time.DateOnly), 1000-day
		if !p.RecordDay(Day{date, 0, 1}) || !p.RecordDay(Day{date, points, 2}) || p.RecordDay(Day{date, points - 1, 9}) {
			t.Fatalf("%s does not keep just its best: %v", date, p.Daily)
		}
	}
	if best, _ := p.BestDay(); best != (Day{"2026-01-01", 1000, 2}) || len(p.Daily) != maxDays+1 {
		t.Errorf("the best of %d days is %v", len(p.Daily), best)
	}
}

func TestEachModeKeepsItsTenBest(t *testing.T) {
	p := Default()
	p.Record(Score{Mode: game.Raid, Points: 1}, Score{})
	for points := 100; points <= 1200; points += 100 {
		if rank := p.Record(Score{Points: points}, Score{}); rank != 1 {
			t.Errorf("%d points rank %d", points, rank)
		}
	}
	for points, want := range map[int]int{0: 0, 300: 0, 1150: 2} {
		if rank := p.Record(Score{Name: "late", Points: points}, Score{}); rank != want {
			t.Errorf("%d points rank %d, want %d", points, rank, want)
		}
	}
	if len(p.Scores) != MaxScores+1 || len(p.Table(game.Raid)) != 1 {
		t.Errorf("the scores are %v", p.Scores)
	}
}

func TestACampaignRunTakesOneLine(t *testing.T) {
	p := Default()
	first, second := Score{Mode: game.Campaign, Points: 500, Stage: 1}, Score{Mode: game.Campaign, Points: 900, Stage: 2}
	p.Record(first, Score{})
	p.Record(second, first)
	p.Record(Score{Mode: game.Campaign, Points: 700, Stage: 2}, second) // a worse try
	if !slices.Equal(p.Scores, []Score{second}) {
		t.Errorf("the scores are %v", p.Scores)
	}
}

func TestRecentAddressesAreFewAndDistinct(t *testing.T) {
	p := Default()
	for _, address := range strings.Fields("a b c d e f g c:21441") {
		p.Remember(address)
	}
	if got := strings.Join(p.Recent, " "); got != "c g f e d b" {
		t.Errorf("got %s", got)
	}
}

func FuzzDecode(f *testing.F) {
	for _, path := range []string{"testdata/v1.toml", golden} {
		file, _ := os.ReadFile(path)
		f.Add(string(file))
	}
	f.Add("[campaign.saved]\nstage = 2\nbots = 7\n[[campaign.saved.seats]]\ngun = 99\nlives = -4\nscore = -1")
	f.Fuzz(func(t *testing.T, text string) {
		p := Default()
		if store.Decode(strings.NewReader(text), &p) != nil {
			return
		}
		written, err := store.Encode(p)
		if err != nil {
			t.Fatal(err)
		}
		again := decode(t, string(written)).Campaign
		for _, run := range p.Campaign.Runs {
			line := protocol.Marshal(&protocol.Configure{Run: run.Unpack("", 36)})
			if _, err := protocol.ParseFromClient(line); err != nil || !run.Equal(again.In(run.Slot)) {
				t.Errorf("the run %+v cannot be saved again, or sent (%v)", run, err)
			}
		}
	})
}
