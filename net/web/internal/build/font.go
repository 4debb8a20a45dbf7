package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

// The font's module embeds six faces of 0.4 MB each, and the linker cannot drop the
// five that the game never opens.
const (
	fontModule = "github.com/hajimehoshi/bitmapfont/v4"
	usedFace   = "data/face_zhhans.bin" // bitmapfont.FaceSC
)

// oneFaceOverlay writes a file for go build -overlay that hides the other faces, and
// returns its path. An overlay may not alter the module cache, so this one shows the
// module in a folder of the source tree, and a go.mod that uses it from there.
func oneFaceOverlay(scratch string) (string, error) {
	const folder = ".font"
	goMod, err := goCommand("env", "GOMOD")
	if err != nil {
		return "", err
	}
	source, err := goCommand("list", "-f", "{{.Dir}}", fontModule) // which downloads it if need be
	if err != nil {
		return "", err
	}
	replace := map[string]string{goMod: filepath.Join(scratch, "go.mod")}
	err = fs.WalkDir(os.DirFS(source), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && (path.Dir(name) != "data" || name == usedFace) {
			replace[filepath.Join(filepath.Dir(goMod), folder, name)] = filepath.Join(source, name)
		}
		return err
	})
	if err != nil {
		return "", err
	}
	modules, err := os.ReadFile(goMod)
	if err != nil {
		return "", err
	}
	overlay, _ := json.Marshal(struct{ Replace map[string]string }{replace}) // strings cannot fail
	file := filepath.Join(scratch, "overlay.json")
	return file, cmp.Or(
		os.WriteFile(replace[goMod], fmt.Appendf(modules, "\nreplace %s => ./%s\n", fontModule, folder), 0o600),
		os.WriteFile(file, overlay, 0o600),
	)
}
