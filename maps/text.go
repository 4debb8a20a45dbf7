package maps

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tankwar/maps/cause"
)

// markSymbols are the characters of FlagStand, HillSite and Entry.
const markSymbols = "FHX"

// objectSymbols returns the characters of all the objects.
func objectSymbols() (symbols string) {
	for _, c := range Objects() {
		symbols += string(c.symbol())
	}
	return symbols
}

// symbol returns the character for c, which is that of ground if c has none.
func (c Cell) symbol() byte {
	switch {
	case c.Name() != "":
		return c.Object().Symbol
	case c.IsStart():
		return '1' + byte(c-FirstStart)
	case c >= FlagStand && c <= Entry:
		return markSymbols[c-FlagStand]
	}
	return '.'
}

func cellFor(symbol rune) (Cell, bool) {
	symbol = unicode.ToUpper(symbol)
	switch {
	case symbol >= '1' && symbol <= '8':
		return FirstStart + Cell(symbol-'1'), true
	case strings.ContainsRune(markSymbols, symbol):
		return FlagStand + Cell(strings.IndexRune(markSymbols, symbol)), true
	}
	for code := range objects {
		if o := &objects[code]; o.Name != "" && rune(o.Symbol) == symbol {
			return Cell(code), true
		}
	}
	return 0, false
}

func encodeText(m *Map) []byte {
	var b bytes.Buffer
	if name := CleanName(m.Name); name != "" {
		fmt.Fprintf(&b, "name: %s\n", name)
	}
	if m.Biome != DesertBiome {
		fmt.Fprintf(&b, "biome: %s\n", m.Biome)
	}
	for _, note := range m.Notes {
		note = strings.Join(strings.FieldsFunc(note, isLineBreak), " ")
		// Anything else would be read back as a row, a second name or another biome.
		key, _, ok := cutHeader(note)
		biome, named := biomeIn(note)
		if !strings.HasPrefix(note, ";") && (!ok || key == "name" || named && biome != m.Biome) {
			b.WriteString("; ")
		}
		b.WriteString(note + "\n")
	}
	for p, c := range m.All() {
		b.WriteByte(c.symbol())
		if p.X == m.Width-1 {
			b.WriteByte('\n')
		}
	}
	return b.Bytes()
}

func isLineBreak(r rune) bool { return r == '\n' || r == '\r' }

func toText(data []byte) (string, error) {
	text, _, err := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), data)
	return string(text), err
}

// isText reports whether data has none of the codes from 0 to Ice, of which
// binary maps are mostly made and which no text holds.
func isText(data []byte) bool {
	text, err := toText(data)
	return err == nil && !strings.ContainsFunc(text, func(r rune) bool { return r <= rune(Ice) })
}

// textReader gathers a map from the lines of a text file.
type textReader struct {
	m    Map
	rows []textRow
}

type textRow struct {
	line, indent int
	cells        []Cell
}

func decodeText(data []byte) (*Map, error) {
	text, err := toText(data)
	if err != nil {
		return nil, cause.Errorf("map_not_text", "the file is not text: %w", err)
	}
	var r textReader
	number := 0
	for line := range strings.Lines(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)) {
		number++
		if err := r.readLine(number, line); err != nil {
			return nil, atLine(number, err)
		}
	}
	return r.finish()
}

// readLine takes in one line. Its errors begin with the column.
func (r *textReader) readLine(number int, line string) error {
	trimmed := strings.TrimLeftFunc(line, unicode.IsSpace)
	indent := utf8.RuneCountInString(line[:len(line)-len(trimmed)])
	content, comment, commented := strings.Cut(trimmed, ";")
	content = strings.TrimSpace(content)
	var err error
	if key, value, ok := cutHeader(content); ok && len(r.rows) == 0 {
		switch biome, _ := biomeIn(content); {
		case key == "name":
			if err = r.setName(value); err != nil {
				err = atColumn(indent+1, err)
			}
		case biome != DesertBiome && r.m.Biome == DesertBiome:
			r.m.Biome = biome
		default: // So a line that names the desert, which needs none, is kept too.
			r.m.Notes = append(r.m.Notes, strings.TrimSpace(line))
			return nil
		}
	} else if content != "" {
		err = r.addRow(number, indent, content)
	}
	if commented {
		r.m.Notes = append(r.m.Notes, strings.TrimSpace(";"+comment))
	}
	return err
}

// cutHeader splits a "key: value" line, and returns the key in lower case.
func cutHeader(line string) (key, value string, ok bool) {
	if i := strings.IndexAny(line, ":："); i >= 0 { // A Chinese input method types the second.
		_, size := utf8.DecodeRuneInString(line[i:])
		key, value, ok = line[:i], line[i+size:], true
	}
	key = strings.ToLower(strings.TrimSpace(key))
	first, _ := utf8.DecodeRuneInString(key)
	isWord := unicode.IsLetter(first) && !strings.ContainsFunc(key, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" -_", r)
	})
	return key, strings.TrimSpace(value), ok && isWord
}

// biomeIn returns the biome that a line names, if it does.
func biomeIn(line string) (Biome, bool) {
	content, _, _ := strings.Cut(line, ";")
	if key, value, ok := cutHeader(content); ok && key == "biome" {
		return BiomeNamed(value)
	}
	return DesertBiome, false
}

func (r *textReader) setName(name string) error {
	switch {
	case r.m.Name != "":
		return cause.Errorf("map_two_names", "the map has a name already")
	case strings.ContainsRune(name, utf8.RuneError):
		return cause.Errorf("map_name_encoding", "the name is not in UTF-8; save the file in that encoding")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return cause.Errorf("map_name_length", "the name is longer than %d characters", MaxNameLength)
	}
	r.m.Name = CleanName(name)
	return nil
}

func (r *textReader) addRow(number, indent int, content string) error {
	cells, err := parseRow(content, indent)
	if err != nil {
		return err
	}
	if len(r.rows) == MaxSide {
		return atColumn(indent+1, cause.Errorf("map_rows", "a map has at most %d rows", MaxSide))
	}
	r.rows = append(r.rows, textRow{number, indent, cells})
	return nil
}

// parseRow reads a row of cells that stands after indent columns.
func parseRow(content string, indent int) ([]Cell, error) {
	var cells []Cell
	for _, symbol := range content {
		column := indent + len(cells) + 1
		c, ok := cellFor(symbol)
		if !ok {
			return nil, atColumn(column, cause.Errorf("map_symbol", "unknown character %q; a map is drawn with %s, 1 to 8, F, H and X", symbol, objectSymbols()))
		}
		if len(cells) == MaxSide {
			return nil, atColumn(column, cause.Errorf("map_cells", "a row has at most %d cells", MaxSide))
		}
		cells = append(cells, c)
	}
	return cells, nil
}

func (r *textReader) finish() (*Map, error) {
	if len(r.rows) == 0 {
		return nil, cause.Errorf("map_no_rows", "the file is empty of cells: it has no rows")
	}
	m := &r.m
	m.Width, m.Height = r.usualWidth(), len(r.rows)
	for _, row := range r.rows {
		if n := len(row.cells); n != m.Width {
			return nil, atLine(row.line, atColumn(row.indent+min(n, m.Width)+1,
				cause.Errorf("map_ragged", "this row's length is %d, but the map is %d cells wide", n, m.Width)))
		}
		m.Cells = append(m.Cells, row.cells...)
	}
	if err := m.validate(); err != nil {
		return nil, err
	}
	return m, nil
}

// usualWidth returns the commonest length of a row, so that a slip in the first
// row is blamed on that row and not on the second.
func (r *textReader) usualWidth() int {
	var count [MaxSide + 1]int
	width := 0
	for _, row := range r.rows {
		n := len(row.cells)
		if count[n]++; count[n] > count[width] {
			width = n
		}
	}
	return width
}

func atLine(line int, err error) error { return cause.Errorf("line", "line %d, %w", line, err) }

func atColumn(column int, err error) error {
	return cause.Errorf("column", "column %d: %w", column, err)
}
