package screen

import (
	"context"
	"image"
	"net"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/cmd/tankwar/internal/hosting"
	"tankwar/cmd/tankwar/internal/playtest"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/invite"
	"tankwar/net/relay"
)

func startRelay(t *testing.T, address, key string) *relay.Server {
	t.Helper()
	server, err := relay.Listen(address, relay.Config{HostKey: key})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Close)
	return server
}

func TestARelayIsAskedForOnceAndItsLinkLetsAFriendIn(t *testing.T) {
	t.Parallel()
	server, p := startRelay(t, "127.0.0.1:0", "secret"), newParty(t, "en", Hosting{})
	copied := make(chan string, 1)
	p.room.sheet.writeClipboard = func(text string) error {
		copied <- text
		return nil
	}

	p.host.Choose("invite.button")
	p.host.WaitText("outage.again") // no router leads to loopback
	p.host.Choose("invite.use_relay")
	p.host.Focus("relay.address")
	p.host.Type(" https://" + server.Addr().String() + "/#an-old-code ")
	p.host.Press(ebiten.KeyEnter)
	p.host.WaitText("code.relay_key")
	p.host.Choose("invite.change_relay")
	p.host.Focus("relay.key")
	p.host.Type("secret")
	p.host.Press(ebiten.KeyEnter)
	p.host.WaitText("invite.copy_link")
	if got, want := p.hosting.App.Settings.Value.Relay, (settings.Relay{Address: server.Addr().String(), Key: "secret"}); got != want {
		t.Errorf("the settings have %+v, want %+v", got, want)
	}
	p.host.Press(ebiten.KeyF2)
	p.host.WaitText("invite.copied")
	link, code := <-copied, p.room.Invitation().Code.String()

	joinAt(p.guest, link+"0")
	p.guest.WaitText("code.invite_typo")
	p.guest.Back()
	p.guest.Press(ebiten.KeyBackspace, ebiten.KeyEnter)
	p.guest.WaitText("Ada")
	p.guest.WaitText(code)

	t.Log("the relay's restart shows, and the code stays")
	server.Close()
	p.host.WaitText("invite.relay_lost")
	server = startRelay(t, server.Addr().String(), "secret")
	p.host.Wait("the relay", func(s playtest.Screen) bool { return !s.Has(p.host.Lang.T("invite.relay_lost")) })
	p.host.Choose("invite.copy_code")
	p.host.Wait("the copy", func(playtest.Screen) bool { return len(copied) > 0 })
	if got := <-copied; got != code {
		t.Errorf("copied %q, want %q", got, code)
	}

	t.Log("stopping withdraws it, and one press brings it back")
	p.host.Choose("invite.stop")
	p.host.Wait("the withdrawal", func(playtest.Screen) bool { return server.Stats().Hosts == 0 })
	p.host.Choose("invite.button")
	p.host.WaitText("invite.copy_link")
}

func TestNoRelayHearsOfAGameBeforeInviteIsPressed(t *testing.T) {
	t.Parallel()
	server := startRelay(t, "127.0.0.1:0", "")
	m, p := atTitle(t, playtest.NewApp(t, "en"))
	m.App.Settings.Value.Relay.Address = server.Addr().String()
	room, err := m.Open(Hosting{Listen: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	room.Enter()
	p.Focus("invite.button")
	if state := room.Invitation().State; state != hosting.NotInvited || server.Stats().Hosts != 0 {
		t.Errorf("the invitation's state is %d", state)
	}
	p.Choose("invite.button")
	p.WaitText("invite.copy_link")
	p.Back()
	p.Back()
	p.Wait("the withdrawal", func(playtest.Screen) bool { return server.Stats().Hosts == 0 })
}

// shownInvite is a screen with an invite that no test could get.
type shownInvite struct {
	inviteSheet

	now hosting.Invitation
}

func (s *shownInvite) Update(u *ui.UI) {
	u.Dialog(sheetWidth, "", func(room *image.Rectangle) { s.showCode(u, room, s.now) })
}

func TestALongInviteAndADirectOneSuitEveryWindow(t *testing.T) {
	languages(t, func(t *testing.T, language string) {
		m, p := atTitle(t, playtest.NewApp(t, language))
		for _, code := range []invite.Code{
			{Address: "198.18.0.1:50000", Direct: true},
			{Address: strings.Repeat("tanks-", 8) + "relay.example.org:21445"},
		} {
			m.App.Push(&shownInvite{now: hosting.Invitation{State: hosting.Interrupted, Code: code}})
			p.WaitText("invite.copy_code")
			p.CheckShapes(nil, "")
		}
	})
}

func TestAPageAtARelayAsksOnlyForWhatItsLinkLacks(t *testing.T) {
	good, direct := invite.Code{Address: "relay.example:443"}, invite.Code{Address: "198.18.0.1:21441", Direct: true}
	for _, c := range []struct{ fragment, name, want string }{
		{"#" + good.String(), "Bo", "code.relay_down"}, // so it has dialled
		{"#" + good.String(), "", "guest.watch"},
		{"#0" + good.String(), "Bo", "code.invite_typo"},
		{"#" + direct.String(), "Bo", "guest.direct_code"},
	} {
		m, p := atTitle(t, playtest.NewApp(t, "en"))
		m.App.Settings.Value.Name = c.name
		m.Site = &Site{Relay: true, Address: c.fragment, Tab: noNote{}, Dial: func(context.Context) (net.Conn, error) { return nil, net.ErrClosed }}
		m.Arrive()
		p.WaitText(c.want)
	}
}

type noNote struct{}

func (noNote) Read() string { return "" }
func (noNote) Write(string) {}
