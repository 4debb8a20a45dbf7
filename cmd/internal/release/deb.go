package main

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/image/draw"

	"tankwar/assets/sprite"
)

// nfpm is run by version, which keeps its many dependencies out of go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

//go:embed linux
var linuxFiles embed.FS

// writeDeb lays out what linux/nfpm.yaml names, packs it, and returns the package's name.
func (r *release) writeDeb(t target, programs []file) (string, error) {
	files, err := readTree(linuxFiles, "linux")
	if err != nil {
		return "", err
	}
	picture, err := icon()
	if err != nil {
		return "", err
	}
	stage := filepath.Join(r.scratch, "deb-"+t.arch)
	if err := r.writeTree(stage, slices.Concat(files, programs, []file{picture})); err != nil {
		return "", err
	}
	if err := r.writeTree(filepath.Join(stage, "doc"), r.documents); err != nil {
		return "", err
	}
	name := fmt.Sprintf("tankwar_%s_%s.deb", r.number(), t.arch)
	env := []string{"ARCH=" + t.arch, "VERSION=" + r.number(), fmt.Sprint("SOURCE_DATE_EPOCH=", r.time.Unix()), "CGO_ENABLED=0"}
	_, err = run(stage, env, "go", "run", nfpm, "package", "--config", "linux/nfpm.yaml", "--target", filepath.Join(r.out, name))
	return name, err
}

func (r *release) writeTree(dir string, files []file) error {
	for _, f := range files {
		path := filepath.Join(dir, filepath.FromSlash(f.name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := cmp.Or(os.WriteFile(path, f.data, f.mode()), os.Chtimes(path, r.time, r.time)); err != nil {
			return err
		}
	}
	return nil
}

// icon returns the window's icon at the size that desktops ask for.
func icon() (file, error) {
	sheet, large := sprite.Load(), image.NewRGBA(image.Rect(0, 0, 256, 256))
	draw.NearestNeighbor.Scale(large, large.Rect, sheet.Image, sheet.Frame("icon", 0), draw.Src, nil)
	var data bytes.Buffer
	err := png.Encode(&data, large)
	return file{name: "tankwar.png", data: data.Bytes()}, err
}
