package maps

import (
	"path/filepath"
	"strings"
	"unicode"
)

// MaxNameLength is the most characters that a map's name has.
const MaxNameLength = 48

// CleanName returns name as a map file can hold it and a screen can show it:
// one line of at most MaxNameLength printable characters, with single spaces
// and no semicolon, which would start a comment.
func CleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case r == ';':
			return ','
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, name)
	letters := []rune(strings.Join(strings.Fields(name), " "))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
}

// nameAfter returns the name that a map takes from its file when it has none of its own.
func nameAfter(path string) string {
	return CleanName(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
}
