package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"tankwar/cmd/internal/need"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestOnlyACleanTagGetsAPlainVersion(t *testing.T) {
	need.Program(t, "git")
	dir := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", filepath.Dir(dir))
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	git := func(args string) func() {
		return func() {
			must(run(dir, nil, "git", strings.Fields("-c user.name=test -c user.email=test@example.com "+args)...))(t)
		}
	}
	for _, step := range []struct {
		do   func()
		want string
	}{
		{git("init"), `v0\.0\.0\+unknown`},
		{git("commit --allow-empty -m one"), `v0\.0\.0\+1\.g[0-9a-f]+`},
		{git("tag v1.2.0"), `v1\.2\.0`},
		{git("config --file new a.b c"), `v1\.2\.0\+dirty`},
		{git("commit --allow-empty -m two"), `v1\.2\.0\+1\.g[0-9a-f]+\.dirty`},
	} {
		step.do()
		if got, _ := describe(dir); !regexp.MustCompile("^" + step.want + "$").MatchString(got) {
			t.Errorf("the version is %s, want %s", got, step.want)
		}
	}
}

func TestArchivesHoldRunnableProgramsInOneFolder(t *testing.T) {
	r := &release{version: "v1.2.0", time: time.Unix(1e9, 0), out: t.TempDir()}
	files := []file{{"tankd", []byte("program"), true}, {"docs/maps.md", []byte("words"), false}}

	name := must(r.writeArchive(target{"darwin", "arm64"}, files))(t)
	data := must(os.ReadFile(filepath.Join(r.out, name)))(t)
	tarball := tar.NewReader(must(gzip.NewReader(bytes.NewReader(data)))(t))
	for _, f := range files {
		header := must(tarball.Next())(t)
		content := must(io.ReadAll(tarball))(t)
		if header.Name != "tankwar_1.2.0_macos_arm64/"+f.name || header.FileInfo().Mode() != f.mode() || !bytes.Equal(content, f.data) {
			t.Errorf("%s holds %+v", name, header)
		}
	}

	name = must(r.writeArchive(target{"windows", "amd64"}, files))(t)
	archive := must(zip.OpenReader(filepath.Join(r.out, name)))(t)
	defer archive.Close()
	for _, f := range files {
		if got := must(fs.ReadFile(archive, "tankwar_1.2.0_windows_amd64/"+f.name))(t); !bytes.Equal(got, f.data) {
			t.Errorf("%s holds %q as %s", name, got, f.name)
		}
	}
}

func TestTheStaticSiteIsOneFolderWithItsLicences(t *testing.T) {
	r := &release{version: "v1.2.0", out: t.TempDir(), scratch: t.TempDir(), documents: []file{{name: "LICENSE"}, {name: "docs/maps.md"}, {name: noticesName}}}
	if err := os.CopyFS(r.siteFolder(), fstest.MapFS{"index.html": {}, "1f/load.js": {}}); err != nil {
		t.Fatal(err)
	}
	var web target
	if err := web.UnmarshalText([]byte("web")); err != nil {
		t.Fatal(err)
	}
	made := must(r.pack(web))(t)
	archive := must(zip.OpenReader(filepath.Join(r.out, "tankwar_1.2.0_web.zip")))(t)
	defer archive.Close()
	var names []string
	for _, f := range archive.File {
		names = append(names, strings.TrimPrefix(f.Name, "tankwar_1.2.0_web/"))
	}
	if got := strings.Join(names, " "); len(made) != 1 || got != "1f/load.js index.html LICENSE "+noticesName {
		t.Errorf("made %v, with %s", made, got)
	}
}

func TestChecksums(t *testing.T) {
	dir := t.TempDir()
	if err := new(release).writeTree(dir, []file{{name: "a.zip", data: []byte("abc")}, {name: "old.zip"}}); err != nil {
		t.Fatal(err)
	}
	if err := writeChecksums(dir, []string{"a.zip"}); err != nil {
		t.Fatal(err)
	}
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := must(os.ReadFile(filepath.Join(dir, checksumsName)))(t); string(got) != want {
		t.Errorf("got %s", got)
	}
}

func TestPapersLeaveTheSourceOut(t *testing.T) {
	var names []string
	for _, f := range must(documents(fstest.MapFS{"README.md": {}, "LICENSE": {}, "go.mod": {}, "docs/images/a.png": {}}))(t) {
		names = append(names, f.name)
	}
	if want := []string{"README.md", "LICENSE", "docs/images/a.png"}; !slices.Equal(names, want) {
		t.Errorf("got %v, want %v", names, want)
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	text := string(must(notices([]target{{"linux", "amd64"}}))(t))
	for _, want := range []string{"The Go Authors", "hajimehoshi/ebiten/v2", "xtaci/kcp-go/v5", "Baekmuk", "SIL OPEN FONT LICENSE"} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %s", want)
		}
	}
	if strings.Contains(text, "pgregory.net/rapid") {
		t.Error("the notices name a module that only tests use")
	}
	if _, err := (module{path: "bare", dir: t.TempDir()}).appendNotices(nil, nil); err == nil {
		t.Error("a module with no licence is accepted")
	}
}
