//go:build !js

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"tankwar/net/discovery"
	"tankwar/net/protocol"
)

// findCmd is `tankwar find`.
type findCmd struct {
	JSON bool `help:"Print a JSON object for each game, one a line."`
}

func (c *findCmd) Run() error {
	games, err := discovery.Network{}.Find(context.Background())
	switch {
	case err != nil && len(games) == 0:
		return err
	case err != nil: // macOS lets it find only the games on this machine
		fmt.Fprintln(os.Stderr, "warning:", err)
	}
	switch {
	case c.JSON:
		return printGamesJSON(os.Stdout, games)
	case len(games) == 0:
		fmt.Fprintln(os.Stderr, "No games found. Start one with `tankwar host`, or join one on another network by its address.")
		return nil
	}
	return printGames(os.Stdout, games)
}

func latencyMS(g discovery.Game) float64 { return float64(g.Latency.Microseconds()) / 1000 }

func printGamesJSON(w io.Writer, games []discovery.Game) error {
	for _, g := range games {
		line := struct {
			discovery.Game
			LatencyMS float64 `json:"latency_ms"`
		}{g, latencyMS(g)}
		if err := json.NewEncoder(w).Encode(line); err != nil {
			return err
		}
	}
	return nil
}

func printGames(w io.Writer, games []discovery.Game) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tADDRESS\tMODE\tMAP\tPLAYERS\tLATENCY\tSTATE")
	for _, g := range games {
		state := []string{g.Phase}
		if g.Rooms > 1 {
			state = append(state, fmt.Sprintf("%d rooms", g.Rooms))
		}
		if g.Password {
			state = append(state, "password")
		}
		if g.Version != protocol.Version {
			state = append(state, "another version")
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%d/%d\t%.1f ms\t%s\n",
			g.Name, g.Address, g.Mode, g.Map, g.Players, g.Seats, latencyMS(g), strings.Join(state, ", "))
	}
	return table.Flush()
}
