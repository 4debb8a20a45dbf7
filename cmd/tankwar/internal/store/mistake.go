package store

import (
	"encoding"
	"errors"
	"reflect"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"tankwar/maps/cause"
)

// Mistake is an error in the contents of a file.
type Mistake struct {
	Line int // from 1; 0 if it is about the whole file
	Err  error
}

func (m *Mistake) Error() string { return m.Unwrap().Error() }

// Unwrap returns the cause with its line.
func (m *Mistake) Unwrap() error {
	if m.Line == 0 {
		return m.Err
	}
	return cause.Errorf("toml_line", "line %d: %w", m.Line, m.Err)
}

// ErrBackslash is the cause when a Windows path stands in double quotes.
var ErrBackslash = cause.Errorf("toml_backslash", `a backslash between double quotes begins an escape: put a path in single quotes, as in 'C:\Users'`)

// lookalikes are what word processors and input methods type for the marks that TOML needs.
var lookalikes = map[rune]rune{
	'“': '"', '”': '"', '„': '"', '«': '"', '»': '"', '＂': '"', '‘': '\'', '’': '\'',
	'＝': '=', '，': ',', '【': '[', '】': ']', '［': '[', '］': ']', '＃': '#', '\u00a0': ' ', '\u3000': ' ',
}

// diagnose names what the player got wrong, where the decoder names only what it met.
func diagnose(bad *toml.DecodeError, text []byte, into reflect.Type) *Mistake {
	number, column := bad.Position()
	line := strings.Split(string(text), "\n")[number-1]
	rest := line[min(column-1, len(line)):]
	said := strings.TrimPrefix(bad.Error(), "toml: ")
	if _, goType, mismatch := strings.Cut(said, " of type "); mismatch {
		return &Mistake{number, wrongType(goType)}
	}
	if toml.Unmarshal(text, new(map[string]any)) != nil { // It is no TOML, whatever it is read into.
		if err := mistyped(line, rest); err != nil {
			return &Mistake{number, err}
		}
	} else if rest != "" {
		value, _, _ := strings.Cut(rest[1:], rest[:1]) // between its quotes
		if err := refusal(into, value, said); err != nil {
			return &Mistake{number, err}
		}
	}
	return &Mistake{number, errors.New(said)}
}

// wrongType says what kind of value belongs where the decoder names a Go type.
func wrongType(goType string) error {
	switch {
	case goType == "bool":
		return cause.Errorf("toml_bool", "the value must be true or false, with no quotes")
	case goType == "int":
		return cause.Errorf("toml_int", "the value must be a whole number, with no quotes")
	case strings.HasPrefix(goType, "[]"):
		return cause.Errorf("toml_list", `the value must be a list, such as ["A", "B"]`)
	}
	return cause.Errorf("toml_text", "the value must be text in quotes")
}

// mistyped returns the slip of typing, if there is one, that stopped the decoder at rest, the end of a line.
func mistyped(line, rest string) error {
	if !utf8.ValidString(line) {
		return cause.Errorf("toml_encoding", "the line is not UTF-8 text: save the file in that encoding")
	}
	parses := func(line string) bool { return toml.Unmarshal([]byte(line+"\n"), new(map[string]any)) == nil }
	if parses(line) { // Another line is to blame as well, as when a key is set twice.
		return nil
	}
	if parses(strings.ReplaceAll(line, `\`, "/")) {
		return ErrBackslash
	}
	met, _ := utf8.DecodeRuneInString(rest)
	if lookalikes[met] == 0 { // A curly quote that closes a text leaves it open, to the end of the line.
		met, _ = utf8.DecodeLastRuneInString(strings.TrimRight(line, " \t"))
	}
	if plain := lookalikes[met]; plain != 0 {
		return cause.Errorf("toml_lookalike", "%#U only looks like the %q that belongs here: type that in its place", met, plain)
	}
	if _, value, ok := strings.Cut(line, "="); ok && !strings.ContainsAny(value, `"'`) {
		return cause.Errorf("toml_bare", `the value must be a whole number, true or false in small letters, or text in quotes, such as "Ann"`)
	}
	return nil
}

// refusal returns the error with those words that t, or a type within it, has
// for a value. The decoder keeps only the words of such an error, not its code.
func refusal(t reflect.Type, value, words string) error {
	if u, ok := reflect.New(t).Interface().(encoding.TextUnmarshaler); ok {
		if err := u.UnmarshalText([]byte(value)); err != nil && err.Error() == words {
			return err
		}
		return nil
	}
	switch t.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Array:
		return refusal(t.Elem(), value, words)
	case reflect.Struct:
		for field := range t.Fields() {
			if err := refusal(field.Type, value, words); err != nil {
				return err
			}
		}
	}
	return nil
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
