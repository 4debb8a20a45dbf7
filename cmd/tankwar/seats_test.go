//go:build !js

package main

import (
	"testing"
	"time"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

func TestAWindowThatCrashedGetsItsSeatBack(t *testing.T) {
	server, err := host.New(host.Config{StartAt: 1, Setup: game.Setup{Mode: game.Deathmatch}})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	addr, err := server.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	launch := playtest.Launch{Blind: true, Args: []string{"join", addr.String(), "--name", "Ann"}}
	crashing := program.Window(t, launch)
	crashing.Choose("lobby.ready")
	crashing.WaitPage("battle")
	crashing.Kill()

	namesake := client.Dial(addr.String(), client.Config{Names: []string{"Ann"}})
	defer namesake.Close()
	for ; namesake.State() == client.Connecting; namesake.Update() { // it must come first, or it hears nothing of Ann
		time.Sleep(5 * time.Millisecond)
	}
	launch.Home = crashing.Home
	program.Window(t, launch).Wait("Ann to be back", func(s playtest.Screen) bool {
		namesake.Update()
		for _, line := range namesake.Log() {
			if line.Code == protocol.Rejoined && line.Name == "Ann" {
				return s.Page == "battle"
			}
		}
		return false
	})
	if name := namesake.Me().Name; name != "Ann 2" {
		t.Errorf("the namesake is %q", name)
	}
}
