package replay

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"tankwar/game"
)

// DefaultMaxBytes is a Store's cap unless it says otherwise.
const DefaultMaxBytes = 200 << 20

const keptDir = "kept"

var timeAndWord = regexp.MustCompile(`^(\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_([a-z]+))(_\d+)?\.twr$`)

// parseStoreName reports whether name is one that Store.Create gives, and returns it
// without its number and extension. A store deletes no other file.
func parseStoreName(name string) (stem string, ok bool) {
	parts := timeAndWord.FindStringSubmatch(name)
	if parts == nil || !slices.ContainsFunc(game.Modes(), func(m game.Mode) bool { return m.String() == parts[2] }) {
		return "", false
	}
	return parts[1], true
}

// Store is a folder of replays that stays under a cap by deleting the oldest.
// It never deletes, and does not count, a replay that is kept: one in its
// "kept" subfolder, or one that somebody has given a name of their own.
// Goroutines and processes may share a folder.
type Store struct {
	Dir      string
	MaxBytes int64 // 0 for DefaultMaxBytes
	// MinLength is how much of a match must be recorded for its replay to be saved
	// if it is abandoned. A match that is played to its end is always saved.
	MinLength time.Duration
	FS        FS // nil for the disk
}

func (s Store) files() FS {
	if s.FS == nil {
		return disk{}
	}
	return s.FS
}

// Open is the package's [Open], for a path in the store's FS.
func (s Store) Open(path string) (*Replay, error) { return load(s.files(), path, true) }

// Summarise is the package's [Summarise], for a path in the store's FS.
func (s Store) Summarise(path string) (Summary, error) {
	r, err := load(s.files(), path, false)
	if err != nil {
		return Summary{}, err
	}
	return r.Summary, nil
}

// Entry is a replay in a Store.
type Entry struct {
	Path     string
	Size     int64
	Modified time.Time
	Kept     bool
}

// Create starts a replay of a live match, named after the time and the mode. Only
// [Writer.Close] waits for the disk, so that is where a file that cannot be made is
// reported. If the disk falls minutes behind, the replay is cut short there.
// When the replay is closed, the store makes room for it.
func (s Store) Create(h Header) (*Writer, error) {
	header, err := encodeHeader(h)
	if err != nil {
		return nil, err
	}
	name := h.Started.Format("2006-01-02_15-04-05_") + h.Rules.Mode.String()
	out := &file{files: s.files(), create: func() (io.WriteCloser, string, error) { return s.newFile(name) }}
	w := start(out, h, header)
	w.live = true
	w.finish = func(outcome *game.Outcome) error {
		length := time.Duration(w.tick-w.first) * time.Second / game.TicksPerSecond
		if out.out == nil || !w.recorded || outcome == nil && length < s.MinLength {
			return out.discard()
		}
		return cmp.Or(out.close(), s.prune(out.path))
	}
	return w, nil
}

// newFile numbers the name if it is taken.
func (s Store) newFile(name string) (io.WriteCloser, string, error) {
	for n := 1; ; n++ {
		path := numbered(s.Dir, name, n)
		if created, err := s.files().Create(path); !errors.Is(err, fs.ErrExist) {
			return created, path, err
		}
	}
}

func numbered(dir, name string, n int) string {
	if n > 1 {
		name = fmt.Sprintf("%s_%d", name, n)
	}
	return filepath.Join(dir, name+Extension)
}

// List returns the store's replays, newest first.
func (s Store) List() ([]Entry, error) {
	var entries []Entry
	for _, sub := range []string{"", keptDir} {
		dir := filepath.Join(s.Dir, sub)
		files, err := fs.ReadDir(s.files(), dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for _, file := range files {
			if file.IsDir() || !strings.EqualFold(filepath.Ext(file.Name()), Extension) {
				continue
			}
			if info, err := file.Info(); err == nil { // else it has just been deleted
				_, ours := parseStoreName(file.Name())
				kept := sub == keptDir || !ours
				entries = append(entries, Entry{filepath.Join(dir, file.Name()), info.Size(), info.ModTime(), kept})
			}
		}
	}
	slices.SortFunc(entries, func(a, b Entry) int {
		return cmp.Or(b.Modified.Compare(a.Modified), cmp.Compare(filepath.Base(b.Path), filepath.Base(a.Path)))
	})
	return entries, nil
}

// Keep marks a replay as one to keep, or takes the mark off, and returns it as
// it then is. It overwrites nothing. A replay with a name of somebody's own stays kept.
func (s Store) Keep(e Entry, keep bool) (Entry, error) {
	dir, name := s.Dir, filepath.Base(e.Path)
	stem, ours := parseStoreName(name)
	if keep == e.Kept || !ours {
		return e, nil
	}
	if keep {
		dir = filepath.Join(dir, keptDir)
	}
	path := filepath.Join(dir, name)
	for n := 2; s.exists(path); n++ {
		path = numbered(dir, stem, n)
	}
	if err := s.files().Rename(e.Path, path); err != nil {
		return e, err
	}
	e.Path, e.Kept = path, keep
	return e, nil
}

func (s Store) exists(path string) bool {
	_, err := fs.Stat(s.files(), path)
	return err == nil
}

// prune deletes the oldest replays that are over the cap, but never the one just made.
func (s Store) prune(latest string) error {
	entries, err := s.List()
	space := cmp.Or(s.MaxBytes, DefaultMaxBytes)
	for _, e := range entries {
		if e.Kept {
			continue
		}
		if space -= e.Size; space < 0 && e.Path != latest {
			if failure := s.files().Remove(e.Path); !errors.Is(failure, fs.ErrNotExist) {
				err = cmp.Or(err, failure)
			}
		}
	}
	return err
}
