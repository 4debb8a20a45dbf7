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
	wins, winTicks int64 // of the matches in which the players beat the computer
	longestStall   int
	endings        map[string]int
	firstKills     []int // ticks
	weapons        map[string]weaponUse
}

func (s *simSummary) add(r simReport) {
	s.matches++
	s.ticks += int64(r.Ticks)
	if r.Result == game.Won {
		s.wins++
		s.winTicks += int64(r.Ticks)
	}
	s.longestStall = max(s.longestStall, r.LongestStall)
	s.endings[r.ending()]++
	if r.Kills > 0 {
		s.firstKills = append(s.firstKills, r.FirstKill)
	}
	for name, use := range r.Weapons {
		s.weapons[name] = weaponUse{s.weapons[name].Pickups + use.Pickups, s.weapons[name].Kills + use.Kills}
	}
}

func (s *simSummary) print(out io.Writer) error {
	var endings []string
	for _, ending := range slices.Sorted(maps.Keys(s.endings)) {
		endings = append(endings, fmt.Sprintf("%d %s", s.endings[ending], ending))
	}
	text := fmt.Sprintf("%d matches: %s; mean length %s; longest stall %d ticks\n",
		s.matches, strings.Join(endings, ", "), playTime(s.ticks/s.matches), s.longestStall)
	if s.wins > 0 {
		text += fmt.Sprintf("mean length of a win %s\n", playTime(s.winTicks/s.wins))
	}
	if slices.Sort(s.firstKills); len(s.firstKills) > 0 {
		text += fmt.Sprintf("median first kill after %.1fs of play\n", float64(s.firstKills[len(s.firstKills)/2])/game.TicksPerSecond)
	}
	for _, name := range slices.Sorted(maps.Keys(s.weapons)) {
		use := s.weapons[name]
		text += fmt.Sprintf("%-8s %.2f kills for each of %d pickups\n", name, float64(use.Kills)/float64(use.Pickups), use.Pickups)
	}
	_, err := io.WriteString(out, text)
	return err
}

func playTime(ticks int64) time.Duration {
	return time.Duration(ticks/game.TicksPerSecond) * time.Second
}
