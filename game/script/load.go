package script

import (
	"bytes"
	"cmp"
	_ "embed" // for the built-in units
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tankwar/maps/cause"
)

// Extension ends the name of a script that belongs to the map beside it.
const Extension = ".stage"

var (
	//go:embed units.stage
	unitsText string
	//go:embed bosses.stage
	bossesText string
)

// builtinUnits returns the units that every script starts with. Scripts share their lines.
var builtinUnits = sync.OnceValues(func() ([]Unit, error) {
	p := &parser{script: Script{units: kindUnits()}}
	err := cmp.Or(p.read("units.stage", unitsText), p.read("bosses.stage", bossesText))
	return p.script.units, err
})

// Parse reads a script. Its errors begin with name and, where one line is at
// fault, that line's number, counted from 1 as an editor shows it.
func Parse(name string, r io.Reader) (*Script, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxBytes+1))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("%s: %w", name, cause.Errorf("script_too_large", "a script may be %d KiB at most", MaxBytes>>10))
	}
	units, err := builtinUnits()
	if err != nil {
		return nil, err
	}
	p := &parser{script: Script{units: slices.Clone(units)}}
	if err := p.read(name, string(text)); err != nil {
		return nil, err
	}
	if len(p.script.stage) == 0 {
		return nil, fmt.Errorf("%s: %w", name, cause.Errorf("script_empty", `the script has no stage lines: begin with one such as "add, scout, 60"`))
	}
	p.script.source = string(text)
	return &p.script, nil
}

// MarshalText implements encoding.TextMarshaler: it returns the text that was parsed.
func (s *Script) MarshalText() ([]byte, error) { return []byte(s.source), nil }

// UnmarshalText implements encoding.TextUnmarshaler, by parsing the text.
func (s *Script) UnmarshalText(text []byte) error {
	parsed, err := Parse("script", bytes.NewReader(text))
	if err == nil {
		*s = *parsed
	}
	return err
}

// Load reads the script in a file.
func Load(path string) (*Script, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, cause.Errorf("script_unread", "cannot read the script: %w", err)
	}
	defer f.Close()
	return Parse(path, f)
}

// Beside loads the script that belongs to a map file: keep.stage for keep.txt,
// keep.map or keep. It returns nil and no error if there is none.
func Beside(mapPath string) (*Script, error) {
	s, err := Load(strings.TrimSuffix(mapPath, filepath.Ext(mapPath)) + Extension)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return s, err
}
