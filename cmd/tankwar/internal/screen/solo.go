package screen

import (
	"image"
	"io/fs"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// solo is the screen that sets up a match on this machine alone.
type solo struct {
	*Menus

	settings protocol.Settings
	choice   setup.Choice // no map in a mode that brings its own
	bots     int
	together bool
	preview  setup.Preview
}

func newSolo(m *Menus) *solo {
	s := &solo{Menus: m, together: true}
	s.setMode(game.Classic)
	return s
}

func (s *solo) setMode(mode game.Mode) {
	s.settings = protocol.Settings{Mode: mode, Difficulty: s.settings.Difficulty}
	s.bots = UsualBots(mode, s.Players)
	m, _ := maps.Builtin(mode.DefaultMap())
	s.choice = setup.Choice{Map: m}
}

// open takes a dropped map, changing to the mode that it is laid out for.
func (s *solo) open(c setup.Choice) {
	mode := s.settings.Mode
	if s.choice.Map == nil || s.format().Party || !c.Suits(mode) {
		mode = c.Mode()
	}
	c, err := c.In(mode)
	if err != nil {
		s.App.Alert(s.App.Lang.T("setup.bad_map"), s.App.Lang.Explain(err))
		return
	}
	s.setMode(mode)
	s.choice = c
}

func (s *solo) Drop(_ *ui.UI, files fs.FS, name string) {
	setup.LoadDropped(s.App, files, name, s.open)
}

func (s *solo) format() setup.Format { return setup.FormatOf(s.settings) }

func (s *solo) pick(c setup.Format) {
	if c == s.format() {
		return
	}
	if s.setMode(c.Mode); c.Party {
		s.settings.Party = protocol.UsualParty
	}
}

func (s *solo) Update(u *ui.UI) {
	u.Page("solo")
	if room := u.Header(u.T("title.play")); u.Compact {
		s.showCompact(u, room)
	} else {
		s.showRoomy(u, room)
	}
	u.Hints()
	if u.Back() {
		s.App.Pop()
	}
}

// showRoomy has all the cards in view, above the form and the preview.
func (s *solo) showRoomy(u *ui.UI, room image.Rectangle) {
	showCards(u, &room, u.Small(sprite.White), s.format(), s.pick)
	form, about := u.Panel(ui.Column(room, 0, 2)), u.Panel(ui.Column(room, 1, 2))
	start := u.MainPlace(&form)
	s.form(u, &form)
	if !s.format().Party {
		showLegend(u, form, s.settings.Mode)
	}
	s.showStart(u, start)
	u.Label(ui.CutTop(&about, 24), s.format().Name(u.Catalog), ui.Heading())
	u.Paragraph(ui.CutBottom(&about, 3*ui.LinePitch(2)), s.format().About(u.Catalog), ui.Body(sprite.Silver))
	s.showPreview(u, about)
}

// showCompact keeps the cards behind a row, and scrolls.
func (s *solo) showCompact(u *ui.UI, room image.Rectangle) {
	start := u.MainPlace(&room)
	u.Form(room, 400, func(room *image.Rectangle) {
		if u.Opener(u.Row(room), u.T("rules.mode"), s.format().Name(u.Catalog)) {
			chooseCard(u, s.format(), s.pick)
		}
		s.form(u, room)
	}, func(room *image.Rectangle) {
		u.Text(room, s.format().About(u.Catalog), ui.Body(sprite.Silver))
		s.showPreview(u, ui.CutTop(room, 280))
	})
	s.showStart(u, start)
}

func (s *solo) showPreview(u *ui.UI, r image.Rectangle) {
	if s.format().Party {
		showParty(u, r)
	} else {
		s.preview.Show(s.App, u, r, s.choice.Subject(s.settings.Mode, s.settings.Stage))
	}
}

func (s *solo) showStart(u *ui.UI, r image.Rectangle) {
	u.Prefer()
	if s.settings.Mode.HasStages() {
		if u.Primary(r, u.T("worldmap.title")) {
			s.Campaign(campaign.BuiltIn(), s.match())
		}
	} else if u.Primary(r, u.T("lobby.start")) {
		s.play(s.match())
	}
}

func (s *solo) form(u *ui.UI, room *image.Rectangle) {
	set := &s.settings
	switch {
	case set.Party > 0:
		setup.PartyLength(u, u.Row(room), &set.Party)
	case s.choice.Map != nil && u.Opener(u.Row(room), u.T("setup.map"), setup.Title(u.Catalog, s.choice.Map.Name)):
		s.App.Push(setup.NewChooser(s.App, set.Mode, s.choice.Map.Name, func(c setup.Choice) { s.choice = c }))
	}
	skill, bots := u.T("setup.difficulty"), u.T("solo.allies")
	if set.Mode.Versus() {
		skill, bots = u.T("setup.bot_skill"), u.T("solo.bots")
	}
	setup.Difficulty(u, u.Row(room), skill, &set.Difficulty)
	if s.playersRow(u, u.Row(room)) && set.Mode.Versus() {
		s.bots = max(UsualBots(set.Mode, s.Players), s.Players)
	}
	fewest, _, most := set.Mode.Seats()
	low, high := max(0, fewest-s.Players), most-s.Players
	if set.Mode.HasTeams() && s.together {
		low = 1
	}
	s.bots = min(max(s.bots, low), high)
	u.Count(u.Row(room), bots, &s.bots, low, high)
	if !set.Mode.Strafes() && u.Opener(u.Row(room), u.T("rules.title"), s.rulesInBrief(u)) {
		u.Modal(s.showRules)
	}
}

// armed reports whether the match will have the arsenal.
func (s *solo) armed() bool {
	if s.settings.Arsenal == protocol.Unset {
		return s.settings.Mode.SuitsArsenal()
	}
	return s.settings.Arsenal == protocol.On
}

func (s *solo) rulesInBrief(u *ui.UI) string {
	brief := u.T("rules.plain")
	if s.armed() {
		brief = u.T("rules.armed")
	}
	if m := s.settings.Mutator; m != 0 {
		brief += " · " + setup.MutatorName(u.Catalog, m)
	}
	return brief
}

// showRules is the dialog of what few players change.
func (s *solo) showRules(u *ui.UI) (open bool) {
	set, done := &s.settings, false
	u.Dialog(560, u.T("rules.title"), func(room *image.Rectangle) {
		setup.Arsenal(u, room, set, s.armed())
		setup.Mutator(u, room, set)
		if set.Mode.Versus() && set.Party == 0 {
			setup.Limits(u, u.Row(room), u.Row(room), set)
		}
		if set.Mode.HasTeams() && s.Players > 1 {
			u.Toggle(u.Row(room), u.T("solo.together"), &s.together)
		}
		done = u.Buttons(room, u.T("menu.done")) == 0
	})
	u.Hints()
	return !done && !u.Back()
}

// match returns what the form now describes.
func (s *solo) match() Solo {
	set := s.settings
	return Solo{
		Setup: game.Setup{
			Mode: set.Mode, Difficulty: set.Difficulty, Map: s.choice.Map, Script: s.choice.Script,
			ScoreLimit: set.ScoreLimit, TimeLimit: set.TimeLimit, Mutator: set.Mutator,
		},
		Arsenal: set.Arsenal, Party: set.Party, Players: s.Players, Bots: s.bots, Together: s.together && set.Party == 0,
	}
}
