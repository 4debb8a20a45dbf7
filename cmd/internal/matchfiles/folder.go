package matchfiles

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/maps/cause"
)

// MaxStages is the most stages that a folder may hold.
const MaxStages = 99

// notes are the names, without their endings, of text files that may lie among the stages.
var notes = []string{"readme", "license", "licence", "credits", "notes"}

// Campaign is a folder of stages, as it was read.
type Campaign struct {
	*game.Folder

	Files    []string // the names of its maps and scripts
	Warnings []script.Warning
}

// ReadCampaign reads the stages in a folder of fsys: each map, in the order of their names, with the
// script of the same name if there is one. It fails at the first that cannot be played, and names its file.
func ReadCampaign(fsys fs.FS, dir, name string) (Campaign, error) {
	c := Campaign{Folder: &game.Folder{Name: maps.CleanName(name)}}
	stages, err := listStages(fsys, dir)
	if err != nil {
		return c, err
	}
	if c.Name == "" {
		c.Name = "Stages"
	}
	for _, names := range stages {
		path := filepath.Join(dir, names.ground)
		files, err := readStage(fsys, dir, names)
		if err != nil {
			return c, err
		}
		if err := files.Playable(game.Campaign); err != nil {
			return c, fmt.Errorf("%s: %w", path, err)
		}
		c.Stages = append(c.Stages, game.Stage{Map: files.Map, Script: files.Script})
		c.Warnings = append(c.Warnings, files.Warnings(game.Campaign, path)...)
		if c.Files = append(c.Files, names.ground); names.script != "" {
			c.Files = append(c.Files, names.script)
		}
	}
	return c, nil
}

// stageNames is the names of a stage's files. It may have no script.
type stageNames struct{ ground, script string }

func readStage(fsys fs.FS, dir string, names stageNames) (files Files, err error) {
	path := filepath.Join(dir, names.ground)
	if files.Map, err = maps.LoadFS(fsys, path); err != nil {
		return files, err
	}
	if names.script == "" {
		files.Misnamed = misnamed(fsys, path)
		return files, nil
	}
	files.Script, err = readScript(fsys, filepath.Join(dir, names.script))
	return files, err
}

// listStages pairs the maps in a folder with their scripts. It puts 2 before 10, and ignores letter case.
func listStages(fsys fs.FS, dir string) (stages []stageNames, err error) {
	grounds, scripts, err := listFiles(fsys, dir)
	if err != nil {
		return nil, err
	}
	sameStem := func(name string) func(string) bool {
		return func(other string) bool { return strings.EqualFold(stem(name), stem(other)) }
	}
	for i, name := range grounds {
		if first := slices.IndexFunc(grounds, sameStem(name)); first != i {
			return nil, cause.Errorf("folder_twins", "%s and %s are two maps for one stage: rename or remove one", filepath.Join(dir, grounds[first]), name)
		}
		stages = append(stages, stageNames{ground: name})
		if own := slices.IndexFunc(scripts, sameStem(name)); own >= 0 {
			stages[i].script = scripts[own]
			scripts = slices.Delete(scripts, own, own+1)
		}
	}
	switch {
	case len(scripts) > 0:
		return nil, cause.Errorf("folder_lone_script", "%s has no map: put one named %s beside it", filepath.Join(dir, scripts[0]), stem(scripts[0])+".txt")
	case len(stages) == 0:
		return nil, cause.Errorf("folder_empty", "%s holds no stage: put maps such as 01.txt in it, each with a script such as 01.stage", dir)
	}
	return stages, nil
}

// listFiles returns the names of the maps in a folder, in order, and of the scripts.
func listFiles(fsys fs.FS, dir string) (grounds, scripts []string, err error) {
	if info, err := fs.Stat(fsys, dir); err == nil && !info.IsDir() {
		return nil, nil, cause.Errorf("folder_is_file", "%s is a file: a campaign is the folder that holds its stages", dir)
	}
	entries, err := fs.ReadDir(fsys, dir)
	if err != nil {
		return nil, nil, cause.Errorf("folder_unread", "cannot read the folder of stages: %w", err)
	}
	for _, entry := range entries {
		name := entry.Name()
		switch ext := strings.ToLower(filepath.Ext(name)); {
		case entry.IsDir() || strings.HasPrefix(name, ".") || slices.Contains(notes, strings.ToLower(stem(name))):
		case ext == script.Extension:
			scripts = append(scripts, name)
		case strings.EqualFold(filepath.Ext(stem(name)), script.Extension) && ext == ".txt": // A text editor has added its own ending.
			return nil, nil, fmt.Errorf("%s: %w", filepath.Join(dir, name), errMisnamed(stem(stem(name))))
		case ext == ".txt" || ext == ".map":
			grounds = append(grounds, name)
		}
	}
	if len(grounds) > MaxStages {
		return nil, nil, cause.Errorf("folder_full", "%s holds %d maps, and a campaign has %d stages at most", dir, len(grounds), MaxStages)
	}
	slices.SortStableFunc(grounds, func(a, b string) int { return strings.Compare(sortKey(a), sortKey(b)) })
	return grounds, scripts, nil
}

var digits = regexp.MustCompile(`[0-9]+`)

// sortKey pads the numbers in a name, so that they sort by their values.
func sortKey(name string) string {
	return digits.ReplaceAllStringFunc(strings.ToLower(stem(name)), func(n string) string { return fmt.Sprintf("%020s", n) })
}

func stem(name string) string { return strings.TrimSuffix(name, filepath.Ext(name)) }
