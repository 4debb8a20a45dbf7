// Release builds everything that players download: an archive for each system,
// Debian packages, the static web site, and their checksums. It needs Go and no C compiler. Run it
// at the top of the source tree:
//
//	go run ./cmd/internal/release
package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"tankwar/cmd/internal/cli"
)

type command struct {
	Out     string   `default:"dist" type:"path" placeholder:"DIR" help:"The folder to fill (default: dist)."`
	Targets []target `placeholder:"OS/ARCH" default:"linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64,web" help:"What to build (default: linux, windows and darwin, each on amd64 and arm64, and web, the static site)."`
}

func main() {
	log.SetFlags(0)
	cli.Run("release", "Build Tank War's archives and packages.", &command{})
}

// target is a system to build for, in the names that Go uses.
type target struct{ os, arch string }

// browser is the target of the web client and the static site. Its name is "web".
var browser = target{"js", "wasm"}

func (t target) String() string {
	if t == browser {
		return "web"
	}
	return t.os + "/" + t.arch
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *target) UnmarshalText(text []byte) error {
	if string(text) == browser.String() {
		*t = browser
		return nil
	}
	t.os, t.arch, _ = strings.Cut(string(text), "/")
	if !slices.Contains([]string{"linux", "windows", "darwin"}, t.os) || t.arch != "amd64" && t.arch != "arm64" {
		return fmt.Errorf("%q is neither web, nor linux, windows or darwin followed by /amd64 or /arm64", text)
	}
	return nil
}

func (t target) env() []string { return []string{"GOOS=" + t.os, "GOARCH=" + t.arch, "CGO_ENABLED=0"} }

// release is what the builds for all targets share.
type release struct {
	version   string    // such as v1.2.0
	time      time.Time // of the commit, so that a second build gives the same bytes
	out       string
	scratch   string
	documents []file // the documents that go with the programs
}

// Run builds the release and prints the path of each file.
func (c *command) Run() error {
	if _, err := os.Stat("cmd/tankwar"); err != nil {
		return errors.New("run this at the top of the source tree")
	}
	scratch, err := os.MkdirTemp("", "tankwar-release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	r := &release{out: c.Out, scratch: scratch}
	r.version, r.time = describe(".")
	if err := r.prepare(c.Targets); err != nil {
		return err
	}
	var made []string
	for _, t := range c.Targets {
		log.Printf("building %s for %s", r.version, t)
		names, err := r.pack(t)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		made = append(made, names...)
	}
	if err := writeChecksums(r.out, made); err != nil {
		return err
	}
	for _, name := range append(made, checksumsName) {
		fmt.Println(filepath.Join(r.out, name))
	}
	return nil
}

// prepare makes what every target needs: the web client, which the programs embed, and the documents.
func (r *release) prepare(targets []target) error {
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	log.Print("building the web client")
	size, err := run("net/web", nil, "go", "run", "./internal/build", "-version", r.version, "-site", r.siteFolder())
	if err != nil {
		return err
	}
	log.Print(size)
	text, err := notices(append(slices.Clip(targets), browser))
	if err != nil {
		return err
	}
	r.documents, err = documents(os.DirFS("."))
	r.documents = append(r.documents, file{name: noticesName, data: text})
	return err
}

// pack builds one target, and returns the names of the files that it made.
func (r *release) pack(t target) ([]string, error) {
	if t == browser {
		return r.packSite()
	}
	programs, err := r.compile(t)
	if err != nil {
		return nil, err
	}
	archive, err := r.writeArchive(t, slices.Concat(programs, r.documents))
	if err != nil || t.os != "linux" {
		return []string{archive}, err
	}
	deb, err := r.writeDeb(t, programs)
	return []string{archive, deb}, err
}
