//go:build !js

package webpage_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

const patience = 60 * time.Second // for any one thing, on a busy machine that draws in software

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for", what)
		}
	}
}

// scratch holds what the tests build, which they share.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "tankwar-webpage"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func goCommand(args ...string) error {
	if out, err := exec.Command("go", args...).CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", args, err, out)
	}
	return nil
}

// buildOnce builds the static site, and a tankd that carries the web client. It does that as a
// release does, but through an overlay, so that nothing is written among the sources.
var buildOnce = sync.OnceValue(func() error {
	client := filepath.Join(scratch, "client")
	if err := goCommand("run", "tankwar/net/web/internal/build", "-out", client, "-site", filepath.Join(scratch, "site")); err != nil {
		return err
	}
	embedded, err := filepath.Abs("../../../../net/web/client")
	if err != nil {
		return err
	}
	files, err := os.ReadDir(client)
	if err != nil {
		return err
	}
	replace := map[string]string{}
	for _, file := range files {
		replace[filepath.Join(embedded, file.Name())] = filepath.Join(client, file.Name())
	}
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": replace})
	if err := os.WriteFile(filepath.Join(scratch, "overlay"), overlay, 0o600); err != nil {
		return err
	}
	return goCommand("build", "-overlay", filepath.Join(scratch, "overlay"), "-o", filepath.Join(scratch, "tankd.exe"), "tankwar/cmd/tankd")
})

// built returns the path of "site" or "tankd.exe".
func built(t *testing.T, name string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("builds the web client")
	}
	if err := buildOnce(); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(scratch, name)
}

func write(t *testing.T, name, content string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// wholeFont is the one file that a page does not fetch before its first screen.
const wholeFont = "whole.font"

func TestTheFirstDownloadIsAtMost6500KB(t *testing.T) {
	site := os.DirFS(built(t, "site"))
	var download bytes.Buffer
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || entry.Name() == wholeFont+".gzip" {
			return err
		}
		data, err := fs.ReadFile(site, name)
		if filepath.Ext(name) == ".gzip" {
			download.Write(data)
		} else {
			w := gzip.NewWriter(&download)
			_, _ = w.Write(data) // a Buffer takes everything
			_ = w.Close()
		}
		return err
	})
	t.Logf("the download is %.2f MB", float64(download.Len())/1e6)
	if err != nil || download.Len() < 1e6 || download.Len() > 6.5e6 {
		t.Errorf("it must hold the game, in at most 6.5 MB; error: %v", err)
	}
}
