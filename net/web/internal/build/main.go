// Build compiles the game for WebAssembly into the folder that package web
// embeds. "go generate ./net/web" runs it, and a release has it make the static site too.
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"tankwar/net/web/internal/page"
)

func main() {
	out := flag.String("out", "client", "the folder to fill")
	site := flag.String("site", "", "a folder to fill with the static site")
	version := flag.String("version", "", "what the game calls its version")
	flag.Parse()
	log.SetFlags(0)
	if err := build(*out, *site, *version); err != nil {
		log.Fatal("cannot build the web client: ", err)
	}
}

func build(out, site, version string) error {
	var client page.Client
	binary, err := compile(version)
	if err != nil {
		return err
	}
	if client.Gzipped, err = compress(binary); err != nil {
		return err
	}
	// The glue between Go and JavaScript must come from the same toolchain as the binary.
	root, err := goCommand("env", "GOROOT")
	if err != nil {
		return err
	}
	if client.Runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", page.RuntimeName)); err != nil {
		return err
	}
	fmt.Printf("web client: %.2f MB gzipped\n", float64(len(client.Gzipped))/1e6)
	err = writeFiles(out, map[string][]byte{page.RuntimeName: client.Runtime, page.ClientName: client.Gzipped})
	if err != nil || site == "" {
		return err
	}
	return writeFiles(site, client.Static().Files)
}

// goCommand runs go for a browser, and returns what it prints.
func goCommand(args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

func compile(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "tankwar-web")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := oneFaceOverlay(scratch)
	if err != nil {
		return nil, err
	}
	binary := filepath.Join(scratch, "tankwar.wasm")
	if _, err := goCommand("build", "-trimpath", "-overlay", overlay, "-o", binary,
		"-ldflags=-s -w -X tankwar/cmd/internal/cli.version="+version, "tankwar/cmd/tankwar"); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

func compress(plain []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(plain)
	err = cmp.Or(err, w.Close())
	return out.Bytes(), err
}

func writeFiles(dir string, files map[string][]byte) error {
	for name, data := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
			return err
		}
	}
	return nil
}
