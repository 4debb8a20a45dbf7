package main

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"tankwar/game"
)

// ending says in words how a match ended.
func (r simReport) ending() string {
	switch {
	case r.Result != game.Finished:
		return r.Result.String()
	case r.Winner == game.NoTeam:
		return "drawn"
	}
	return fmt.Sprintf("won by team %d", r.Winner)
}

func (r simReport) print(out io.Writer) error {
	_, err := fmt.Fprintf(out,
		"result   %s\nlength   %s (%d ticks, at %.0f a second)\nscores   %v\nshots    %d\nkills    %d\nstall    %d ticks at most\nseed     %d\nhash     %s\n",
		r.ending(), playTime(int64(r.Ticks)), r.Ticks, r.TicksPerS, r.Scores, r.Shots, r.Kills, r.LongestStall, r.Seed, r.Hash)
	return err
}

// simSummary sums up several matches.
type simSummary struct {
	matches, ticks int64
	longestStall   int
	endings        map[string]int
}

func (s *simSummary) add(r simReport) {
	s.matches++
	s.ticks += int64(r.Ticks)
	s.longestStall = max(s.longestStall, r.LongestStall)
	s.endings[r.ending()]++
}

func (s *simSummary) print(out io.Writer) error {
	var endings []string
	for _, ending := range slices.Sorted(maps.Keys(s.endings)) {
		endings = append(endings, fmt.Sprintf("%d %s", s.endings[ending], ending))
	}
	_, err := fmt.Fprintf(out, "%d matches: %s; mean length %s; longest stall %d ticks\n",
		s.matches, strings.Join(endings, ", "), playTime(s.ticks/s.matches), s.longestStall)
	return err
}

func playTime(ticks int64) time.Duration {
	return time.Duration(ticks/game.TicksPerSecond) * time.Second
}
