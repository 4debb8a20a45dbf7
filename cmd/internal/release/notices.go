package main

import (
	_ "embed" // for the font licence
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesName = "THIRD-PARTY-NOTICES.txt"

// fontModule keeps the licences of its glyphs in its README.
const fontModule = "github.com/hajimehoshi/bitmapfont/v4"

// openFontLicence is one of those, which the README names without giving its text.
//
//go:embed OFL.txt
var openFontLicence string

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)([-_][\w.-]+)?(\.md|\.txt)?$`)

// module is other people's code that is linked into a program.
type module struct {
	path, version, dir string
}

// notices returns the licences of Go and of every module that is linked in on any of the targets.
func notices(targets []target) ([]byte, error) {
	toolchain, err := run(".", nil, "go", "env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	version, root, _ := strings.Cut(toolchain, "\n")
	used := map[module][]string{{"Go", version, root}: {root}} // the folders of each one's packages
	for _, t := range targets {
		args := []string{"list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}", "tankwar/cmd/tankwar"}
		if t == browser {
			args = append(args, fontModule) // whose glyphs a page fetches
		} else {
			args = append(args, "tankwar/cmd/tankd")
		}
		list, err := run(".", t.env(), "go", args...)
		if err != nil {
			return nil, err
		}
		for line := range strings.SplitSeq(list, "\n") {
			if f := strings.Split(line, "\t"); len(f) == 4 {
				m := module{f[0], f[1], f[2]}
				used[m] = append(used[m], f[3])
			}
		}
	}
	text := []byte("Tank War's programs contain the following work by others, under these terms.\n")
	for _, m := range slices.SortedFunc(maps.Keys(used), func(a, b module) int { return strings.Compare(a.path, b.path) }) {
		if text, err = m.appendNotices(text, used[m]); err != nil {
			return nil, err
		}
	}
	return text, nil
}

// appendNotices appends the licence files that lie in the packages' folders or
// above them in the module. To find none is an error: we could not ship it.
func (m module) appendNotices(text []byte, packages []string) ([]byte, error) {
	dirs := map[string]bool{m.dir: true}
	for _, dir := range packages {
		for ; !dirs[dir]; dir = filepath.Dir(dir) {
			dirs[dir] = true
		}
	}
	before := len(text)
	for _, dir := range slices.Sorted(maps.Keys(dirs)) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			wanted := noticeName.MatchString(name) && filepath.Ext(name) != ".go" || m.path == fontModule && name == "README.md"
			if !wanted || entry.IsDir() {
				continue
			}
			path := filepath.Join(dir, name)
			notice, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "\n%s\n%s %s: %s\n%[1]s\n\n%[5]s", strings.Repeat("=", 78),
				m.path, m.version, filepath.ToSlash(path[len(m.dir)+1:]), notice)
		}
	}
	if len(text) == before {
		return nil, fmt.Errorf("%s has no licence file in %s", m.path, m.dir)
	}
	if m.path == fontModule {
		text = fmt.Appendf(text, "\n%s", openFontLicence)
	}
	return text, nil
}
