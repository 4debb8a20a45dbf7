package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
)

const checksumsName = "SHA256SUMS"

// file is something to ship. Its mode, owner and time do not come from the
// machine that builds it.
type file struct {
	name       string // with forward slashes
	data       []byte
	executable bool
}

func (f file) mode() fs.FileMode {
	if f.executable {
		return 0o755
	}
	return 0o644
}

// number returns the version without its "v".
func (r *release) number() string { return strings.TrimPrefix(r.version, "v") }

// writeArchive packs files into one folder of the kind of archive that t's users expect, and returns its name.
func (r *release) writeArchive(t target, files []file) (string, error) {
	folder := fmt.Sprintf("tankwar_%s_%s", r.number(), strings.NewReplacer("darwin", "macos", "/", "_").Replace(t.String()))
	name, write := folder+".tar.gz", r.writeTar
	if t.os == "windows" || t == browser {
		name, write = folder+".zip", r.writeZip
	}
	var archive bytes.Buffer
	if err := write(&archive, folder, files); err != nil {
		return "", err
	}
	return name, os.WriteFile(filepath.Join(r.out, name), archive.Bytes(), 0o644)
}

func (r *release) writeTar(w io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: r.time}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), compressed.Close())
}

func (r *release) writeZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: r.time.UTC()}
		header.SetMode(f.mode())
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeChecksums lists the named files of dir as `sha256sum -c` reads them.
func writeChecksums(dir string, names []string) error {
	var list []byte
	for _, name := range names {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(dir, checksumsName), list, 0o644)
}
