package story

import (
	"cmp"
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/net/client"
	"tankwar/net/protocol"
)

const panelWidth = 860

// briefingPage tells of the next stage, and lets the players choose an upgrade for it.
type briefingPage struct {
	*Pages

	after *client.Match // whose results it follows; nil in the lobby

	// What is on show. It outlasts the lobby's while the match loads.
	run   *protocol.Run
	stage campaign.Stage

	height int // of the panel's contents, as last laid out

	toCards, chose bool // asked for on the last tick: the focus goes to the upgrades, or on from them
}

// follow takes the room's run as it now is, and reports whether the page still has a place.
func (pg *briefingPage) follow() bool {
	c := pg.Client
	switch l := c.Lobby(); {
	case l.Run == nil || c.Briefing() == nil || c.Preview() == nil || pg.after != nil && c.Match() == nil:
		return false
	case pg.Solo && pg.after == nil && !pg.saver.Knows(l.Run): // the room has yet to take it up
	case l.Phase == protocol.InLobby || l.Phase == protocol.AtResults:
		pg.run, pg.stage = l.Run, campaign.Stage{Briefing: *c.Briefing(), MapName: c.Preview().Name}
	}
	return true
}

func (pg *briefingPage) show(u *ui.UI) {
	u.Page("briefing")
	pg.App.Sound.Music(sound.Title)
	stage, from := pg.run.Playing(), pg.run.Playing()
	if pg.after != nil {
		from = pg.after.Rules.Stage
	}
	sky, panel, main := arrange(u, pg.height)
	pg.showMap(u, sky, pg.run, from, stage)
	u.Panel(panel)
	u.Scroll(contents(panel, main), func(room *image.Rectangle) {
		top := room.Min.Y
		pg.showOrders(u, room)
		pg.showUpgrades(u, room)
		pg.height = room.Min.Y - ui.Gap - top
	})
	pg.showBar(u, pg.stage.Title(u.Catalog, stage), main) // after the upgrades, so that the focus starts on those and not on the chat
	pg.showStart(u, main)
	u.Hints(u.Hint(input.Left, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back"))
	if !u.Back() {
		return
	}
	if pg.brief = nil; pg.Solo && pg.after == nil {
		pg.Leave(u)
	}
}

// arrange returns the places of the map, of a panel under it for contents of a height, and of the main button.
func arrange(u *ui.UI, height int) (sky, panel, main image.Rectangle) {
	sky = image.Rect(u.Safe.Min.X, u.TitleBar().Max.Y+2, u.Safe.Max.X, u.Room().Max.Y)
	room, low := sky.Inset(ui.Gap), u.Compact && !u.Narrow
	room = ui.Centred(room, min(room.Dx(), panelWidth*(u.MinScale+1)/2), room.Dy())
	inside := room.Inset(ui.Pad)
	if main = u.MainPlace(&inside); !low {
		height += main.Dy() + ui.Gap
	}
	panel = ui.CutBottom(&room, min(room.Dy(), height+2*ui.Pad))
	sky.Max.Y = panel.Min.Y
	return sky, panel, main
}

// contents returns the room in a panel that the main button leaves.
func contents(panel, main image.Rectangle) image.Rectangle {
	room := panel.Inset(ui.Pad)
	if main.Overlaps(room) {
		room.Max.Y = main.Min.Y - ui.Gap
	}
	return room
}

// showOrders takes off room what the stage is about, and its medals.
func (pg *briefingPage) showOrders(u *ui.UI, room *image.Rectangle) {
	stage := pg.run.Playing()
	u.Text(room, cmp.Or(u.Catalog.Text(pg.stage.Text), u.T("briefing.plain")), ui.Body(sprite.White))
	campaign.Medals{Briefing: &pg.stage.Briefing, Held: pg.run.MedalsOf(stage)}.Show(u, room)
	if pg.run.Replay > 0 {
		u.Text(room, u.T("briefing.replay"), u.Small(sprite.Cyan))
	}
	if pg.run.Checkpoint != stage {
		return
	}
	u.Text(room, u.T("briefing.checkpoint"), u.Small(sprite.Cyan))
	if pg.Client.Me().Leader && u.Buttons(room, u.T("briefing.from_start")) == 0 {
		pg.DropCheckpoint()
	}
}

// showStart shows the main button. A leader whose guests are not ready first says that it is, which
// starts the match as soon as they are, and can then start without them.
func (pg *briefingPage) showStart(u *ui.UI, r image.Rectangle) {
	c, l := pg.Client, pg.Client.Lobby()
	me := c.Me()
	undecided := len(pg.run.Offers) > 0 && pg.myVote() == 0 && !me.Watching
	ready, guests := session.ReadyGuests(l)
	if pg.chose {
		u.Grab()
	} else if !undecided {
		u.Prefer()
	}
	switch pg.toCards, pg.chose = false, false; {
	case undecided && u.Narrow: // where the cards may be out of sight
		pg.toCards = u.Primary(r, u.T("briefing.choose"))
	case me.Watching:
		if u.Primary(r, u.T("lobby.take_seat")) {
			c.SetWatching(false)
		}
	case !me.Leader || l.StartAt > 0:
		pg.ShowReady(u, r)
	case ready == guests || pg.after == nil:
		if u.Primary(r, u.T("lobby.start")) {
			c.Start()
		}
	case !me.Ready:
		pg.ShowReady(u, r)
	case u.Button(r, u.T("briefing.start_anyway")):
		c.Start()
	}
	if m := pg.after; m != nil && !m.Result.Until.IsZero() {
		u.Tip(u.T("results.next_in", "Time", setup.Clock(session.SecondsUntil(m.Result.Until))))
	} else if guests > 0 {
		u.Tip(u.T("results.ready_count", "Ready", ready, "Guests", guests))
	}
}
