// Package tileset reads a folder of numbered images, 1.png or 1.bmp to 200.png,
// each of which gives the look of the map cell with that code.
package tileset

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/png" // Tiles are PNG
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	_ "golang.org/x/image/bmp" // or BMP.

	"tankwar/cmd/tankwar/internal/store"
	"tankwar/maps"
	"tankwar/maps/cause"
)

// The limits on one tile.
const (
	maxSide     = 256     // pixels
	maxFileSize = 2 << 20 // bytes
)

// Set holds a square image for each code that it restyles. The nil Set restyles nothing.
type Set = map[maps.Cell]image.Image

// Load reads the tiles in a folder and ignores its other files. Where a code
// has both, the PNG is used. An empty dir gives the nil Set.
func Load(dir string) (Set, error) {
	if dir == "" {
		return nil, nil
	}
	files, err := store.Files.ReadDir(dir)
	if err != nil && strings.ContainsAny(dir, "\b\t\n\f\r\x1b") { // "C:\tiles" is valid TOML, with a tab in it.
		err = store.ErrBackslash
	}
	if err != nil {
		return nil, cause.Errorf("tiles_unread", "cannot read the tile set: %w", err)
	}
	set := Set{}
	for _, file := range files {
		code, isPNG, ok := parseName(file.Name())
		if !ok || set[code] != nil && !isPNG {
			continue
		}
		path := filepath.Join(dir, file.Name())
		if set[code], err = readTile(path); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
	}
	if len(set) == 0 {
		return nil, cause.Errorf("tiles_none", "%s holds no tiles: name them by code, from 1.png or 1.bmp to 200.png", dir)
	}
	return set, nil
}

func parseName(name string) (code maps.Cell, isPNG, ok bool) {
	number, extension, _ := strings.Cut(strings.ToLower(name), ".")
	n, err := strconv.ParseUint(strings.TrimSpace(number), 10, 8)
	code, isPNG = maps.Cell(n), extension == "png"
	return code, isPNG, err == nil && code >= maps.Ground && code <= maps.LastDecor && (isPNG || extension == "bmp")
}

func readTile(path string) (image.Image, error) {
	info, err := store.Files.Stat(path)
	switch {
	case err != nil:
		return nil, errors.Unwrap(err)
	case !info.Mode().IsRegular():
		return nil, cause.Errorf("tile_no_file", "this is not an image file")
	case info.Size() > maxFileSize:
		return nil, cause.Errorf("tile_file_size", "the file is too large to be a tile: the limit is %d MiB", maxFileSize>>20)
	}
	data, err := fs.ReadFile(store.Files, path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	return decodeTile(data)
}

// decodeTile looks at the size first, since a small file can announce a vast image.
func decodeTile(data []byte) (image.Image, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, cause.Errorf("tile_format", "this is not a PNG or BMP image that can be read: %w", err)
	case max(size.Width, size.Height) > maxSide:
		return nil, cause.Errorf("tile_size", "the image is %d×%d, too large to be a tile: the limit is %d×%d", size.Width, size.Height, maxSide, maxSide)
	case size.Width != size.Height || size.Width == 0:
		return nil, cause.Errorf("tile_shape", "the image is %d×%d, but a tile must be square", size.Width, size.Height)
	}
	tile, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, cause.Errorf("tile_damaged", "the image is damaged: %w", err)
	}
	return tile, nil
}
