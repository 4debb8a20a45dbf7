//go:build !js

package screen

import (
	"cmp"
	"errors"
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hosting"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/protocol"
)

// Sizes in px.
const (
	sheetWidth    = 760
	largeCodeSide = 246 // five to a module, for the longest likely link
)

// inviteSheet is the dialog that gets an invite for friends beyond the LAN, and shows it.
type inviteSheet struct {
	app            *app.App
	server         *hosting.Server
	writeClipboard func(string) error

	code linkCode
}

// button is the lobby's. Nothing goes to a relay or a router before it is pressed.
func (s *inviteSheet) button(u *ui.UI, r image.Rectangle) {
	state := s.server.Invitation().State
	if u.Button(r, u.T("invite.button")) {
		if state == hosting.NotInvited || state == hosting.Failed {
			s.ask()
		}
		s.open(u)
	}
	u.Tip(u.T("invite.tip"))
	if lamp, lit := lamps[state]; lit {
		u.Fill(gfx.Rect(r.Min.X+8, r.Min.Y+r.Dy()/2-4, 6, 6), lamp)
	}
}

// lamps show on the button how an invitation stands.
var lamps = map[hosting.InviteState]sprite.Color{hosting.Invited: sprite.Green, hosting.Interrupted: sprite.Orange}

func (s *inviteSheet) ask() { s.server.Invite(s.app.Settings.Value.Relay) }

func (s *inviteSheet) open(u *ui.UI) {
	u.Modal(func(m *ui.UI) bool {
		now, stays := s.server.Invitation(), true
		hasCode := now.State == hosting.Invited || now.State == hosting.Interrupted
		hints := []ui.Hint{m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back")}
		m.Page(map[bool]string{true: "invite", false: "inviting"}[hasCode])
		m.Dialog(sheetWidth, m.T("invite.title"), func(room *image.Rectangle) {
			choices := []ui.Choice{{Label: m.T("invite.use_relay"), Do: func() { s.changeRelay(u) }}}
			if now.Relay != "" {
				choices[0].Label = m.T("invite.change_relay")
			}
			stop := ui.Choice{Label: m.T("menu.cancel"), Do: func() {
				s.server.Uninvite()
				stays = false
			}}
			switch {
			case hasCode:
				s.showCode(m, room, now)
				stop.Label = m.T("invite.stop")
				choices = append(choices, stop, ui.Choice{Label: m.T("menu.ok"), Do: func() { stays = false }})
			case now.State == hosting.Failed:
				m.Text(room, s.explain(now), ui.Body(sprite.Orange))
				choices = append(choices, ui.Choice{Label: m.T("outage.again"), Do: s.ask}, stop)
			default:
				session.ShowTank(m, ui.CutTop(room, 52), 0, m.Tick())
				m.Text(room, asking(m, now), ui.Aligned(ui.Body(sprite.White), gfx.Centre))
				choices = append(choices, stop)
			}
			choose(m, room, choices...)
		})
		if hasCode && !m.ByTouch() {
			hints = append(hints, m.Hint(input.Extra, "invite.copy"))
		}
		if hasCode && (m.In.Take(input.Extra) || m.In.Control() && m.In.Shortcut('c')) {
			s.copy(cmp.Or(link(now), now.Code.String()))
		}
		m.Hints(hints...)
		return stays && !m.Back()
	})
}

func asking(u *ui.UI, now hosting.Invitation) string {
	if now.Relay == "" {
		return u.T("invite.asking_router")
	}
	return u.T("invite.asking_relay", "Relay", now.Relay)
}

// choose shows a button for each choice, and carries out the one that is pressed.
func choose(u *ui.UI, room *image.Rectangle, choices ...ui.Choice) {
	var labels []string
	for _, c := range choices {
		labels = append(labels, c.Label)
	}
	if picked := u.Buttons(room, labels...); picked >= 0 {
		choices[picked].Do()
	}
}

// link returns "" for a direct code, since only a relay serves the page.
func link(now hosting.Invitation) string {
	if now.Code.Direct {
		return ""
	}
	return now.Code.Link()
}

func (s *inviteSheet) showCode(u *ui.UI, room *image.Rectangle, now hosting.Invitation) {
	code, link, text := now.Code.String(), link(now), *room
	copyCode := ui.Choice{Label: u.T("invite.copy_code"), Do: func() { s.copy(code) }}
	if link != "" {
		s.code.set(link)
		place := &text
		if !u.Narrow {
			place = new(ui.CutLeft(&text, largeCodeSide+ui.Gap))
		}
		s.code.show(u, ui.CutTop(place, largeCodeSide))
		room.Min.Y = place.Min.Y
	}
	u.Text(&text, u.T("invite.in_game"), u.Small(sprite.Steel))
	u.Text(&text, breakBefore("@", code, u, text.Dx(), ui.Heading()), ui.Heading())
	if link == "" {
		u.Text(&text, u.T("invite.direct"), u.Small(sprite.Silver))
		choose(u, &text, copyCode)
	} else {
		u.Text(&text, u.T("invite.in_browser"), u.Small(sprite.Steel))
		u.Text(&text, breakBefore("#", link, u, text.Dx(), ui.Body(sprite.Cyan)), ui.Body(sprite.Cyan))
		choose(u, &text, ui.Choice{Label: u.T("invite.copy_link"), Do: func() { s.copy(link) }}, copyCode)
	}
	room.Min.Y = max(room.Min.Y, text.Min.Y)
	if now.State == hosting.Interrupted {
		why := u.T("invite.relay_lost")
		if now.Err != nil {
			why = s.explain(now)
		}
		u.Text(room, why, u.Small(sprite.Orange))
	}
}

// breakBefore puts a line break before a mark in a text that is too wide for one line.
func breakBefore(mark, text string, u *ui.UI, width int, style gfx.Style) string {
	if u.TextWidth(text, style) <= width {
		return text
	}
	return strings.Replace(text, mark, "\n"+mark, 1)
}

func (s *inviteSheet) explain(now hosting.Invitation) string {
	if refusal, ok := errors.AsType[*protocol.Error](now.Err); ok {
		return match.Explain(s.app.Lang, refusal, now.Relay)
	}
	return s.app.Lang.Explain(now.Err)
}

// changeRelay comes back to the sheet, with a new invitation if the player has asked for one.
func (s *inviteSheet) changeRelay(u *ui.UI) {
	before := s.app.Settings.Value.Relay
	options.AskRelay(s.app, u, func(saved bool) {
		if saved && (before != s.app.Settings.Value.Relay || s.server.Invitation().State == hosting.Failed) {
			s.ask()
		}
		s.open(u)
	})
}

func (s *inviteSheet) copy(text string) {
	app.Go(s.app, func() (string, error) { return text, s.writeClipboard(text) }, func(_ string, err error) {
		if err != nil {
			s.app.Toast(s.app.Lang.T("field.no_clipboard", "Cause", s.app.Lang.Explain(err)))
		} else {
			s.app.Toast(s.app.Lang.T("invite.copied"))
		}
	})
}
