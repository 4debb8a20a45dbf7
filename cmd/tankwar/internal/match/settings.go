package match

import (
	"image"
	"slices"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/match/story"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/protocol"
)

// settingsPanel is the lobby's account of the next match, which the leader can change.
type settingsPanel struct {
	*session.Session

	story    *story.Pages
	choose   func(game.Setup) error // as Options.Choose
	chosen   setup.Choice           // the map and script that this player has last given the room
	preview  setup.Preview
	ruledOut *setup.Format // that the leader has stepped to, but cannot choose
}

func (pg *settingsPanel) show(u *ui.UI, room *image.Rectangle) {
	const previewSide = 152
	l := pg.Client.Lobby()
	set, head := l.Settings, *room
	place := ui.CutLeft(&head, previewSide)
	pg.preview.Show(pg.App, u, ui.CutTop(&place, previewSide), pg.subject(set))

	u.Disabled = !pg.Client.Me().Leader
	defer func() { u.Disabled = false }()
	pg.showFormat(u, closeRow(u, &head), l)
	changed := false
	switch {
	case pg.ruledOut != nil:
		closeRow(u, &head) // so that nothing moves
	case set.Party > 0:
		changed = setup.PartyLength(u, closeRow(u, &head), &set.Party)
	case l.Run != nil:
		pg.showStage(u, closeRow(u, &head), l)
	case set.Stage > 0: // on a host too old to keep a run
		changed = setup.Stage(u, closeRow(u, &head), &set.Stage, pg.App.Progress.Value.Campaign.Reached)
	case set.Mode.HasMap() && l.Map != "" && u.Opener(closeRow(u, &head), "", setup.Title(u.Catalog, l.Map)):
		pg.App.Push(setup.NewChooser(pg.App, set.Mode, l.Map, pg.chooseMap))
	}
	if u.Compact { // no room beside the preview
		head.Min = image.Pt(room.Min.X, max(head.Min.Y, place.Min.Y))
	}
	if pg.ruledOut != nil {
		u.Text(&head, whyNot(u, l, *pg.ruledOut), u.Small(sprite.Orange))
	} else {
		showRules(u, &head, pg.Client)
		pg.showAbout(u, &head, l)
	}
	room.Min.Y = max(head.Min.Y, place.Min.Y)

	label := u.T("setup.difficulty")
	if set.Mode.Versus() || set.Party > 0 {
		label = u.T("setup.bot_skill")
	}
	changed = setup.Difficulty(u, closeRow(u, room), label, &set.Difficulty) || changed
	changed = showSeats(u, room, l, &set) || changed
	if set.Mode.Versus() && set.Party == 0 {
		changed = setup.Limits(u, closeRow(u, room), closeRow(u, room), &set) || changed
	}
	if room.Min.Y += ui.Gap / 2; changed {
		pg.configure(set)
	}
}

// showSeats shows how many seats there are and whether bots fill them, and reports whether it changed set.
func showSeats(u *ui.UI, room *image.Rectangle, l *protocol.Lobby, set *protocol.Settings) (changed bool) {
	fewest, _, most := set.Mode.Seats()
	row := closeRow(u, room)
	if set.Party == 0 {
		fill := row
		if u.Compact {
			row = closeRow(u, room)
		} else {
			fill = ui.CutLeft(&row, 256)
		}
		changed = u.Toggle(fill, u.T("lobby.fill"), &set.Fill)
		u.Tip(u.T("lobby.fill_tip"))
	}
	changed = u.Count(row, u.T("lobby.seats"), &set.Seats, max(fewest, people(l)), mostSeats(l, set.Mode)) || changed
	if names := l.Lacking(set.Mode.Needs(most)); names != nil {
		u.Tip(u.T("lobby.seats_limited", "Names", strings.Join(names, ", "), "Seats", mostSeats(l, set.Mode)))
	}
	return changed
}

func (pg *settingsPanel) configure(set protocol.Settings) {
	if set.Mode != pg.Client.Lobby().Settings.Mode {
		pg.chosen = setup.Choice{} // a new mode brings its own map
	}
	pg.Client.Configure(set)
}

// subject returns what the preview shows: the room's map and, if this player chose it, its script.
func (pg *settingsPanel) subject(set protocol.Settings) setup.Subject {
	shown := pg.Client.Preview()
	if mine := pg.chosen.Map; mine == nil || shown != nil && slices.Equal(mine.Cells, shown.Cells) {
		choice := pg.chosen
		choice.Map = shown
		return choice.Subject(set.Mode, set.Stage)
	}
	return setup.Choice{Map: shown}.Subject(set.Mode, set.Stage)
}

func (pg *settingsPanel) chooseMap(choice setup.Choice) {
	if pg.Client.Lobby().Settings.Mode.Versus() {
		choice.Script = nil
	}
	if choice.Script != nil && !pg.Hosting {
		pg.App.Toast(pg.App.Lang.T("lobby.script_not_sent"))
		choice.Script = nil
	}
	if choice.Script == nil {
		pg.chosen = choice
		pg.Client.ChooseMap(choice.Map)
		return
	}
	set := pg.Client.Lobby().Settings
	if err := pg.choose(game.Setup{Mode: set.Mode, Difficulty: set.Difficulty, Map: choice.Map, Script: choice.Script}); err != nil {
		pg.App.Alert(pg.App.Lang.T("setup.bad_map"), pg.App.Lang.Explain(err))
		return
	}
	pg.chosen = choice
}
