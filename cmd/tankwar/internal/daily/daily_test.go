package daily

import (
	"fmt"
	"hash/crc32"
	"testing"
	"time"

	"tankwar/game"
)

func TestTheDayChangesAtOneMomentEverywhere(t *testing.T) {
	moment := time.Date(2026, 3, 1, 23, 30, 0, 0, time.UTC)
	for _, hours := range []int{-11, 0, 8, 14} {
		if got := Date(moment.In(time.FixedZone("", hours*3600))); got != "2026-03-01" {
			t.Errorf("at UTC%+d it is %s", hours, got)
		}
	}
}

// identity tells one day's match from another's.
func identity(t *testing.T, date string) string {
	t.Helper()
	s, err := Setup(date)
	if s.Teams = []game.Team{0}; err == nil {
		_, err = game.NewWorld(s)
	}
	if err != nil {
		t.Fatalf("%s: %v", date, err)
	}
	return fmt.Sprintf("%x %v %x", s.Seed, s.Mutator, crc32.ChecksumIEEE(fmt.Append(nil, s.Map.Cells)))
}

func TestEachDayHasAPlayableMatchOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for day := range 120 {
		date := Date(time.Date(2027, 1, 1+day, 0, 0, 0, 0, time.UTC))
		id := identity(t, date)
		if seen[id] {
			t.Errorf("%s repeats an earlier day", date)
		}
		seen[id] = true
	}
}

// Players of different releases compare their results, so a date must keep its match.
func TestADateKeepsItsMatch(t *testing.T) {
	if got, want := identity(t, "2027-01-01"), "e5c0a5a908bce7e8 turbo 8ead06ff"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
