//go:build !js

package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/playtest"
)

var program playtest.Program

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "tankwar-test")
	if err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	program.Dir = dir
	m.Run()
}

// address returns the address that a host's lobby tells friends to join.
func address(host *playtest.Player) (found string) {
	host.Wait("the address", func(s playtest.Screen) bool {
		for _, item := range s.Items {
			if strings.HasPrefix(item.Text, "127.0.0.1:") {
				found = item.Text
			}
		}
		return found != ""
	})
	return found
}

// say chats in the lobby.
func say(p *playtest.Player, text string) {
	p.Focus("chat")
	p.Type(text)
	p.Press(ebiten.KeyEnter)
}
