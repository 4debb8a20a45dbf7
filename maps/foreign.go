package maps

import (
	"regexp"

	"tankwar/maps/cause"
)

// foreignFormats are the files that people take for maps, by how each begins.
var foreignFormats = []struct {
	name   string
	begins *regexp.Regexp
}{
	{"RTF", regexp.MustCompile(`^{\\rtf`)},
	{"JSON", regexp.MustCompile(`^\s*({\s*["}]|\[\s*[\[\]{"\d])`)},
	{"XML", regexp.MustCompile(`(?s)^\s*<([?!]|[a-zA-Z].*(</|/>))`)}, // A row may begin with a belt and a letter, but has no slash.
	{"PNG", regexp.MustCompile(`^.PNG\r\n`)},
	{"PDF", regexp.MustCompile(`^%PDF-`)},
	{"ZIP", regexp.MustCompile(`^PK\x03\x04`)}, // as a word processor's and a spreadsheet's files are
}

// stageLine matches the first line, comments aside, of a stage script.
var stageLine = regexp.MustCompile(`(?i)^(\s*;.*\n)*\s*(add|print|wait|unit)\s*,`)

// foreignFormat returns an error that says what data is, if it is a known kind
// of file that is no map. The fault that a reader of maps finds in it would mislead.
func foreignFormat(data []byte) error {
	text, _ := toText(data) // What is not text begins like none of them.
	for _, format := range foreignFormats {
		if format.begins.MatchString(text) {
			return cause.Errorf("map_foreign", "this is %s, not a map: a map is plain text with a character for each cell, or a .map file from the editor", format.name)
		}
	}
	if stageLine.MatchString(text) {
		return cause.Errorf("map_is_script", "this is a stage script, not a map: a map's script is called NAME.stage, and lies beside it")
	}
	return nil
}
