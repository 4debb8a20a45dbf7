package progress

import (
	"bytes"
	"flag"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
)

var update = flag.Bool("update", false, "write the golden file of this version")

const golden = "testdata/v1.toml"

func TestTheFirstReleasesFileReads(t *testing.T) {
	want := Progress{
		Version: 1, KnowsControls: true, Recent: []string{"192.168.1.20", "[fe80::1]:4000"},
		Campaign: Campaign{Reached: 5, Saved: &Run{Stage: 4, Difficulty: game.Hard, Bots: 1, Seats: []Seat{{9100, 2, 3}, {4000, 3, 0}}}},
		Scores:   []Score{{game.Campaign, "小林", 9100, game.Hard, "Long grass", 3, time.Date(2026, 5, 4, 3, 2, 1, 0, time.UTC)}},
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
	got := Default()
	if err := store.Load(golden, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v)", got, err)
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
	file, _ := os.ReadFile(golden)
	f.Add(string(file))
	f.Add("[campaign.saved]\nstage = 2\n[[campaign.saved.seats]]\ngun = 99\nlives = -4\nscore = -1")
	f.Fuzz(func(t *testing.T, text string) {
		p := Default()
		if store.Decode(strings.NewReader(text), &p) != nil {
			return
		}
		run, ok := p.Campaign.Resumable()
		if !ok {
			return
		}
		setup := run.Setup()
		setup.Teams = make([]game.Team, len(run.Seats))
		if w, err := game.NewWorld(setup); err == nil {
			if w.Step(&game.Inputs{}); w.Rules().Validate() != nil || w.View().Seats[0].Score < 0 {
				t.Errorf("the saved run makes a broken match: %+v", run)
			}
		}
	})
}
