package transfer

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/store/storetest"
	"tankwar/net/replay"
)

type files = map[string]string

const (
	fort  = "X....\n.....\n.....\n.....\n1.E..\n"
	yard  = "1....\n.....\n..#..\n.....\n....2\n"
	stage = "add, scout, 60\n"
)

// kept returns every file under dir.
func kept(t *testing.T, dir string) files {
	t.Helper()
	found := files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var data []byte
			data, err = os.ReadFile(filepath.Join(dir, path))
			found[strings.TrimPrefix(path, "maps/")] = string(data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestWhatComesInIsCopiedAndReplacesNoMap(t *testing.T) {
	for name, c := range map[string]struct {
		had, comes, has files
		opens, says     string
	}{
		"a map with its script":      {nil, files{"a.txt": fort, "A.STAGE": stage}, files{"a.txt": fort, "a.stage": stage}, "a.txt", ""},
		"a script saved by Notepad":  {nil, files{"a": fort, "a.stage.txt": stage}, files{"a.txt": fort, "a.stage": stage}, "a.txt", ""},
		"the same map again":         {files{"a.txt": fort}, files{"a.txt": fort}, files{"a.txt": fort}, "a.txt", ""},
		"another map of that name":   {files{"a.txt": yard}, files{"a.txt": fort, "a.stage": stage}, files{"a.txt": yard, "a-2.txt": fort, "a-2.stage": stage}, "a-2.txt", ""},
		"a script for a kept map":    {files{"a.txt": fort, "a.stage": stage}, files{"a.stage": stage + stage}, files{"a.txt": fort, "a.stage": stage + stage}, "a.txt", ""},
		"a script with no map":       {nil, files{"a.stage": stage}, files{}, "", "together with the map"},
		"a broken script":            {nil, files{"a.txt": fort, "a.stage": "spawn"}, files{}, "", "a.stage:1"},
		"a good file after a bad":    {nil, files{"a.txt": "milk", "b.txt": yard}, files{"b.txt": yard}, "b.txt", "a.txt"},
		"a file too large for a map": {nil, files{"film.mp4": strings.Repeat("x", 2<<20)}, files{}, "", "film.mp4"},
	} {
		t.Run(name, func(t *testing.T) {
			folders := app.Folders{Data: t.TempDir()}
			if _, err := receive(folders, storetest.Folder(c.had)); err != nil {
				t.Fatal(err)
			}
			arrived, err := receive(folders, storetest.Folder(c.comes))
			if (err != nil) != (c.says != "") || err != nil && !strings.Contains(err.Error(), c.says) {
				t.Errorf("got the error %v, want %q", err, c.says)
			}
			if got := strings.TrimPrefix(strings.Join(arrived.Maps, " "), folders.Maps()+string(filepath.Separator)); got != c.opens {
				t.Errorf("%q came, want %q", got, c.opens)
			}
			if got := kept(t, folders.Data); !maps.Equal(got, c.has) {
				t.Errorf("the player has %q", got)
			}
		})
	}
}

func TestAReplayThatComesInIsKeptOnce(t *testing.T) {
	released, _ := filepath.Glob("../../../../net/replay/testdata/*" + replay.Extension)
	content, err := os.ReadFile(released[0])
	if err != nil {
		t.Fatal(err)
	}
	folders := app.Folders{Data: t.TempDir()}
	for _, name := range []string{"2024-01-02_03-04-05_classic.twr", "copy.TWR"} {
		arrived, err := receive(folders, storetest.Folder(files{name: string(content), "notes.twr": "milk, eggs, tank"}))
		listed, _ := replay.Store{Dir: folders.Replays()}.List()
		if !errors.Is(err, replay.ErrNotReplay) || len(listed) != 1 || !listed[0].Kept || len(arrived.Replays) != 1 || arrived.Replays[0] != listed[0].Path {
			t.Errorf("%s: %+v came with %v, and the folder has %+v", name, arrived, err, listed)
		}
	}
}
