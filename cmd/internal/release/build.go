package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// run returns what a program prints, or an error that holds its complaint.
func run(dir string, env []string, name string, args ...string) (string, error) {
	var complaint strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &complaint
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", name, args[0], err, strings.TrimSpace(complaint.String()))
	}
	return strings.TrimSpace(string(out)), nil
}

// describe returns the version of the source in dir, and when it was committed.
// Only a tagged commit with no changes gets a plain version. No flag overrides
// this, so that --version cannot name a release that the program is not.
func describe(dir string) (version string, committed time.Time) {
	commit, err := run(dir, nil, "git", "log", "-1", "--format=%h %ct")
	if err != nil {
		return "v0.0.0+unknown", time.Now()
	}
	hash, stamp, _ := strings.Cut(commit, " ")
	seconds, _ := strconv.ParseInt(stamp, 10, 64) // Git prints a number.

	var after []string // what sets the source apart from its tag
	version, err = run(dir, nil, "git", "describe", "--tags", "--match", "v[0-9]*", "--abbrev=0")
	since := version + "..HEAD"
	if err != nil {
		version, since = "v0.0.0", "HEAD"
	}
	if count, _ := run(dir, nil, "git", "rev-list", "--count", since); count != "0" {
		after = append(after, count, "g"+hash)
	}
	if changes, err := run(dir, nil, "git", "status", "--porcelain"); changes != "" || err != nil {
		after = append(after, "dirty")
	}
	if len(after) > 0 {
		version += "+" + strings.Join(after, ".")
	}
	return version, time.Unix(seconds, 0)
}

// compile returns both programs, built for t.
func (r *release) compile(t target) ([]file, error) {
	dir := filepath.Join(r.scratch, t.os+"-"+t.arch)
	_, err := run(".", t.env(), "go", "build", "-trimpath", "-buildvcs=false",
		"-ldflags=-s -w -X tankwar/cmd/internal/cli.version="+r.version,
		"-o", dir+string(filepath.Separator), "./cmd/tankwar", "./cmd/tankd")
	if err != nil {
		return nil, err
	}
	programs, err := readTree(os.DirFS(dir), ".")
	for i := range programs {
		programs[i].executable = true
	}
	return programs, err
}

// documents returns the README, the licence and the manual.
func documents(source fs.FS) ([]file, error) {
	var all []file
	for _, pattern := range []string{"README.md", "LICENSE*", "docs"} {
		roots, _ := fs.Glob(source, pattern) // Only a bad pattern fails.
		for _, root := range roots {
			files, err := readTree(source, root)
			if err != nil {
				return nil, err
			}
			all = append(all, files...)
		}
	}
	return all, nil
}

// readTree returns the file at root, or all the files under it.
func readTree(fsys fs.FS, root string) ([]file, error) {
	var files []file
	err := fs.WalkDir(fsys, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(fsys, name)
		files = append(files, file{name: name, data: data})
		return err
	})
	return files, err
}
