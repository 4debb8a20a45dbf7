package matchfiles

import (
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"
)

const yard = "X.......X\n.........\n.........\n.........\n.........\n.........\n.........\n...###...\n.1.#E#.2.\n"

// folder returns the files of the folder "own". A name that has no "=content" after it gets a good map or script.
func folder(names ...string) fstest.MapFS {
	files := fstest.MapFS{"own/.keep": {}}
	for _, entry := range names {
		name, content, given := strings.Cut(entry, "=")
		if !given && strings.Contains(strings.ToLower(name), ".stage") {
			content = "add, scout, 60"
		} else if !given {
			content = yard
		}
		files["own/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	return files
}

func TestStagesComeInTheOrderThatPeopleNumberThem(t *testing.T) {
	c, err := ReadCampaign(folder(
		"Stage 10.TXT", "stage 10.Stage", "stage 2.txt", "stage 1.txt", "stage 1.stage", "README.txt=Have fun", "._stage 1.txt=junk", "shot.png=", "old/a.txt",
	), "own", " My\nstages ")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, stage := range c.Stages {
		got = append(got, stage.Map.Name+" "+strconv.FormatBool(stage.Script != nil))
	}
	if want := []string{"stage 1 true", "stage 2 false", "Stage 10 true"}; !slices.Equal(got, want) || c.Name != "My stages" || len(c.Files) != 5 {
		t.Errorf("%q has the stages %q, of the files %q", c.Name, got, c.Files)
	}
}

func TestAFolderThatCannotBePlayedNamesTheFileAndTheCause(t *testing.T) {
	var many []string
	for n := range MaxStages + 1 {
		many = append(many, strconv.Itoa(n)+".txt=never read")
	}
	for want, files := range map[string][]string{
		"own holds no stage":     {"README.txt"},
		"2.stage has no map":     {"1.txt", "2.stage"},
		"two maps for one stage": {"1.txt", "1.map"},
		`rename it "1.stage"`:    {"1.txt", "1.stage.txt"},
		"2.stage:2: ":            {"1.txt", "2.txt", "2.stage=add, scout, 1\nadd, dragon, 1"},
		"2.txt: ":                {"1.txt", "2.txt=Dear diary"},
		"1.txt: ":                {"1.txt=" + strings.ReplaceAll(yard, ".", "@")},
		"has 99 stages at most":  many,
	} {
		if _, err := ReadCampaign(folder(files...), "own", "own"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for dir, want := range map[string]string{"own/1.txt": "is a file", "gone": "cannot read the folder"} {
		if _, err := ReadCampaign(folder("1.txt"), dir, dir); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", dir, err, want)
		}
	}
}
