package maps

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed builtin/*.txt
var builtinFiles embed.FS

// Builtins returns the names that Builtin knows, in alphabetical order.
func Builtins() []string {
	files, _ := fs.Glob(builtinFiles, "builtin/*.txt") // Only a bad pattern fails.
	for i, file := range files {
		files[i] = strings.TrimSuffix(path.Base(file), ".txt")
	}
	return files
}

// Builtin returns a fresh copy of a built-in map. Letter case does not matter.
func Builtin(name string) (*Map, bool) {
	m, err := LoadFS(builtinFiles, "builtin/"+strings.ToLower(name)+".txt")
	return m, err == nil
}
