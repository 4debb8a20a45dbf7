// Package setup holds what the solo screen and the lobby share for choosing a
// match: the rows of its settings, the map chooser and the map preview.
package setup

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// ModeName returns a mode's name in the player's language.
func ModeName(texts *lang.Catalog, m game.Mode) string { return texts.T("mode." + m.String()) }

// ModeAbout returns a sentence on how a mode is played.
func ModeAbout(texts *lang.Catalog, m game.Mode) string { return texts.T("mode_about." + m.String()) }

// DifficultyName returns a difficulty's name in the player's language.
func DifficultyName(texts *lang.Catalog, d game.Difficulty) string {
	return texts.T("difficulty." + d.String())
}

// Title returns the name of a map or a stage, translated if it is a built-in one.
func Title(texts *lang.Catalog, name string) string {
	return texts.Or(hud.Translate(texts, name), "place."+slug(name))
}

func slug(name string) string { return strings.ReplaceAll(strings.ToLower(name), " ", "_") }

// Clock returns so many seconds as minutes and seconds.
func Clock(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

// Difficulty shows a chooser of difficulties, and reports whether it changed *d.
func Difficulty(u *ui.UI, r image.Rectangle, label string, d *game.Difficulty) bool {
	return ui.Choose(u, r, label, d, []game.Difficulty{game.Easy, game.Normal, game.Hard},
		func(d game.Difficulty) string { return DifficultyName(u.Catalog, d) })
}

// Stage shows a chooser of the campaign's stages up to reached, and reports whether it changed *stage.
func Stage(u *ui.UI, r image.Rectangle, stage *int, reached int) bool {
	names := game.CampaignStages()
	options := []int{1}
	for n := 2; n <= min(reached, len(names)); n++ {
		options = append(options, n)
	}
	*stage = max(*stage, 1)
	changed := ui.Choose(u, r, "", stage, options, func(n int) string {
		if n > len(names) { // a newer host's
			return strconv.Itoa(n)
		}
		return strconv.Itoa(n) + ". " + Title(u.Catalog, names[n-1])
	})
	u.Tip(u.T("setup.stage_tip", "Reached", len(options), "Stages", len(names)))
	return changed
}

// Limits shows the score and time limits of a versus mode in two rows, and reports whether it changed one.
func Limits(u *ui.UI, scoreRow, timeRow image.Rectangle, s *protocol.Settings) bool {
	usualScore, usualTime := s.Mode.DefaultLimits()
	score, seconds := cmp.Or(s.ScoreLimit, usualScore), cmp.Or(s.TimeLimit, usualTime)
	orNone := func(name func(int) string) func(int) string {
		return func(n int) string {
			if n == 0 {
				return u.T("setup.no_limit")
			}
			return name(n)
		}
	}
	label, scores := u.T("setup.score_limit"), including(usualScore, 3, 5, 10, 15, 20, 30, 50, 99)
	if s.Mode.Scoring() == game.ByRounds {
		label, scores = u.T("setup.round_limit"), including(usualScore, 1, 2, 3, 5, 7, 10)
	}
	changed := ui.Choose(u, scoreRow, label, &score, scores, orNone(strconv.Itoa))
	changed = ui.Choose(u, timeRow, u.T("setup.time_limit"), &seconds, including(usualTime, 60, 120, 180, 300, 600, 900, 1800), orNone(Clock)) || changed
	if changed {
		s.ScoreLimit, s.TimeLimit = score, seconds
	}
	return changed
}

func including(numbers ...int) []int {
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
