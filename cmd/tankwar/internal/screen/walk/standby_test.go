package walk

import (
	"context"
	"io"
	"net"
	"testing"

	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/screen"
	"tankwar/game"
	"tankwar/net/client"
	"tankwar/net/host"
)

// hostTeams opens a game as Ada.
func hostTeams(t *testing.T, w walker) *screen.Room {
	w.menus.App.Alias = "Ada"
	room, err := w.menus.Open(screen.Hosting{Listen: "127.0.0.1:0", Setup: game.Setup{Mode: game.Teams}})
	if err != nil {
		t.Fatal(err)
	}
	room.Enter()
	w.WaitPage("lobby")
	return room
}

func TestHostingPassesBetweenWindowsAndEndsWithTheResults(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, ada walker) {
		bo := newWalker(t, ada.language)
		playtest.Together(ada.Player, bo.Player)
		bo.menus.App.Alias = "Bo"
		first := hostTeams(t, ada).Addresses()[0]
		bo.menus.Join(screen.Target{Address: first})
		bo.Choose("lobby.ready")
		ada.WaitText("Bo")
		ada.Back()
		ada.Wait("a successor", func(s playtest.Screen) bool {
			offered := s.Has(ada.Lang.T("standby.only_hand_over"))
			if !offered {
				ada.Choose("match.stay")
				ada.Back()
			}
			return offered
		})
		ada.check("leave-host")
		ada.Choose("standby.only_hand_over")
		bo.WaitText("standby.you_host")
		bo.WaitText("host.friends_join")
		ada.Choose("lobby.ready")
		bo.Wait("Ada to be ready", func(playtest.Screen) bool { return ada.Screen().Has(ada.Lang.T("lobby.others_next")) })

		bo.Choose("lobby.start")
		bo.WaitPage("battle")
		bo.Back()
		bo.Choose("standby.hand_over")
		bo.Choose("menu.ok")
		ada.WaitText("standby.you_host")
		ada.WaitPage("battle")
	})
}

type noNote struct{}

func (noNote) Read() string { return "" }
func (noNote) Write(string) {}

func TestAPlayerWhomNobodyCanSucceedLeavesTheResults(t *testing.T) {
	t.Parallel()
	inEachLanguage(t, func(t *testing.T, ada walker) {
		browser := newWalker(t, ada.language)
		playtest.Together(ada.Player, browser.Player)
		address := hostTeams(t, ada).Addresses()[0]
		browser.menus.Site = &screen.Site{Address: address, Dial: func(context.Context) (net.Conn, error) { return net.Dial("tcp", address) }, Tab: noNote{}}
		browser.menus.Join(screen.Target{Address: address})
		browser.Choose("lobby.ready")
		ada.Wait("the guest to be ready", func(playtest.Screen) bool { return browser.Screen().Has(ada.Lang.T("lobby.others_next")) })
		ada.Choose("lobby.start")
		browser.WaitPage("battle")
		ada.WaitPage("battle")
		ada.menus.App.Pop()
		browser.WaitText("standby.cut_short")
		browser.WaitText("code.host_closed")
		browser.Focus("menu.ok")
		browser.check("cut-short")
		browser.Choose("menu.ok")
		browser.WaitPage("title")
	})
}

// muffle passes TCP on to a host until it is told to go silent, as a lost network does.
func muffle(t *testing.T, to string) (address string, silence func()) {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	heard, silence := context.WithCancel(t.Context())
	pass := func(to, from net.Conn) {
		context.AfterFunc(t.Context(), func() { from.Close() })
		_, _ = io.Copy(whileHeard{heard, to}, from)
	}
	go func() {
		for in, err := l.Accept(); err == nil; in, err = l.Accept() {
			if out, err := net.Dial("tcp", to); err == nil {
				go pass(in, out)
				go pass(out, in)
			}
		}
	}()
	return l.Addr().String(), silence
}

type whileHeard struct {
	context.Context
	to io.Writer
}

func (w whileHeard) Write(p []byte) (int, error) {
	select {
	case <-w.Done():
		return len(p), nil
	default:
		return w.to.Write(p)
	}
}

func TestOneOfTwoPlayersIsAskedWhetherToGoOn(t *testing.T) {
	t.Parallel()
	server, err := host.New(host.Config{Standby: true})
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	addr, err := server.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	address, silence := muffle(t, addr.String())
	w := newWalker(t, "en")
	w.menus.Join(screen.Target{Address: address})
	w.WaitPage("lobby")
	witness := client.Dial(addr.String(), client.Config{Watch: true})
	w.Wait("it to stand by", func(playtest.Screen) bool { witness.Update(); return witness.Succession().Next != "" })
	silence()
	w.WaitPage("stranded")
	w.Focus("standby.go_on")
	w.check("stranded")
	witness.Close()
	server.Close()
	w.Choose("standby.go_on")
	w.WaitText("host.friends_join")
}
