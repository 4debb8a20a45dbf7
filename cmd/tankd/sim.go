package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"tankwar/ai"
	"tankwar/cmd/internal/cli"
	"tankwar/cmd/internal/matchflags"
	"tankwar/game"
	"tankwar/net/replay"
)

type simCmd struct {
	matchflags.Flags `embed:""`

	Players *int              `placeholder:"N" help:"The number of bots. The default is the mode's usual number of seats."`
	Bots    []game.Difficulty `placeholder:"LEVEL" help:"The bots' skills, seat by seat, repeated as needed. The default is the difficulty."`
	Ticks   uint32            `default:"216000" placeholder:"N" help:"Stop at this tick if the match is still running. The default is an hour's."`
	Matches int               `default:"1" placeholder:"N" help:"Play this many matches, on consecutive seeds, and sum them up."`
	Record  string            `placeholder:"FILE" help:"Save the match as a replay."`
	JSON    bool              `help:"Print one JSON object a match."`

	stopped <-chan struct{} // closed when the program is asked to stop
}

// simReport is the account of one simulated match. Scripts rely on its field names.
type simReport struct {
	Seed         uint64      `json:"seed"`
	Ticks        uint32      `json:"ticks"`
	TicksPerS    float64     `json:"ticks_per_s"`
	Hash         string      `json:"hash"`
	Result       game.Result `json:"result"`
	Winner       game.Team   `json:"winner"`
	Scores       []int       `json:"scores"`
	Shots        int         `json:"shots"`
	Kills        int         `json:"kills"`
	LongestStall int         `json:"longest_stall_ticks"`
	FirstKill    int         `json:"first_kill_ticks"`

	Weapons map[string]weaponUse `json:"weapons,omitempty"`
}

// weaponUse is how often a weapon was picked up, and how many tanks it destroyed.
type weaponUse struct {
	Pickups int `json:"pickups"`
	Kills   int `json:"kills"`
}

// Run plays the matches as fast as they will go.
func (c *simCmd) Run() error {
	if c.Record != "" {
		c.stopped = cli.UntilStopped().Done() // there is a replay to finish
	}
	return c.simulate(os.Stdout)
}

func (c *simCmd) simulate(out io.Writer) error {
	if c.Matches < 1 || c.Matches > 1 && c.Record != "" {
		return errors.New("--matches must be 1 or more, and just 1 with --record")
	}
	_, seats, _ := c.Mode.Seats()
	setup, err := c.Setup(*cmp.Or(c.Players, &seats))
	if err != nil {
		return err
	}
	summary := simSummary{endings: map[string]int{}, weapons: map[string]weaponUse{}}
	for range c.Matches {
		report, err := c.play(setup)
		if err != nil {
			return err
		}
		setup.Seed++
		summary.add(report)
		if c.JSON {
			err = json.NewEncoder(out).Encode(report)
		} else if c.Matches == 1 {
			err = report.print(out)
		}
		if err != nil {
			return err
		}
	}
	if c.JSON || c.Matches == 1 {
		return nil
	}
	return summary.print(out)
}

func (c *simCmd) play(setup game.Setup) (simReport, error) {
	skills := c.Bots
	if len(skills) == 0 {
		skills = []game.Difficulty{c.Difficulty}
	}
	match, err := ai.NewMatch(setup, skills...)
	if err != nil {
		return simReport{}, err
	}
	began := time.Now()
	if c.Record == "" {
		match.Play(c.Ticks)
	} else if err := c.playRecorded(match); err != nil {
		return simReport{}, fmt.Errorf("cannot record the match: %w", err)
	}
	took := max(time.Since(began), time.Microsecond)

	w := match.World
	outcome, stats := w.Outcome(), w.Stats()
	report := simReport{
		Seed: setup.Seed, Ticks: w.View().Tick, TicksPerS: float64(w.View().Tick) / took.Seconds(),
		Hash: fmt.Sprintf("%016x", w.Hash()), Result: outcome.Result, Winner: outcome.Winner,
		Shots: stats.Shots, Kills: stats.Kills, LongestStall: stats.LongestStall,
		FirstKill: stats.FirstKill, Weapons: map[string]weaponUse{},
	}
	for _, item := range game.Items() {
		if item.IsWeapon() && stats.Pickups[item] > 0 {
			report.Weapons[item.String()] = weaponUse{stats.Pickups[item], stats.KillsWith[item]}
		}
	}
	for _, seat := range outcome.Seats {
		report.Scores = append(report.Scores, seat.Score)
	}
	return report, nil
}

func (c *simCmd) playRecorded(match *ai.Match) error {
	w := match.World
	header := replay.Header{Rules: w.Rules(), Map: w.Map(), Started: time.Now()}
	for seat := range w.Rules().Seats() {
		header.Players = append(header.Players, replay.Player{Name: fmt.Sprint("Bot ", seat+1), Colour: seat, Bot: true})
	}
	recorder, err := replay.Create(c.Record, header)
	if err != nil {
		return err
	}
	for v := w.View(); v.Result == game.Running && v.Tick < c.Ticks; {
		select {
		case <-c.stopped:
			return cmp.Or(recorder.Close(nil), errors.New("it was stopped; the replay holds it so far"))
		default:
		}
		match.Step()
		recorder.Record(v, w.Terrain(), w.Events())
	}
	outcome := w.Outcome()
	return recorder.Close(&outcome)
}
