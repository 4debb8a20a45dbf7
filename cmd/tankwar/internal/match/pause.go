package match

import (
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

const menuWidth = 560

// pausePage is the menu over a battle, which a player opens or anybody's pause brings up.
type pausePage struct {
	*session.Session
	*client.Match

	battle *battlePage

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
		{"pause.view", u.Compact && pg.battle.view.fixed(len(pg.Seats)) == "", func() { // a panel has a hint for it
			pg.battle.view.toggle(&pg.App.Settings.Value.Play, len(pg.Seats))
			pg.close()
		}},
		{"projector.view", pg.battle.mayProject() && !pg.battle.projector, func() { pg.battle.projector = true; pg.close() }},
		{"clip.save", true, func() { pg.battle.saveGIF(); pg.close() }},
		{"options.title", true, func() { pg.App.Push(options.New(pg.App)) }},
		{"briefing.from_checkpoint", pg.Solo && pg.AtCheckpoint(), func() { c.ToLobby(); c.Start() }},
		{"pause.restart", pg.Solo, func() { c.ToLobby(); pg.DropCheckpoint(); c.Start() }},
		{"pause.kick", c.Me().Leader && pg.Others() > 0, func() {
			pg.ChooseToRemove(u, u.T("pause.kick"), func(protocol.Player) bool { return true })
		}},
		{"standby.hand_over", pg.Successor() != "", func() { pg.AskToHandOver(u) }},
		{"pause.end_match", !pg.Solo && c.Me().Leader, func() {
			u.Ask(u.T("pause.end_match"), u.T("pause.end_ask"), ui.Choice{Label: u.T("menu.ok"), Do: c.ToLobby}, ui.Choice{Label: u.T("menu.cancel")})
		}},
		{"lesson.skip", pg.Lesson, pg.App.Pop},
		{"match.leave", !pg.Lesson, func() { pg.Leave(u) }},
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
	u.Fill(u.Screen, sprite.Ink.Alpha(0x90))
	if !pg.Solo && !u.Compact {
		pg.Chat.ShowPassing(u, gfx.Rect(u.Safe.Min.X+ui.Gap, u.Room().Max.Y-ui.Gap-passingRows*ui.LinePitch(1), (u.Safe.Dx()-menuWidth)/2-2*ui.Gap, passingRows*ui.LinePitch(1)), pg.Client)
	}
	dead := !pg.opened && pg.grace.holds(u, &pg.App.Settings.Value.Bindings, len(pg.Seats))
	var pressed func()
	u.Sheet(menuWidth, func(room *image.Rectangle) {
		u.Label(ui.CutTop(room, 36), title, gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true, Align: gfx.Centre})
		u.Text(room, note, ui.Aligned(ui.Body(sprite.Steel), gfx.Centre))
		u.Disabled = dead
		least := room.Dx() // one column, unless that would have to scroll
		if !u.Narrow && u.Rows(len(items)+len(pg.Seats)+3) > u.Room().Dy() {
			least = room.Dx()/2 - ui.Gap
		}
		for i, cell := range ui.Grid(room, len(items), least, u.RowHeight) {
			if u.Button(cell, u.T(items[i].key)) {
				pressed = items[i].do
			}
		}
		if u.Disabled = false; !u.ByTouch() {
			showControls(u, room, &pg.App.Settings.Value.Bindings, pg.Match)
		}
	})
	if u.ByTouch() {
		u.Hints(u.Hint(input.Accept, "menu.select"))
	} else {
		u.Hints(u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "pause.resume"))
	}
	switch bindings := &pg.App.Settings.Value.Bindings; {
	case pressed != nil:
		pressed()
	case dead:
	case u.Back() || u.In.Gave(bindings, input.Pause):
		pg.close()
	case !pg.Solo && u.In.Gave(bindings, input.Chat):
		chat = true
	}
	return chat
}
