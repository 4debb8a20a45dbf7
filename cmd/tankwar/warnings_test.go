//go:build !js

package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tankwar/cmd/tankwar/internal/playtest"
)

// homeWithFord returns a player's folder, and a map in it that has no base and a script with ten warnings.
func homeWithFord(t *testing.T) (home, ford string) {
	home = t.TempDir()
	ford = filepath.Join(home, "maps", "ford.txt")
	stage := "print, \"Hold on; they come\", 120\nadd, hunter, 60 420, 340\n" + strings.Repeat("print, 第一关，120\n", 8)
	if err := errors.Join(
		os.Mkdir(filepath.Dir(ford), 0o755),
		os.WriteFile(ford, []byte(strings.Repeat("..#......#..\n", 12)), 0o644),
		os.WriteFile(filepath.Join(home, "maps", "ford.stage"), []byte(stage), 0o644)); err != nil {
		t.Fatal(err)
	}
	return home, ford
}

func TestWindowShowsAChosenMapsWarningsInTheSoloForm(t *testing.T) {
	home, _ := homeWithFord(t)
	w := program.Window(t, playtest.Launch{Blind: true, Home: home})
	w.Hand = playtest.Mouse
	w.Choose("title.play")
	w.Choose("setup.map")
	w.Pick("maps", "ford")
	w.WaitPage("solo")
	w.WaitText("ford.stage, line 1: ")
	w.Choose("11 warnings")
	w.Choose("3 more")
	w.WaitText("the map has no base")
	w.CheckLayout()
}

func TestWindowShowsWarningsInTheLobbyAndOnStandardError(t *testing.T) {
	home, ford := homeWithFord(t)
	w := program.Window(t, playtest.Launch{Blind: true, Home: home, Language: "zh-Hans", Args: []string{"host", "--listen", "127.0.0.1:0", "--map", ford}})
	w.Hand = playtest.Mouse
	w.WaitText("11 条警告")
	w.Choose("11 条警告")
	w.WaitText("ford.stage 第 1 行：")
	if w.CheckLayout(); !strings.Contains(w.Log(), "ford.stage:2: warning: ") {
		t.Errorf("standard error has no warning:\n%s", w.Log())
	}
}
