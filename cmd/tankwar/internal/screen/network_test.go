package screen

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io"
	"net"
	"strconv"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/client"
	"tankwar/net/host"
	"tankwar/net/protocol"
)

// party is a hosting player in the lobby, on loopback, and a guest at the title.
type party struct {
	host, guest *playtest.Player
	hosting     *Menus
	joining     *Menus
	room        *Room
	address     string
}

func newParty(t *testing.T, language string, h Hosting) party {
	t.Helper()
	var p party
	p.hosting, p.host = atTitle(t, playtest.NewApp(t, language))
	p.joining, p.guest = atTitle(t, playtest.NewApp(t, language))
	p.hosting.App.Alias, p.joining.App.Alias = "Ada", "Bo"
	playtest.Together(p.host, p.guest)
	h.Listen = "127.0.0.1:0"
	room, err := p.hosting.Open(h)
	if err != nil {
		t.Fatal(err)
	}
	room.Enter()
	p.room, p.address = room, room.Addresses()[0]
	p.host.WaitText(p.address)
	return p
}

func joinAt(p *playtest.Player, address string) {
	p.Choose("title.join")
	p.Focus("address")
	p.Type(address)
	p.Press(ebiten.KeyEnter)
}

func TestAFullLobbyFitsAndPlaysToItsResults(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		t.Parallel()
		p := newParty(t, language, Hosting{Setup: game.Setup{Mode: game.Teams, TimeLimit: 1}})
		joinAt(p.guest, p.address)
		p.host.WaitText("Bo")
		for range game.MaxSeats - 2 {
			before := len(p.host.Screen().Items)
			p.host.Choose("lobby.add_bot")
			p.host.Wait("a bot", func(s playtest.Screen) bool { return len(s.Items) != before })
		}
		p.guest.Choose("Bo")
		p.guest.CheckLayout()
		p.guest.Back()
		checkTips(p.host)
		checkTips(p.guest)
		p.guest.Choose("lobby.ready")
		p.host.WaitText(p.host.Lang.T("lobby.is_ready") + "  ")
		p.host.Choose("lobby.start")
		p.guest.WaitPage("battle")
		p.guest.CheckLayout()
		p.guest.Hold(ebiten.KeyEnter) // one tick
		p.guest.Type("hello")
		p.guest.Release(ebiten.KeyEnter)
		p.guest.CheckLayout()
		p.guest.Press(ebiten.KeyF2, ebiten.KeyEnter)
		p.guest.WaitText("chat.to_team")
		p.guest.Back()
		p.guest.CheckLayout()
		p.guest.Focus("lobby.ready")
		p.guest.WaitText("results.host_starts")
		checkTips(p.guest)
		p.host.Choose("results.to_lobby")
		p.guest.WaitPage("lobby")
	})
}

func TestTheLobbyOffersEachModesGroundAndFitsIt(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		p := newParty(t, language, Hosting{})
		p.hosting.App.Progress.Value.Campaign.Reached = 2
		stage := func(n int) string {
			return strconv.Itoa(n) + ". " + setup.Title(p.host.Lang, game.CampaignStages()[n-1])
		}
		for i, mode := range game.Modes()[1:] {
			p.host.Choose("mode." + game.Modes()[i].String())
			if mode == game.Campaign {
				p.host.Choose(stage(1))
				p.host.Arrow(input.Right)
				p.host.Choose("worldmap.choose")
				p.host.WaitPage("lobby")
				p.host.WaitText(stage(2))
			} else {
				p.host.WaitText("mode_about." + mode.String())
			}
			checkTips(p.host)
		}
		usual, _ := maps.Builtin(game.Modes()[len(game.Modes())-1].DefaultMap())
		title := setup.Title(p.host.Lang, usual.Name)
		p.host.Choose(title)
		p.host.Focus("maps")
		p.host.Press(ebiten.KeyArrowDown, ebiten.KeyEnter)
		p.host.Wait("another map", func(s playtest.Screen) bool { return s.Page == "lobby" && !s.Has(title) })
	})
}

func TestAPasswordIsAskedForUntilItIsRight(t *testing.T) {
	p := newParty(t, "en", Hosting{})
	p.host.Choose("host.password")
	p.host.Type("sesame")
	p.host.Press(ebiten.KeyEnter)
	joinAt(p.guest, p.address)
	for _, try := range [][2]string{{"code.password_needed", "barley"}, {"code.password_wrong", "sesame"}} {
		p.guest.WaitText(try[0])
		p.guest.Focus("text")
		p.guest.Type(try[1])
		if p.guest.Screen().Has(try[1]) {
			t.Error("the password shows")
		}
		p.guest.Press(ebiten.KeyEnter)
	}
	p.guest.WaitPage("lobby")

	p.host.Choose("Bo")
	p.host.Choose("lobby.remove")
	p.guest.WaitText("code.kicked")
	p.guest.Back()
	p.guest.Pick("recent", p.address)
	p.guest.WaitText("code.password_needed")
	p.guest.Back()
	p.guest.WaitPage("join")
}

func TestAFullRoomCanStillBeWatched(t *testing.T) {
	p := newParty(t, "en", Hosting{})
	p.host.Focus("lobby.seats")
	p.host.Arrow(input.Left)
	p.host.Wait("one seat", func(s playtest.Screen) bool { return s.Focus().Value == "1" })
	joinAt(p.guest, p.address)
	p.guest.WaitText("lobby.you_wait")
	p.guest.Choose("join.watch")
	p.guest.WaitText("lobby.you_watch")
	p.host.Choose("lobby.start")
	p.guest.WaitText("battle.follow")
}

func TestAHostWhomNobodyCanSucceedIsWarnedBeforeLeaving(t *testing.T) {
	p := newParty(t, "en", Hosting{})
	guest := client.Dial(p.address, client.Config{Names: []string{"Bo"}})
	defer guest.Close()
	p.host.WaitText("Bo")
	p.hosting.App.RequestQuit()
	p.host.Choose("match.stay")
	p.host.Back()
	p.host.WaitText("match.leave_host")
	p.host.Choose("match.leave")
	p.host.Wait("the guest to be told", func(playtest.Screen) bool {
		guest.Update()
		return guest.Err() != nil && guest.Err().Code == protocol.HostClosed
	})
}

// tcpRelay passes TCP on to an address, and no UDP. cut breaks the connections made so far.
func tcpRelay(t *testing.T, to string) (address string, cut func()) {
	t.Helper()
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	open := make(chan net.Conn, 64)
	cut = func() {
		for len(open) > 0 {
			(<-open).Close()
		}
	}
	t.Cleanup(func() { l.Close(); cut() })
	go func() {
		for in, err := l.Accept(); err == nil; in, err = l.Accept() {
			out, err := net.Dial("tcp", to)
			if err != nil {
				in.Close()
				continue
			}
			open <- in
			for _, pair := range [][2]net.Conn{{in, out}, {out, in}} {
				go func() { _, _ = io.Copy(pair[0], pair[1]); pair[0].Close() }()
			}
		}
	}()
	return l.Addr().String(), cut
}

func TestBlockedUDPAndALostConnectionAreAnnouncedAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	p := newParty(t, "en", Hosting{})
	address, cut := tcpRelay(t, p.address)
	joinAt(p.guest, address)
	p.guest.Choose("lobby.ready")
	p.host.WaitText(p.host.Lang.T("lobby.is_ready") + "  ")
	p.host.Choose("lobby.start")
	p.guest.WaitText("code.udp_blocked")
	p.guest.WaitPage("battle")
	cut()
	p.host.WaitText("Bo is back.")
	p.guest.Wait("play to go on", func(s playtest.Screen) bool { return s.Page == "battle" && !s.Has("Reconnecting") })
}

func TestChatScrollsBack(t *testing.T) {
	p := newParty(t, "en", Hosting{})
	p.host.Focus("chat")
	for _, word := range []string{"first ", "second ", "third ", "fourth "} {
		p.host.Type(strings.Repeat(word, 20))
		p.host.Press(ebiten.KeyEnter)
		p.host.WaitText(word)
	}
	if p.host.Screen().Has("first") {
		t.Fatal("the log is too short to scroll")
	}
	p.host.Press(ebiten.KeyPageUp)
	p.host.WaitText("first")
}

func TestAServersRoomsAreListed(t *testing.T) {
	addr := serve(t, host.Config{Rooms: 3})
	_, p := atTitle(t, playtest.NewApp(t, "en"))
	joinAt(p, addr.String())
	p.Pick("rooms", "Room 3")
	p.WaitText("room 3")
}

func TestAFailureIsExplainedInAMenu(t *testing.T) {
	stranger, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		for conn, err := stranger.Accept(); err == nil; conn, err = stranger.Accept() {
			_, _ = conn.Write([]byte("220 a mail server\r\n"))
			defer conn.Close()
		}
	}()
	_, p := atTitle(t, playtest.NewApp(t, "zh-Hans"))
	explained := func(why, page string) {
		t.Helper()
		p.WaitText(why)
		p.CheckLayout()
		p.Back()
		p.WaitPage(page)
		p.Back()
	}
	p.Choose("title.host")
	p.Focus("host.port")
	p.Type(stranger.Addr().String())
	p.Press(ebiten.KeyEnter)
	explained("host.port_in_use", "host")
	joinAt(p, "127.0.0.1:99999")
	explained("code.bad_address", "join")
	joinAt(p, stranger.Addr().String())
	explained("code.not_a_host", "join")
	stranger.Close()
	joinAt(p, stranger.Addr().String())
	explained("code.refused", "join")
}

func TestEveryCodeOfTheProtocolHasAText(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "../../../../net/protocol/code.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	texts, codes := lang.New("en"), 0
	for n := range ast.Preorder(file) {
		if spec, ok := n.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
			code, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			if codes++; texts.Or("", "code."+code) == "" {
				t.Errorf("code.%s has no text", code)
			}
		}
	}
	if codes == 0 {
		t.Error("found no codes")
	}
}
