// Build compiles the game for WebAssembly into the folder that package web
// embeds. "go generate ./net/web" runs it.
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
)

func main() {
	out := flag.String("out", "client", "the folder to fill")
	flag.Parse()
	log.SetFlags(0)
	if err := build(*out); err != nil {
		log.Fatal("cannot build the web client: ", err)
	}
}

func build(out string) error {
	scratch, err := os.MkdirTemp("", "tankwar-web")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	binary := filepath.Join(scratch, "tankwar.wasm")
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", binary, "tankwar/cmd/tankwar")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	compile.Stderr = os.Stderr
	if err := compile.Run(); err != nil {
		return err
	}
	client, err := compress(binary)
	if err != nil {
		return err
	}
	// The glue between Go and JavaScript must come from the same toolchain as the binary.
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	glue, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	fmt.Printf("web client: %.2f MB gzipped\n", float64(client.Len())/1e6)
	return cmp.Or(
		atomic.WriteFile(filepath.Join(out, "wasm_exec.js"), bytes.NewReader(glue)),
		atomic.WriteFile(filepath.Join(out, "tankwar.wasm.gz"), client),
	)
}

func compress(path string) (*bytes.Buffer, error) {
	plain, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(plain)
	return &out, cmp.Or(err, w.Close())
}
