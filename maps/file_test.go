package maps

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLoad(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "My fort.map")
	if err := WriteFile(path, New(7, 5), Sized); err != nil {
		t.Fatal(err)
	}
	for from, name := range map[string]string{path: "My fort", "OutPost": "Outpost"} {
		if m, err := Load(from); err != nil || m.Name != name {
			t.Errorf("Load(%q) = %v, %v; want the name %q", from, m, err, name)
		}
	}
	if _, err := Load("outpots"); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "outpost") {
		t.Errorf("a mistyped name gives %v, want the list of built-in maps", err)
	}
	for _, from := range []string{dir, os.DevNull, "../builtin/outpost"} {
		if _, err := Load(from); err == nil || !strings.HasPrefix(err.Error(), from) {
			t.Errorf("Load(%q) gives %v", from, err)
		}
	}
}

func TestFailedSaveLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.map")
	if err := WriteFile(path, New(7, 5), Sized); err != nil {
		t.Fatal(err)
	}
	for why, err := range map[string]error{
		"the wrong size for the format": WriteFile(path, New(9, 9), Classic),
		"cells that do not fit":         WriteFile(path, &Map{Width: 9, Height: 9}, Sized),
		"a folder":                      WriteFile(dir, New(9, 9), Sized),
		"a missing folder":              WriteFile(filepath.Join(dir, "no", "a.map"), New(9, 9), Sized),
	} {
		if err == nil {
			t.Errorf("%s: saved", why)
		}
	}
	if m, err := Load(path); err != nil || m.Width != 7 {
		t.Errorf("the old file now reads as %v, %v", m, err)
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("files left behind: %v", files)
	}
}

// A save that wrote into the old file could be cut off half way through it.
func TestSaveReplacesTheFileWhole(t *testing.T) {
	dir := t.TempDir()
	path, hard, soft := filepath.Join(dir, "a.map"), filepath.Join(dir, "hard.map"), filepath.Join(dir, "soft.map")
	if err := WriteFile(path, New(7, 5), Sized); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Link(path, hard), os.Symlink(path, soft)); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if err := WriteFile(soft, New(9, 9), Sized); err != nil {
		t.Fatal(err)
	}
	for file, width := range map[string]int{path: 9, soft: 9, hard: 7} {
		if m, err := Load(file); err != nil || m.Width != width {
			t.Errorf("%s reads as %v, %v; want a width of %d", file, m, err, width)
		}
	}
}

func TestCleanName(t *testing.T) {
	for name, want := range map[string]string{
		"  two\n\tlines  ":             "two lines",
		"a;b\x1b[0m\u202e":             "a,b[0m",
		strings.Repeat("城", 47) + " x": strings.Repeat("城", 47),
	} {
		if got := CleanName(name); got != want {
			t.Errorf("CleanName(%q) = %q, want %q", name, got, want)
		}
	}
}

// Renaming over a file needs no leave from the file itself.
func TestSaveSparesAReadOnlyFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.map")
	if err := errors.Join(WriteFile(path, New(7, 5), Sized), os.Chmod(path, 0o444)); err != nil {
		t.Fatal(err)
	}
	if err := WriteFile(path, New(9, 9), Sized); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("saving gives %v", err)
	}
	if m, err := Load(path); err != nil || m.Width != 7 {
		t.Errorf("the file now reads as %v, %v", m, err)
	}
}
