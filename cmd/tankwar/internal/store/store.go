// Package store keeps the player's files, on a disk or in a browser's storage: no other
// package of the window opens a file itself. It also reads and writes the small ones as TOML.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"reflect"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tankwar/maps/cause"
)

// MaxBytes is the size of the largest file that Load reads.
const MaxBytes = 1 << 20

// Load reads the file at path into the struct that v points to. A file that does
// not exist leaves v as it is, and is no error.
func Load(path string, v any) error {
	f, err := Files.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer f.Close()
	return Decode(f, v)
}

// Save replaces the file at path with what Encode gave.
func Save(path string, data []byte) error { return Files.Write(path, data) }

// Decode is Load from a reader. A key that v lacks is a *Mistake, like any other:
// it is most likely misspelt, and saving would drop it.
func Decode(r io.Reader, v any) error {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return err
	}
	if len(text) > MaxBytes {
		return &Mistake{0, cause.Errorf("toml_too_large", "the file is larger than 1 MiB")}
	}
	text = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(v)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return &Mistake{line, cause.Errorf("toml_key", "there is nothing named %q", strings.Join(unknown.Errors[0].Key(), "."))}
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		return diagnose(bad, text, reflect.TypeOf(v))
	}
	if c, ok := v.(Checker); ok && err == nil {
		if key, err := c.Check(); err != nil {
			return &Mistake{lineOf(text, key), fmt.Errorf("%s %w", key, err)}
		}
	}
	if u, ok := v.(Upgrader); ok && err == nil {
		u.Upgrade()
	}
	return err
}

// Upgrader is a struct that also reads the earlier layouts of its file.
type Upgrader interface {
	// Upgrade turns what has been read, and checked, into the present layout.
	Upgrade()
}

// Checker is a struct that has limits beyond its types.
type Checker interface {
	// Check returns the full key of the first value that is out of bounds, such
	// as sound.music, and the rest of a sentence that begins with that key.
	Check() (key string, err error)
}

// Encode returns the struct v as Save would write it.
func Encode(v any) ([]byte, error) { return toml.Marshal(v) }
