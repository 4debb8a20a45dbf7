package match

import (
	"image"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// grace keeps buttons that come up unasked dead until nobody has fired for a
// while, since the fire key also selects. It counts those ticks.
type grace int

func (s *screen) stillDead(u *ui.UI, g *grace) bool {
	const quietTicks = 50
	if *g >= quietTicks {
		return false
	}
	*g++
	for player := range min(len(s.battle.Seats), input.MaxPlayers) {
		if u.In.Drive(&s.app.Settings.Value.Bindings, player, len(s.battle.Seats))&game.KeyFire != 0 {
			*g = 0
		}
	}
	return true
}

func (s *screen) openMenu(b *battle, pause bool) {
	b.menu = true
	if pause && (!b.paused || b.resuming) {
		b.askedPause = true
		s.client.Pause()
	}
}

func (s *screen) closeMenu(b *battle) {
	if len(b.Seats) > 0 && (b.paused || b.askedPause && s.Solo) {
		b.resuming = b.paused
		s.client.Resume()
	}
	b.menu, b.askedPause = false, false
}

// menuItem is a button of the battle's menu.
type menuItem struct {
	key  string
	when bool
	do   func()
}

func (s *screen) menuItems(u *ui.UI, b *battle) (items []menuItem) {
	c, seated := s.client, len(b.Seats) > 0
	for _, item := range []menuItem{
		{"pause.resume", seated || !b.paused, func() { s.closeMenu(b) }},
		{"pause.everyone", seated && !b.paused && !s.Solo, func() { s.openMenu(b, true) }},
		{"lobby.take_seat", c.Me().Watching && !c.Me().Waiting, func() { c.SetWatching(false); b.menu = false }},
		{"pause.chat", !s.Solo, func() { b.chatting = true }},
		{"options.title", true, func() { s.app.Push(options.New(s.app)) }},
		{"pause.restart", s.Solo, func() { c.ToLobby(); c.Start() }},
		{"pause.kick", c.Me().Leader && s.others() > 0, func() {
			s.chooseToRemove(u, u.T("pause.kick"), func(protocol.Player) bool { return true })
		}},
		{"pause.end_match", !s.Solo && c.Me().Leader, func() {
			u.Ask(u.T("pause.end_match"), u.T("pause.end_ask"), ui.Choice{Label: u.T("menu.ok"), Do: c.ToLobby}, ui.Choice{Label: u.T("menu.cancel")})
		}},
		{"match.leave", true, func() { s.leave(u) }},
	} {
		if item.when {
			items = append(items, item)
		}
	}
	return items
}

func (s *screen) showMenu(u *ui.UI, b *battle) {
	u.Page("pause")
	title, note := u.T("pause.menu"), u.T("pause.goes_on")
	if b.paused || s.Solo {
		title, note = u.T("pause.paused"), setup.Title(u.Catalog, b.Map.Name)
	}
	if b.paused && !s.Solo {
		note = u.T("pause.by", "Name", b.Pause.By)
		if !b.Pause.Until.IsZero() {
			note += "  " + setup.Clock(secondsUntil(b.Pause.Until))
		}
	}
	items := s.menuItems(u, b)
	height, controls := 76+len(items)*(lobbyRow+ui.Gap)+2*ui.Pad-ui.Gap, controlsHeight(len(b.Seats))
	column := ui.Centred(hud.Field.Sub(image.Pt(0, ui.HintsHeight/2)), 360, height+ui.Gap+controls)
	u.Fill(ui.Screen(), sprite.Ink.Alpha(0x90))
	room := u.Panel(ui.CutTop(&column, height))
	u.Label(ui.CutTop(&room, 36), title, gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true, Align: gfx.Centre})
	u.Label(ui.CutTop(&room, 24), note, ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	u.Disabled = !b.menu && s.stillDead(u, &b.pauseGrace)
	var pressed func()
	for _, item := range items {
		if u.Button(ui.CutTop(&room, lobbyRow), u.T(item.key)) {
			pressed = item.do
		}
	}
	s.showControls(u, column.Min.Y, b)
	if !s.Solo {
		s.chat.showPassing(u, chatPlace().Sub(image.Pt(0, ui.HintsHeight)), s.client)
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "pause.resume"))
	switch bindings := &s.app.Settings.Value.Bindings; {
	case pressed != nil:
		pressed()
	case u.Disabled:
	case u.Back() || u.In.Gave(bindings, input.Pause):
		s.closeMenu(b)
	case !s.Solo && u.In.Gave(bindings, input.Chat):
		b.chatting = true
	}
}

func secondsUntil(t time.Time) int { return max(0, int((time.Until(t)+time.Second-1)/time.Second)) }
