// Package store keeps the player's small files: where they are, and how one is
// read and saved as TOML. In a browser they live in the page's local storage.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size of the largest file that Load reads.
const MaxBytes = 1 << 20

// Mistake is an error in the contents of a file.
type Mistake struct {
	Line  int // from 1; 0 if it is about the whole file
	Cause string
}

func (m *Mistake) Error() string {
	if m.Line == 0 {
		return m.Cause
	}
	return fmt.Sprintf("line %d: %s", m.Line, m.Cause)
}

// Load reads the file at path into the struct that v points to. A file that does
// not exist leaves v as it is, and is no error.
func Load(path string, v any) error {
	f, err := open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer f.Close()
	return Decode(f, v)
}

// Decode is Load from a reader. A key that v lacks is a *Mistake, like any other:
// it is most likely misspelt, and saving would drop it.
func Decode(r io.Reader, v any) error {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), MaxBytes+1))
	if err != nil {
		return err
	}
	if len(text) > MaxBytes {
		return &Mistake{Cause: "the file is larger than 1 MiB"}
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(v)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return &Mistake{line, fmt.Sprintf("there is nothing named %q", strings.Join(unknown.Errors[0].Key(), "."))}
	}
	if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return &Mistake{line, plainly(strings.TrimPrefix(bad.Error(), "toml: "))}
	}
	if c, ok := v.(Checker); ok && err == nil {
		if key, err := c.Check(); err != nil {
			return &Mistake{lineOf(text, key), fmt.Sprintf("%s %v", key, err)}
		}
	}
	return err
}

// Checker is a struct that has limits beyond its types.
type Checker interface {
	// Check returns the full key of the first value that is out of bounds, such
	// as sound.music, and the rest of a sentence that begins with that key.
	Check() (key string, err error)
}

// plainly says what kind of value belongs where the decoder names a Go type.
func plainly(cause string) string {
	_, goType, mismatch := strings.Cut(cause, " of type ")
	switch {
	case !mismatch:
		return cause
	case goType == "bool":
		return "the value must be true or false, with no quotes"
	case goType == "int":
		return "the value must be a whole number, with no quotes"
	case strings.HasPrefix(goType, "[]"):
		return `the value must be a list, such as ["A", "B"]`
	}
	return "the value must be text in quotes"
}

// lineOf returns the line that sets a key or a part of it, or 0.
func lineOf(text []byte, key string) int {
	var parser unstable.Parser
	table := ""
	for parser.Reset(text); parser.NextExpression(); {
		expression, path := parser.Expression(), ""
		var place unstable.Range
		for part := expression.Key(); part.Next(); {
			path, place = path+strings.ToLower(string(part.Node().Data))+".", part.Node().Raw
		}
		if expression.Kind != unstable.KeyValue {
			table = path
		} else if strings.HasPrefix(key+".", table+path) || strings.HasPrefix(table+path, key+".") {
			return parser.Shape(place).Start.Line
		}
	}
	return 0
}

// Encode returns the struct v as Save would write it.
func Encode(v any) ([]byte, error) { return toml.Marshal(v) }
