// Package matchfiles finds the script that goes with a map, and what a player
// should be told about the two. The commands and the window share it, so that
// all of them give the same warnings.
package matchfiles

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/maps/cause"
)

// Files is a map and its script. Either is nil where the mode's own will serve.
type Files struct {
	Map    *maps.Map
	Script *script.Script
	// Misnamed is about a file that looks meant for the map's script, and is not used. It is zero if there is none.
	Misnamed script.Warning
}

// Disk opens paths as the user gives them, which os.DirFS does not.
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(path string) (fs.File, error) { return os.Open(path) }

// Stat implements fs.StatFS.
func (Disk) Stat(path string) (fs.FileInfo, error) { return os.Stat(path) }

// ReadDir implements fs.ReadDirFS.
func (Disk) ReadDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }

// ScriptPath returns where the script of a map's file lies, if it has one.
func ScriptPath(mapPath string) string {
	return stem(mapPath) + script.Extension
}

// Beside returns a map with the script that lies beside its file, if any does.
func Beside(m *maps.Map, mapPath string) (Files, error) { return BesideIn(Disk{}, m, mapPath) }

// BesideIn is Beside for a file in fsys.
func BesideIn(fsys fs.FS, m *maps.Map, mapPath string) (Files, error) {
	s, err := readScript(fsys, ScriptPath(mapPath))
	if errors.Is(err, fs.ErrNotExist) {
		return Files{Map: m, Misnamed: misnamed(fsys, mapPath)}, nil
	}
	return Files{Map: m, Script: s}, err
}

func readScript(fsys fs.FS, path string) (*script.Script, error) {
	file, err := fsys.Open(path)
	if err != nil {
		return nil, cause.Errorf("script_unread", "cannot read the script: %w", err)
	}
	defer file.Close()
	return script.Parse(path, file)
}

// nearMiss matches the rest of a name, after the map's, that was meant to be script.Extension.
var nearMiss = regexp.MustCompile(`^(\.txt|\.map)?[ ._。．-]+(stages?|script)(\.(txt|text|rtf|csv|stage))? *$`)

func misnamed(fsys fs.FS, mapPath string) script.Warning {
	dir, name := filepath.Split(mapPath)
	files, _ := fs.ReadDir(fsys, filepath.Dir(mapPath)) // In a folder that cannot be listed, there is none to be seen.
	for _, file := range files {
		if rest, ok := strings.CutPrefix(strings.ToLower(file.Name()), strings.ToLower(stem(name))); ok && nearMiss.MatchString(rest) && !file.IsDir() {
			return script.Warning{File: dir + file.Name(), Cause: errMisnamed(stem(name))}
		}
	}
	return script.Warning{}
}

func errMisnamed(stem string) error {
	return cause.Errorf("script_misnamed", "this file is not used as the map's script: rename it %q", stem+script.Extension)
}

// Hidden returns a warning if a file has the name that was given for a built-in map, and otherwise none.
func Hidden(name string) []script.Warning {
	_, builtin := maps.Builtin(name)
	if info, err := os.Stat(name); !builtin || err != nil || info.IsDir() {
		return nil
	}
	why := cause.Errorf("map_hidden", "the built-in map is used, not the file of the same name: write ./%s for the file", name)
	return []script.Warning{{File: name, Cause: why}}
}

// Modes lists the modes that a map is laid out for, of those that let the players choose one.
func Modes(m *maps.Map) []game.Mode {
	return slices.DeleteFunc(game.Modes(), func(mode game.Mode) bool { return mode.DefaultMap() == "" || !m.Suits(mode.Purpose()) })
}

// Problems returns what is wrong with a map in any mode that it is laid out for, the fatal ones first.
func Problems(m *maps.Map) maps.Problems {
	var all maps.Problems
	checked, found := map[maps.Purpose]bool{}, map[maps.Problem]bool{}
	for _, mode := range Modes(m) {
		if checked[mode.Purpose()] {
			continue
		}
		checked[mode.Purpose()] = true
		for _, p := range m.CheckFor(mode.Purpose()) {
			if !found[p] {
				all, found[p] = append(all, p), true
			}
		}
	}
	return all
}

// Problems returns those of the map, but for what its script makes up for with its gates and its goals.
func (f Files) Problems() maps.Problems {
	return slices.DeleteFunc(Problems(f.Script.Opened(f.Map)), func(p maps.Problem) bool { return p.Fault == maps.NoBase && f.SetsGoals() })
}

// Playable reports why two players cannot play a mode on the files, or returns nil.
func (f Files) Playable(mode game.Mode) error {
	if mode.Versus() {
		f.Script = nil
	}
	_, err := game.NewWorld(game.Setup{Mode: mode, Map: f.Map, Script: f.Script, Teams: []game.Team{0, 1}})
	return err
}

// SetsGoals reports whether there is a script that gives its players a goal.
func (f Files) SetsGoals() bool {
	return f.Script != nil && slices.ContainsFunc(f.Script.Stage(), func(l script.Line) bool { return l.Action == script.Begin })
}

// ScriptWarnings returns those about the script, or about the lack of it.
func (f Files) ScriptWarnings() []script.Warning {
	switch {
	case f.Script != nil:
		return f.Script.Warnings()
	case f.Misnamed.Cause != nil:
		return []script.Warning{f.Misnamed}
	}
	return nil
}

// Warnings returns all that may surprise the players of a mode. Those about the map give mapName as their file.
func (f Files) Warnings(mode game.Mode, mapName string) []script.Warning {
	var all []script.Warning
	if !mode.Versus() {
		all = slices.Clone(f.ScriptWarnings())
	}
	if f.Map == nil {
		return all
	}
	for _, p := range f.Script.Opened(f.Map).CheckFor(mode.Purpose()) {
		// A field that scrolls has no base to defend, and a stage with goals needs none.
		if !p.Fault.Fatal() && (p.Fault != maps.NoBase || !mode.Strafes() && !f.SetsGoals()) {
			all = append(all, script.Warning{File: mapName, Cause: p.Err()})
		}
	}
	return all
}

// Print writes warnings, one a line.
func Print(w io.Writer, warnings []script.Warning) {
	for _, warning := range warnings {
		fmt.Fprintln(w, warning)
	}
}
