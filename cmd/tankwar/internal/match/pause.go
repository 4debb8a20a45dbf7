package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

// pausePage is the menu over a battle, which a player opens or anybody's pause brings up.
type pausePage struct {
	*session.Session
	*client.Match

	opened     bool // the player has opened it
	askedPause bool // and asked the host to pause
	resuming   bool // has asked the host to go on
	paused     bool
	grace      grace
}

func (pg *pausePage) due() bool { return pg.opened || pg.paused && !pg.resuming }

// follow notes that the host has paused, or gone on.
func (pg *pausePage) follow() {
	if paused := pg.Pause != nil; paused != pg.paused {
		pg.paused, pg.grace, pg.resuming = paused, 0, false
		pg.App.Sound.Play(sound.Pause)
		if !paused && pg.askedPause {
			pg.opened, pg.askedPause = false, false
		}
	}
}

func (pg *pausePage) open(pause bool) {
	pg.opened = true
	if pause && (!pg.paused || pg.resuming) {
		pg.askedPause = true
		pg.Client.Pause()
	}
}

func (pg *pausePage) close() {
	if len(pg.Seats) > 0 && (pg.paused || pg.askedPause && pg.Solo) {
		pg.resuming = pg.paused
		pg.Client.Resume()
	}
	pg.opened, pg.askedPause = false, false
}

// menuItem is a button of the battle's menu.
type menuItem struct {
	key  string
	when bool
	do   func()
}

func (pg *pausePage) items(u *ui.UI, chat *bool) (items []menuItem) {
	c, seated := pg.Client, len(pg.Seats) > 0
	for _, item := range []menuItem{
		{"pause.resume", seated || !pg.paused, func() { pg.close() }},
		{"pause.everyone", seated && !pg.paused && !pg.Solo, func() { pg.open(true) }},
		{"lobby.take_seat", c.Me().Watching && !c.Me().Waiting, func() { c.SetWatching(false); pg.opened = false }},
		{"pause.chat", !pg.Solo, func() { *chat = true }},
		{"options.title", true, func() { pg.App.Push(options.New(pg.App)) }},
		{"pause.restart", pg.Solo, func() { c.ToLobby(); c.Start() }},
		{"pause.kick", c.Me().Leader && pg.Others() > 0, func() {
			pg.ChooseToRemove(u, u.T("pause.kick"), func(protocol.Player) bool { return true })
		}},
		{"pause.end_match", !pg.Solo && c.Me().Leader, func() {
			u.Ask(u.T("pause.end_match"), u.T("pause.end_ask"), ui.Choice{Label: u.T("menu.ok"), Do: c.ToLobby}, ui.Choice{Label: u.T("menu.cancel")})
		}},
		{"match.leave", true, func() { pg.Leave(u) }},
	} {
		if item.when {
			items = append(items, item)
		}
	}
	return items
}

// show reports whether the player asked to chat.
func (pg *pausePage) show(u *ui.UI) (chat bool) {
	u.Page("pause")
	title, note := u.T("pause.menu"), u.T("pause.goes_on")
	if pg.paused || pg.Solo {
		title, note = u.T("pause.paused"), setup.Title(u.Catalog, pg.Map.Name)
	}
	if pg.paused && !pg.Solo {
		note = u.T("pause.by", "Name", pg.Pause.By)
		if !pg.Pause.Until.IsZero() {
			note += "  " + setup.Clock(session.SecondsUntil(pg.Pause.Until))
		}
	}
	items := pg.items(u, &chat)
	height, controls := 76+len(items)*(lobbyRow+ui.Gap)+2*ui.Pad-ui.Gap, controlsHeight(len(pg.Seats))
	column := ui.Centred(hud.Field.Sub(image.Pt(0, ui.HintsHeight/2)), 360, height+ui.Gap+controls)
	u.Fill(ui.Screen(), sprite.Ink.Alpha(0x90))
	room := u.Panel(ui.CutTop(&column, height))
	u.Label(ui.CutTop(&room, 36), title, gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true, Align: gfx.Centre})
	u.Label(ui.CutTop(&room, 24), note, ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
	u.Disabled = !pg.opened && pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.Seats))
	var pressed func()
	for _, item := range items {
		if u.Button(ui.CutTop(&room, lobbyRow), u.T(item.key)) {
			pressed = item.do
		}
	}
	showControls(u, column.Min.Y, &pg.App.Settings.Value.Bindings, pg.Match)
	if !pg.Solo {
		pg.Chat.ShowPassing(u, chatPlace().Sub(image.Pt(0, ui.HintsHeight)), pg.Client)
	}
	u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "pause.resume"))
	switch bindings := &pg.App.Settings.Value.Bindings; {
	case pressed != nil:
		pressed()
	case u.Disabled:
	case u.Back() || u.In.Gave(bindings, input.Pause):
		pg.close()
	case !pg.Solo && u.In.Gave(bindings, input.Chat):
		chat = true
	}
	return chat
}
