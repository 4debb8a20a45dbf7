package main

import (
	"os"
	"path/filepath"
	"strings"
)

// siteFolder is where prepare leaves the static site.
func (r *release) siteFolder() string { return filepath.Join(r.scratch, "site") }

// packSite packs the static site with its licences, and returns the archive's name.
func (r *release) packSite() ([]string, error) {
	files, err := readTree(os.DirFS(r.siteFolder()), ".")
	if err != nil {
		return nil, err
	}
	for _, f := range r.documents {
		if f.name == noticesName || strings.HasPrefix(f.name, "LICENSE") {
			files = append(files, f)
		}
	}
	archive, err := r.writeArchive(browser, files)
	return []string{archive}, err
}
