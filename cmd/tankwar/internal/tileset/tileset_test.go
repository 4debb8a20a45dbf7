package tileset

import (
	"bytes"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"tankwar/maps"
)

func picture(t testing.TB, encode func(io.Writer, image.Image) error, width, height int) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := encode(&b, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

func folder(t *testing.T, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestLoadTakesTilesByCode(t *testing.T) {
	set, err := Load(folder(t, map[string][]byte{
		"1.png": picture(t, png.Encode, 32, 32), "1.bmp": picture(t, bmp.Encode, 8, 8),
		"02.BMP": picture(t, bmp.Encode, 16, 16), "200.PNG": picture(t, png.Encode, 256, 256),
		"0.png": nil, "201.png": nil, "257.png": nil, "3.png.bak": nil, "._1.png": nil, "Thumbs.db": nil,
	}))
	if err != nil {
		t.Fatal(err)
	}
	want := map[maps.Cell]int{1: 32, 2: 16, 200: 256}
	if len(set) != len(want) {
		t.Fatalf("loaded %d tiles, want %d", len(set), len(want))
	}
	for code, side := range want {
		if got := set[code].Bounds().Dx(); got != side {
			t.Errorf("tile %d is %d pixels wide, want %d", code, got, side)
		}
	}
}

func TestLoadNamesTheFileAndTheCause(t *testing.T) {
	whole := picture(t, png.Encode, 32, 32)
	for cause, data := range map[string][]byte{
		"257×257, too large": picture(t, png.Encode, 257, 257),
		"must be square":     picture(t, bmp.Encode, 32, 16),
		"not a PNG or BMP":   []byte("hello"),
		"damaged":            whole[:len(whole)-20],
		"limit is 2 MiB":     make([]byte, maxFileSize+1),
	} {
		_, err := Load(folder(t, map[string][]byte{"9.png": data}))
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), "9.png") {
			t.Errorf("got %v, want 9.png and %q", err, cause)
		}
	}
	if _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "no tiles") {
		t.Errorf("an empty folder gives %v", err)
	}
}

func FuzzDecodeTile(f *testing.F) {
	f.Add(picture(f, png.Encode, 4, 4))
	f.Add(picture(f, bmp.Encode, 4, 4))
	f.Fuzz(func(t *testing.T, data []byte) {
		if tile, err := decodeTile(data); err == nil {
			if size := tile.Bounds().Size(); size.X != size.Y || size.X < 1 || size.X > maxSide {
				t.Fatalf("accepted a tile of %v", size)
			}
		}
	})
}

func TestAPathWhoseBackslashBecameATabIsBlamedOnItsQuotes(t *testing.T) {
	if _, err := Load("C:\tiles"); err == nil || !strings.Contains(err.Error(), "single quotes") {
		t.Errorf("got %v", err)
	}
}
