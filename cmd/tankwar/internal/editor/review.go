package editor

import (
	"fmt"
	"os"
	"slices"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/editor/draft"
	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
)

// review is what the editor has to say of a map. That of the largest takes
// longer than a frame may, so it is made in the background.
type review struct {
	problems maps.Problems
	modes    []game.Mode     // that the chooser will offer the map for
	partners [][2]maps.Point // the teleporters, in pairs
	implied  []mark          // what a match would add, since the map does not mark it
}

type mark struct {
	at    maps.Point
	label string
}

type reviewKey struct {
	draft    *draft.Draft
	revision int
	script   scriptKey // zero without one, so that the map alone is not reviewed again
}

// scriptTicks is how often the script is read again, since it is written in another program.
const scriptTicks = 120

type scriptKey struct {
	mapPath string
	round   int
}

// reviewer keeps up to date what there is to say of the map, and of the script beside its file.
type reviewer struct {
	app *app.App
	doc *document

	ticks    int
	ofMap    job[reviewKey, review]
	ofScript job[scriptKey, matchfiles.Files]
	printed  string // the warnings that standard error last got
}

func (r *reviewer) tick() {
	found, key := r.ofScript.result, reviewKey{draft: r.doc.draft, revision: r.doc.draft.Revision()}
	if found.Script != nil {
		key.script = r.ofScript.key
	}
	if r.ofMap.due(key) {
		found.Map = r.doc.draft.Map().Clone()
		list := r.doc.draft.Waves()
		r.ofMap.want(r.app, key, func() (review, error) { return reviewOf(found, list), nil })
	}
	r.ticks++
	path := r.doc.file.Path
	r.ofScript.want(r.app, scriptKey{path, r.ticks / scriptTicks}, func() (matchfiles.Files, error) {
		found, err := scriptBeside(path)
		// Only one such job runs at a time, and nothing else touches printed.
		if text := fmt.Sprint(found.ScriptWarnings()); text != r.printed {
			r.printed = text
			matchfiles.Print(os.Stderr, found.ScriptWarnings())
		}
		return found, err
	})
}

// verdict returns an icon and its colour for the worst that was found.
func (r *reviewer) verdict() (string, sprite.Color) {
	switch problems := r.ofMap.result.problems; {
	case !problems.Playable() || r.ofScript.err != nil:
		return "ui.warn", sprite.Red
	case len(problems)+len(r.ofScript.result.ScriptWarnings()) > 0:
		return "ui.warn", sprite.Orange
	}
	return "ui.check", sprite.Green
}

// scriptBeside reads the script of a map's file. A map that has no file yet has none.
func scriptBeside(mapPath string) (matchfiles.Files, error) {
	if mapPath == "" {
		return matchfiles.Files{}, nil
	}
	return matchfiles.BesideIn(store.Files, nil, mapPath)
}

func reviewOf(files matchfiles.Files, list waves.List) review {
	m := files.Map
	r := review{problems: files.Problems(), modes: matchfiles.Modes(m)}
	if !list.Empty() { // It is a stage, however it is laid out, and one with a goal of its own needs no base.
		r.modes = []game.Mode{wavesMode}
		r.problems = slices.DeleteFunc(m.CheckFor(maps.Coop), func(p maps.Problem) bool { return p.Fault == maps.NoBase && list.Goal != script.NoGoal })
	}
	teleporters := m.Teleporters()
	for i := range len(teleporters) / 2 {
		r.partners = append(r.partners, [2]maps.Point{teleporters[i], teleporters[len(teleporters)-1-i]})
	}
	imply := func(label string, marked maps.Cell, places ...maps.Point) {
		for _, p := range places {
			if m.At(p) != marked {
				r.implied = append(r.implied, mark{p, label})
			}
		}
	}
	// A map without room has a problem that says so, and no marks.
	place := m.SpreadStarts
	if m.Suits(maps.Coop) || !list.Empty() {
		place = m.Starts
		entries, _ := m.Entries()
		imply("X", maps.Entry, entries...)
	} else if m.Suits(maps.Arena) {
		if stands, err := m.FlagStands(); err == nil {
			imply("F", maps.FlagStand, stands[:]...)
		}
		sites, _ := m.HillSites()
		imply("H", maps.HillSite, sites...)
	}
	starts, _ := place(2)
	for i, p := range starts {
		if !m.At(p).IsStart() {
			r.implied = append(r.implied, mark{p, "12"[i : i+1]})
		}
	}
	return r
}
