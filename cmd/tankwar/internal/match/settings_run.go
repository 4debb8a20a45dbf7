package match

import (
	"cmp"
	"image"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// This file is the lobby's part in a campaign: its stage, which opens the world map, and its briefing.

func (pg *settingsPanel) showStage(u *ui.UI, r image.Rectangle, l *protocol.Lobby) {
	stage := campaign.Stage{Briefing: *cmp.Or(pg.Client.Briefing(), &protocol.Briefing{}), MapName: l.Map}
	if u.Opener(r, "", stage.Title(u.Catalog, l.Run.Playing())) {
		pg.App.Push(campaign.NewScreen(pg.App, campaign.Options{
			Book: pg.story.Book(l.Run), Crew: crewOf(l, pg.Client.Mine()), InRoom: true, OnlyThis: pg.choose == nil, Play: pg.chooseRun,
		}))
	}
	u.Tip(u.T("worldmap.lobby_tip"))
}

// chooseRun closes the world map, and has the room take up what was chosen there.
func (pg *settingsPanel) chooseRun(p campaign.Pick) {
	pg.App.Pop()
	l := pg.Client.Lobby()
	if pg.choose != nil {
		if err := pg.choose(game.Setup{Mode: game.Campaign, Folder: p.Book.Folder, Stage: p.Run.Playing(), Difficulty: p.Crew.Difficulty}); err != nil {
			pg.App.Alert(pg.App.Lang.T("solo.cannot_start"), pg.App.Lang.Explain(err))
			return
		}
	} else if set := l.Settings; set.Difficulty != p.Crew.Difficulty {
		set.Difficulty = p.Crew.Difficulty
		pg.Client.Configure(set)
	}
	pg.story.Continue(p)
}

// showAbout takes off room what the next match is about. In a campaign, a button opens the whole briefing.
func (pg *settingsPanel) showAbout(u *ui.UI, room *image.Rectangle, l *protocol.Lobby) {
	about, briefing := setup.FormatOf(l.Settings).About(u.Catalog), pg.Client.Briefing()
	if l.Run == nil || briefing == nil {
		u.Text(room, about, u.Small(sprite.Silver))
		return
	}
	disabled, label := u.Disabled, u.T("briefing.open")
	if len(l.Run.Offers) > 0 {
		label = u.T("briefing.open_upgrade")
	}
	if u.Disabled = false; u.Button(closeRow(u, room), label) {
		pg.story.Brief()
	}
	u.Disabled = disabled
	u.Text(room, cmp.Or(u.Catalog.Text(briefing.Text), about), u.Small(sprite.Silver))
}
