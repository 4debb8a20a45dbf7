package options

import (
	"cmp"
	"image"
	"net"
	"net/url"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/ui"
)

// relayRow shows the relay in the settings.
func relayRow(a *app.App, u *ui.UI, r image.Rectangle) {
	if u.Opener(r, u.T("relay.title"), cmp.Or(a.Settings.Value.Relay.Address, u.T("relay.none"))) {
		AskRelay(a, u, func(bool) {})
	}
	u.Tip(u.T("relay.tip"))
}

// AskRelay opens the dialog that sets the relay for invites. It calls done when that closes.
func AskRelay(a *app.App, u *ui.UI, done func(saved bool)) {
	relay := &a.Settings.Value.Relay
	address := ui.Field{Text: relay.Address, Placeholder: u.T("relay.example")}
	key := ui.Field{Text: relay.Key, Secret: true, Placeholder: u.T("relay.no_key")}
	u.Modal(func(m *ui.UI) bool {
		var saved, cancelled bool
		m.Dialog(640, m.T("relay.title"), func(room *image.Rectangle) {
			m.Text(room, m.T("relay.about"), m.Small(sprite.Silver))
			m.Prefer()
			saved = m.Field(m.Row(room), m.T("relay.address"), &address)
			saved = m.Field(m.Row(room), m.T("relay.key"), &key) || saved
			picked := m.Buttons(room, m.T("menu.ok"), m.T("menu.cancel"))
			saved, cancelled = saved || picked == 0, picked == 1
		})
		m.Hints(m.Hint(input.Up, "menu.move"), m.Hint(input.Accept, "menu.ok"), m.Hint(input.Back, "menu.cancel"))
		if saved {
			*relay = settings.Relay{Address: relayAddress(address.Text), Key: strings.TrimSpace(key.Text)}
		} else if !cancelled && !m.Back() {
			return true
		}
		done(saved)
		return false
	})
}

// relayAddress takes the address out of a link to the relay, such as an old invite.
func relayAddress(typed string) string {
	typed = strings.TrimSpace(typed)
	if link, err := url.Parse(typed); err == nil && link.Scheme == "https" && link.Host != "" {
		return net.JoinHostPort(link.Hostname(), cmp.Or(link.Port(), "443"))
	}
	return typed
}
