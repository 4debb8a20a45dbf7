package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"tankwar/game"
	"tankwar/net/replay"
)

type inspectCmd struct {
	Replay string `arg:"" help:"A replay file."`
	JSON   bool   `help:"Print one JSON object."`
}

// inspection is the report of tankd inspect. Scripts rely on its field names.
type inspection struct {
	Ticks    uint32      `json:"ticks"`
	Result   game.Result `json:"result"`
	Complete bool        `json:"complete"`
	Mode     game.Mode   `json:"mode"`
	Map      string      `json:"map"`
	Players  []string    `json:"players"`
	Kills    int         `json:"kills"`
	Started  time.Time   `json:"started"`
}

// Run decodes the whole replay and says what it holds.
func (c *inspectCmd) Run() error { return c.report(os.Stdout) }

func (c *inspectCmd) report(out io.Writer) error {
	r, err := replay.Open(c.Replay)
	if err != nil {
		return err
	}
	report := inspection{
		Ticks: r.LastTick, Result: r.Result, Complete: r.Complete,
		Mode: r.Rules.Mode, Map: r.Map.Name, Started: r.Started,
	}
	for _, p := range r.PlayersAt(r.LastTick) {
		report.Players = append(report.Players, p.Name)
	}
	for _, e := range r.Events {
		if e.Kind == game.Killed {
			report.Kills++
		}
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(report)
	}
	file := "complete"
	if !report.Complete {
		file = "cut short: it plays up to the cut"
	}
	_, err = fmt.Fprintf(out, "match    %s on %q\nstarted  %s\nplayers  %s\nlength   %s (%d ticks)\nkills    %d\nresult   %s\nfile     %s\n",
		report.Mode, report.Map, report.Started.Format(time.DateTime), strings.Join(report.Players, ", "),
		time.Duration(report.Ticks/game.TicksPerSecond)*time.Second, report.Ticks, report.Kills, report.Result, file)
	return err
}
