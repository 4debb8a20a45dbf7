package maps

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"tankwar/maps/cause"
)

// Format is a way to store a map.
type Format uint8

// The formats.
const (
	Text    Format = iota // "key: value" lines, comments, then a character for each cell
	Classic               // exactly 441 bytes: 21 rows of 21 codes
	Sized                 // a width byte, a height byte, then the rows of codes
)

// maxFileSize is eight times what the largest map takes as UTF-16 text.
const maxFileSize = 1 << 20

var (
	errEmpty    = cause.Errorf("map_empty", "the file is empty")
	errTooLarge = cause.Errorf("map_too_large", "the file is too large to be a map: the limit is 1 MiB")
)

// FormatFor returns the format that a file name asks for: Text for ".txt", and
// for ".map" Classic if m has the standard size and Sized if not.
func FormatFor(m *Map, path string) (Format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".txt":
		return Text, nil
	case ".map":
		if m.Width == StandardSide && m.Height == StandardSide {
			return Classic, nil
		}
		return Sized, nil
	}
	return Text, withPath(path, cause.Errorf("map_extension", "a map's file name must end in .txt or .map"))
}

// Encode returns m in format f, without whatever Losses lists.
func Encode(m *Map, f Format) ([]byte, error) {
	if err := m.validate(); err != nil {
		return nil, err
	}
	if f == Text {
		return encodeText(m), nil
	}
	return encodeBinary(m, f)
}

// Decode reads a map that is known to be in format f. It is safe on data from anyone.
func Decode(data []byte, f Format) (*Map, error) {
	switch {
	case len(data) == 0:
		return nil, errEmpty
	case len(data) > maxFileSize:
		return nil, errTooLarge
	case f == Text:
		return decodeText(data)
	case f == Classic:
		return decodeClassic(data)
	}
	return decodeSized(data)
}

// detect tells a file's format by its content. Size alone would not do: 21
// lines of 20 characters are 441 bytes too. Content alone would not either: the
// codes of decorated ground can spell text, and 255×254 spells a UTF-16 mark.
func detect(data []byte, path string) Format {
	binary, fits := Sized, len(data) > 2 && len(data) == sizedLength(data)
	if len(data) == classicLength {
		binary, fits = Classic, true
	}
	hinted := strings.EqualFold(filepath.Ext(path), ".map") || bytes.Contains(data, []byte{byte(Ground)})
	switch text, hasRow := isText(data), hasTextRow(data); {
	case hasRow && (text || !fits): // If a stray byte spoils it, the text reader says where.
		return Text
	case text && (!fits || !hinted):
		return Text
	}
	return binary
}

// hasTextRow reports whether one of data's lines is a row of a text map.
func hasTextRow(data []byte) bool {
	lines := bytes.Split(data, []byte("\n"))
	return len(lines) >= MinSide && slices.ContainsFunc(lines, func(line []byte) bool {
		row, err := parseRow(strings.TrimSpace(string(line)), 0)
		return err == nil && len(row) >= MinSide
	})
}

// Loss counts what a format cannot hold of a map. The zero value means nothing is lost.
type Loss struct {
	Name  bool // the map's name
	Notes int  // lines of Map.Notes
	Cells int  // cells of decorated ground or with a reserved code, which become ground
	Biome bool // a biome other than the desert
}

// Losses returns what encoding m in format f leaves out.
func Losses(m *Map, f Format) Loss {
	if f != Text {
		return Loss{Name: m.Name != "", Notes: len(m.Notes), Biome: m.Biome != DesertBiome}
	}
	var loss Loss
	for _, c := range m.Cells {
		if c.IsDecor() || c.isReserved() {
			loss.Cells++
		}
	}
	return loss
}
