package draft

import (
	"encoding/json"
	"fmt"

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
}

// EncodeBackup returns everything about unsaved work that a crash must not lose.
func EncodeBackup(m *maps.Map, file File) ([]byte, error) {
	grid, err := maps.Encode(m, maps.Sized)
	if err != nil {
		return nil, err
	}
	b := backup{Version: backupVersion, File: file, Name: m.Name, Notes: m.Notes, Grid: grid}
	if m.Biome != maps.DesertBiome {
		b.Biome = m.Biome.String()
	}
	return json.Marshal(b)
}

// DecodeBackup reverses EncodeBackup.
func DecodeBackup(data []byte) (*maps.Map, File, error) {
	var b backup
	if err := json.Unmarshal(data, &b); err != nil {
		return nil, File{}, err
	}
	if b.Version != backupVersion {
		return nil, File{}, fmt.Errorf("the backup has version %d, not %d", b.Version, backupVersion)
	}
	m, err := maps.Decode(b.Grid, maps.Sized)
	if err != nil {
		return nil, File{}, err
	}
	m.Name, m.Notes = maps.CleanName(b.Name), b.Notes
	m.Biome, _ = maps.BiomeNamed(b.Biome)
	return m, b.File, nil
}
