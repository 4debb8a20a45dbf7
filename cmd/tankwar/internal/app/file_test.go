package app

import (
	"strconv"
	"testing"

	"tankwar/cmd/tankwar/internal/progress"
)

// twoWindows returns two apps that share their files, and a way to read those afresh.
func twoWindows(t *testing.T) (first, second *App, reopen func() *App) {
	t.Helper()
	dir := t.TempDir()
	reopen = func() *App { return New(Folders{dir, dir}) }
	return reopen(), reopen(), reopen
}

// save saves the progress, and lets the app hear how that went.
func save(a *App) {
	a.Progress.Save()
	a.tasks.running.Wait()
	a.tasks.finish()
}

func TestASecondWindowLeavesTheFirstsRunAndSettings(t *testing.T) {
	first, second, reopen := twoWindows(t)
	far, near := &progress.Run{Stage: 9, Seats: make([]progress.Seat, 1)}, &progress.Run{Stage: 2, Seats: make([]progress.Seat, 1)}
	first.Progress.Value.Campaign.Advance(1, nil, far)
	first.Settings.Value.Sound.Music = 15
	first.Close()

	second.Progress.Value.Campaign.Advance(1, nil, near)
	second.Progress.Value.Remember("den")
	save(second)
	if got := second.Progress.Value.Campaign.In(1); !got.Equal(far) {
		t.Errorf("the second window takes the saved run to be %+v", got)
	}
	second.Settings.Value.Sound.Effects = 25
	second.Close()
	a := reopen()
	if p, s := a.Progress.Value, a.Settings.Value.Sound; !p.Campaign.In(1).Equal(far) || len(p.Recent) != 1 || s.Music != 15 || s.Effects != 25 {
		t.Errorf("the files hold %+v and %+v", p, s)
	}

	second.Progress.Value.Campaign.Advance(1, far, near) // now that it knows, the player can agree
	save(second)
	if got := reopen().Progress.Value.Campaign.In(1); !got.Equal(near) {
		t.Errorf("the saved run is %+v", got)
	}
}

func TestWindowsThatSaveAtOnceLoseNoScore(t *testing.T) {
	first, second, reopen := twoWindows(t)
	for points := 1; points <= progress.MaxScores; points++ {
		a := []*App{first, second}[points%2]
		a.tasks.finish()
		a.Progress.Value.Record(progress.Score{Name: strconv.Itoa(points), Points: points}, progress.Score{})
		a.Progress.Save()
	}
	first.Close()
	second.Close()
	if scores := reopen().Progress.Value.Scores; len(scores) != progress.MaxScores {
		t.Errorf("the file holds %+v", scores)
	}
}
