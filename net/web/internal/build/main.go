// Build compiles the game for WebAssembly into the folder that package web
// embeds. "go generate ./net/web" runs it, and a release has it make the static site too.
package main

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"

	"tankwar/net/web/internal/page"
)

const gamePackage = "tankwar/cmd/tankwar"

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
	scratch, err := os.MkdirTemp("", "tankwar-web")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	root, err := overlayableRoot(scratch)
	if err != nil {
		return err
	}
	game, err := compile(root, scratch, version)
	if err != nil {
		return err
	}
	// The glue between Go and JavaScript must come from the same toolchain as the game.
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", page.RuntimeName))
	if err != nil {
		return err
	}
	common, err := commonFont(root)
	if err != nil {
		return err
	}
	whole, err := packFont(nil, "-whole")
	if err != nil {
		return err
	}
	client := page.Client{Game: compress(game), CommonFont: compress(common), WholeFont: compress(whole), Runtime: runtime}
	fmt.Printf("web client: %.2f MB gzipped, and %.2f MB on need\n", float64(len(client.Game)+len(client.CommonFont))/1e6, float64(len(client.WholeFont))/1e6)
	if err := writeFiles(out, client.Files()); err != nil || site == "" {
		return err
	}
	return writeFiles(site, client.Static().Files)
}

// goCommand runs go for a browser, and returns what it prints. With no root, go finds its own.
func goCommand(root string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	if root != "" {
		command = exec.Command(filepath.Join(root, "bin", "go"), args...)
	}
	command.Env, command.Stderr = append(os.Environ(), "GOROOT="+root, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	out, err := command.Output()
	return strings.TrimSpace(string(out)), err
}

func compile(root, scratch, version string) ([]byte, error) {
	overlay, err := templateOverlay(root, scratch)
	if err != nil {
		return nil, err
	}
	binary := filepath.Join(scratch, "tankwar.wasm")
	args := []string{"build", "-trimpath", "-overlay", overlay, "-o", binary, "-ldflags=-s -w -X tankwar/cmd/internal/cli.version=" + version}
	if _, err := goCommand(root, slices.Concat(args, coldFlags(), []string{gamePackage})...); err != nil {
		return nil, err
	}
	module, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	return joinSegments(module)
}

func compress(plain []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // the level is valid
	_, _ = w.Write(plain)                                   // and a Buffer takes everything
	_ = w.Close()
	return out.Bytes()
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
