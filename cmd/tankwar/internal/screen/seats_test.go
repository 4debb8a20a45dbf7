package screen

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/game/script"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

// alsoJoin adds people who have no window to a game, one connection each.
func alsoJoin(t *testing.T, address string, people int) {
	t.Helper()
	for range people {
		c := client.Dial(address, client.Config{})
		t.Cleanup(c.Close)
	}
}

func TestTheHostIsOfferedAModeThatSeatsEveryone(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		p := newParty(t, language, Hosting{})
		texts := p.host.Lang
		_, _, most := game.Classic.Seats()
		alsoJoin(t, p.address, most-1)
		p.host.Wait("a full room", func(s playtest.Screen) bool {
			seats, _ := s.Control(texts.T("lobby.seats"))
			return seats.Value == strconv.Itoa(most)
		})
		joinAt(p.guest, p.address)
		p.guest.WaitText("lobby.you_wait")
		p.host.WaitText(texts.T("lobby.no_seat_for", "Names", "Bo"))
		checkTips(p.host)
		checkTips(p.guest)

		_, _, larger := game.Deathmatch.Seats()
		deathmatch := setup.ModeName(texts, game.Deathmatch)
		p.host.Choose(texts.T("lobby.larger_mode", "Mode", deathmatch, "Seats", larger))
		p.guest.WaitText("lobby.press_ready")

		p.host.Focus("mode.deathmatch")
		p.host.Arrow(input.Left)
		_, _, small := game.Modes()[slices.Index(game.Modes(), game.Deathmatch)-1].Seats()
		p.host.WaitText(texts.T("lobby.too_small", "Seats", small, "People", most+1, "Mode", deathmatch))
		p.host.CheckLayout()
		p.host.Press(ebiten.KeyTab)
		p.host.WaitText("mode_about.deathmatch")
	})
}

func TestAPlayerWhomAServerRefusesCanWatchWithOnePress(t *testing.T) {
	server, err := host.New(host.Config{Seats: 1, Password: "sesame"})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	addr, err := server.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	owner := client.Local(server, client.Config{})
	defer owner.Close()
	_, p := atTitle(t, playtest.NewApp(t, "en"))
	p.Wait("the seat to be taken", func(playtest.Screen) bool { return server.Rooms().Rooms[0].Players == 1 })
	joinAt(p, addr.String())
	p.Focus("text")
	p.Type("sesame")
	p.Press(ebiten.KeyEnter)
	p.WaitText("code.room_full")
	p.Choose("lobby.watch")
	p.WaitText("lobby.you_watch")
}

func TestTheLeaderRemovesAPlayerFromTheBattlesMenu(t *testing.T) {
	p := newParty(t, "en", Hosting{})
	joinAt(p.guest, p.address)
	p.guest.Choose("lobby.ready")
	p.host.WaitText(p.host.Lang.T("lobby.is_ready") + "  ")
	p.host.Choose("lobby.start")
	p.guest.WaitPage("battle")
	p.guest.Back()
	if p.guest.WaitPage("pause").Has(p.guest.Lang.T("pause.kick")) {
		t.Error("a guest is offered to remove players")
	}
	p.host.WaitPage("battle")
	p.host.Back()
	p.host.Choose("pause.kick")
	p.host.CheckLayout()
	p.host.Choose("Bo")
	p.guest.WaitText("code.kicked")
}

func TestTheLargestLobbyFits(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		p := newParty(t, language, Hosting{Setup: game.Setup{Mode: game.Teams}})
		p.joining.App.Alias = strings.Repeat("W", protocol.MaxNameLength)
		joinAt(p.guest, p.address)
		p.guest.WaitPage("lobby")
		_, _, most := game.Teams.Seats()
		alsoJoin(t, p.address, most-1)
		for _, player := range []*playtest.Player{p.host, p.guest} {
			player.WaitText(player.Lang.T("lobby.no_seat_for", "Names", "Player "+strconv.Itoa(most-1)))
			checkTips(player)
		}
	})
}

func TestTheLobbyShowsAScriptsWarningsForAsLongAsItIsChosen(t *testing.T) {
	ambiguous, err := script.Parse("ford.stage", strings.NewReader("add, hunter, 60 420, 340"))
	if err != nil {
		t.Fatal(err)
	}
	p := newParty(t, "en", Hosting{Setup: game.Setup{Map: shortMatch(t).Map, Script: ambiguous}})
	var warning string
	p.host.Wait("the warnings", func(s playtest.Screen) bool {
		i := slices.IndexFunc(s.Items, func(item ui.Item) bool { return item.Control && strings.Contains(item.Text, "warning") })
		if i >= 0 {
			warning = s.Items[i].Text
		}
		return i >= 0
	})
	p.host.Choose(warning)
	p.host.WaitText("ford.stage")
	p.host.Back()
	p.host.Choose("mode.classic")
	p.host.Wait("the warnings to go", func(s playtest.Screen) bool { return !s.Has(warning) })
}
