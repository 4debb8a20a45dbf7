package screen

import (
	"image"
	"io/fs"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/render"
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
	if s.choice.Map == nil || !c.Map.Suits(mode.Purpose()) {
		mode = setup.ModeFor(c.Map)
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

func (s *solo) Update(u *ui.UI) {
	u.Page("solo")
	room := u.Header(u.T("title.play"))
	cards := ui.CutTop(&room, 92)
	for i, mode := range game.Modes() {
		s.card(u, ui.Column(cards, i, len(game.Modes())), mode)
	}
	s.form(u, u.Panel(ui.CutLeft(&room, 460)))
	room = u.Panel(room)
	u.Paragraph(ui.CutBottom(&room, 3*ui.LinePitch(2)), setup.ModeAbout(u.Catalog, s.settings.Mode), ui.Body(sprite.Silver))
	s.preview.Show(s.App, u, room, s.choice.Subject(s.settings.Mode, s.settings.Stage))
	u.Hints()
	if u.Back() {
		s.App.Pop()
	}
}

func (s *solo) card(u *ui.UI, r image.Rectangle, mode game.Mode) {
	name, chosen := setup.ModeName(u.Catalog, mode), mode == s.settings.Mode
	res := u.Control(r, name)
	color, ground, tick := u.Face(r, res), sprite.Night, 0
	if chosen {
		color, ground, tick = sprite.Yellow, sprite.Sand, u.Tick()
	}
	r = r.Inset(6)
	picture := ui.CutTop(&r, 52)
	u.Paint(func(c *gfx.Canvas) {
		c.Plate(picture, ground)
		render.DrawEmblem(c, mode, picture, tick)
	})
	u.Fitted(image.Rect(r.Min.X-4, r.Min.Y, r.Max.X+4, r.Max.Y), name, ui.Aligned(ui.Body(color), gfx.Centre))
	if res.Activated() {
		u.Sound(ui.Clicked)
		if !chosen {
			s.setMode(mode)
		}
	}
}

func (s *solo) form(u *ui.UI, room image.Rectangle) {
	set := &s.settings
	foot := ui.CutBottom(&room, 48)
	switch {
	case set.Mode.HasStages():
		setup.Stage(u, ui.Row(&room), u.T("setup.stage"), &set.Stage, s.App.Progress.Value.Campaign.Reached)
	case s.choice.Map != nil && u.Opener(ui.Row(&room), u.T("setup.map"), setup.Title(u.Catalog, s.choice.Map.Name)):
		s.App.Push(setup.NewChooser(s.App, set.Mode, s.choice.Map.Name, func(c setup.Choice) { s.choice = c }))
	}
	skill, bots := u.T("setup.difficulty"), u.T("solo.allies")
	if set.Mode.Versus() {
		skill, bots = u.T("setup.bot_skill"), u.T("solo.bots")
	}
	setup.Difficulty(u, ui.Row(&room), skill, &set.Difficulty)
	if s.playersRow(u, ui.Row(&room)) && set.Mode.Versus() {
		s.bots = max(UsualBots(set.Mode, s.Players), s.Players)
	}
	fewest, _, most := set.Mode.Seats()
	low, high := max(0, fewest-s.Players), most-s.Players
	if set.Mode.HasTeams() && s.together {
		low = 1
	}
	s.bots = min(max(s.bots, low), high)
	u.Count(ui.Row(&room), bots, &s.bots, low, high)
	if set.Mode.Versus() {
		setup.Limits(u, ui.Row(&room), ui.Row(&room), set)
	}
	if set.Mode.HasTeams() && s.Players > 1 {
		u.Toggle(ui.Row(&room), u.T("solo.together"), &s.together)
	}
	if run, ok := s.App.Progress.Value.Campaign.Resumable(); ok && set.Mode.HasStages() {
		if u.Button(ui.CutBottom(&room, ui.RowHeight), u.T("title.continue", "Stage", run.Stage)) {
			s.resume(run)
		}
	}
	showLegend(u, room, set.Mode)
	u.Prefer()
	if u.Primary(foot, u.T("lobby.start")) {
		s.start()
	}
}

func (s *solo) start() {
	set := s.settings
	s.play(Solo{
		Setup: game.Setup{
			Mode: set.Mode, Difficulty: set.Difficulty, Map: s.choice.Map, Script: s.choice.Script,
			ScoreLimit: set.ScoreLimit, TimeLimit: set.TimeLimit, Stage: set.Stage,
		},
		Players: s.Players, Bots: s.bots, Together: s.together,
	})
}
