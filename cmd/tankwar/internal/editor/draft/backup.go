package draft

import (
	"encoding/json"
	"errors"
	"fmt"

	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/maps"
)

const backupVersion = 1

// File is where a draft is saved. The Path is empty until it has been.
type File struct {
	Path   string      `json:"path"`
	Format maps.Format `json:"format"`

	// Modified is the file's time when it was last read or written here, in
	// nanoseconds since 1970. It is 0 if there was no such file.
	Modified int64 `json:"modified,omitempty"`

	// Waves is the script of the list that lay beside the file at that time. It is empty if
	// there was no script, or one written by hand.
	Waves string `json:"waves,omitempty"`

	// Copy is a script written by hand, which the next save is to put beside the file.
	Copy string `json:"-"`
}

// backup is unsaved work as it is kept on disk. No map format would do, since
// none holds a name and decorated ground together.
type backup struct {
	Version int      `json:"version"`
	File    File     `json:"file"`
	Name    string   `json:"name"`
	Notes   []string `json:"notes"`
	Grid    []byte   `json:"grid"`            // a sized map
	Biome   string   `json:"biome,omitempty"` // left out for the desert
	Waves   string   `json:"waves,omitempty"` // as a script
}

// Work is everything about a draft that a crash must not lose.
type Work struct {
	Map   *maps.Map
	Waves waves.List
	File  File
}

// EncodeBackup returns unsaved work as it is kept on disk.
func EncodeBackup(w Work) ([]byte, error) {
	m := w.Map
	grid, err := maps.Encode(m, maps.Sized)
	if err != nil {
		return nil, err
	}
	b := backup{Version: backupVersion, File: w.File, Name: m.Name, Notes: m.Notes, Grid: grid, Waves: w.Waves.Script()}
	if m.Biome != maps.DesertBiome {
		b.Biome = m.Biome.String()
	}
	return json.Marshal(b)
}

// DecodeBackup reverses EncodeBackup.
func DecodeBackup(data []byte) (Work, error) {
	var b backup
	if err := json.Unmarshal(data, &b); err != nil {
		return Work{}, err
	}
	if b.Version != backupVersion {
		return Work{}, fmt.Errorf("the backup has version %d, not %d", b.Version, backupVersion)
	}
	m, err := maps.Decode(b.Grid, maps.Sized)
	if err != nil {
		return Work{}, err
	}
	m.Name, m.Notes = maps.CleanName(b.Name), b.Notes
	m.Biome, _ = maps.BiomeNamed(b.Biome)
	list, ok := waves.Parse(b.Waves)
	if !ok {
		return Work{}, errors.New("the backup's waves are no list")
	}
	return Work{m, list, b.File}, nil
}
