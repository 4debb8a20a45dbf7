package campaign

import (
	"cmp"
	"image"
	"io/fs"
	"math/rand/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/worldmap"
	"tankwar/net/protocol"
)

// Options says what a world map offers. Only Book and Play are required.
type Options struct {
	Book *Book
	Play func(Pick)

	Crew     progress.Crew // of a new run
	InRoom   bool          // a lobby has the crew, and Play does not start the match
	OnlyThis bool          // no other campaign can be chosen

	Lesson, Daily func()
}

// screen is the world map.
type screen struct {
	Options

	app      *app.App
	view     *worldmap.View
	slot     int
	crew     progress.Crew
	selected int           // a stage, or worldmap.Camp
	saved    *progress.Run // what the slot held on the last tick
	run      *protocol.Run // the same, or a new one
	shelf    shelf
}

// NewScreen returns the world map, at the slot that was last played.
func NewScreen(a *app.App, o Options) app.Screen {
	s := &screen{Options: o, app: a}
	s.open(o.Book)
	if !o.OnlyThis {
		s.shelf.read(a, o.Book)
	}
	return s
}

func (s *screen) campaign() progress.Campaign { return s.app.Progress.Value.CampaignOf(s.Book.Name) }

func (s *screen) open(b *Book) {
	s.Book = b
	s.chooseSlot(min(max(s.campaign().Slot, 1), progress.Slots))
	if s.lessonDue() {
		s.selected = worldmap.Camp
	}
	s.view = worldmap.NewView(s.app, b.Land, s.selected)
	s.view.HasCamp = s.hasCamp()
}

func (s *screen) hasCamp() bool { return s.Lesson != nil && s.Book.Name == "" }

func (s *screen) lessonDue() bool {
	return s.hasCamp() && s.saved == nil && s.app.Progress.Value.IsNew()
}

// chooseSlot turns to a slot's run, and selects its next stage.
func (s *screen) chooseSlot(slot int) {
	s.slot, s.saved, s.crew = slot, s.campaign().In(slot), s.Crew
	if s.saved != nil {
		s.crew = s.saved.Crew
	}
	s.run = cmp.Or(s.saved, &progress.Run{Stage: 1}).Unpack(s.Book.Name, len(s.Book.Stages))
	s.selectStop(min(s.run.Stage, s.run.Stages))
}

// trail opens to a new run every stage that any has reached.
func (s *screen) trail() worldmap.Trail {
	trail := Trail(s.run, 0)
	if s.saved == nil {
		trail.Open = min(max(s.campaign().Reached, 1), s.run.Stages)
	}
	return trail
}

func (s *screen) selectStop(stop int) {
	first := 1
	if s.hasCamp() {
		first = worldmap.Camp
	}
	if s.selected = min(max(stop, first), s.trail().Open); s.view != nil {
		s.view.DriveTo(s.selected)
	}
}

// keepUp follows the slot through the matches that are played over the map, and other windows' too.
func (s *screen) keepUp() {
	now := s.campaign().In(s.slot)
	if now == s.saved {
		return
	}
	selected, moved := s.selected, now == nil || s.saved == nil || now.Stage != s.saved.Stage
	if s.chooseSlot(s.slot); !moved {
		s.selectStop(selected)
	}
}

// Draw implements app.Painter, so that no match runs unseen behind the map.
func (*screen) Draw(*gfx.Canvas) {}

func (s *screen) Drop(_ *ui.UI, files fs.FS, _ string) {
	if s.OnlyThis {
		s.app.Toast(s.app.Lang.T("app.no_drop"))
		return
	}
	Receive(s.app, files, s.takeUp)
}

// takeUp opens a campaign that has just come in.
func (s *screen) takeUp(b *Book) {
	s.shelf.add(b)
	s.open(b)
}

func (s *screen) Update(u *ui.UI) {
	u.Page("world")
	s.app.Sound.Music(sound.Title)
	s.keepUp()
	room := image.Rect(u.Safe.Min.X, u.TitleBar().Max.Y+2, u.Safe.Max.X, u.Room().Max.Y)
	width := room.Dx() - 2*u.Margin()
	panel := ui.Centred(ui.CutBottom(&room, s.panelHeight(u, width)+2*ui.Gap), width, s.panelHeight(u, width))
	s.view.Show(u, room, s.trail())
	s.showHeader(u)
	s.showPlates(u, &room)
	if stop, clicked := s.view.Pick(u, room, s.trail()); clicked && stop == s.selected {
		s.play(u)
	} else if clicked {
		s.step(u, stop)
	}
	s.showPanel(u, u.Panel(panel))
	u.Hints(u.Hint(input.Left, "setup.stage"), u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select"), u.Hint(input.Back, "menu.back"))
	if u.Back() {
		s.app.Pop()
	}
}

// showHeader shows the title bar, with buttons that are only pictures on a narrow screen.
func (s *screen) showHeader(u *ui.UI) {
	type button struct {
		icon, label string
		do          func()
	}
	buttons := []button{{"ui.folder", u.T("worldmap.slot", "Slot", s.slot), func() { u.Modal(s.showSlots) }}}
	if !s.InRoom {
		buttons = append(buttons, button{"ui.tank", u.T("worldmap.crew"), func() { u.Modal(s.showCrew) }})
	}
	if s.Daily != nil {
		buttons = append(buttons, button{"ui.clock", u.T("daily.title"), s.Daily})
	}
	bar := u.Bar()
	bar = ui.Centred(bar, bar.Dx(), u.RowHeight)
	for _, b := range buttons {
		if u.Narrow && u.IconButton(ui.CutRight(&bar, u.RowHeight), b.icon, b.label, false) ||
			!u.Narrow && u.Button(ui.CutRight(&bar, max(120, gfx.Width(b.label, 2)+2*ui.Pad)), b.label) {
			b.do()
		}
	}
	u.Fitted(bar, gfx.Shorten(s.Book.Title(u.Catalog), bar.Dx(), 2), gfx.Style{Color: sprite.Yellow, Scale: 3, Bold: true})
}

// showPlates takes the world's name and the count of medals off the top of the map.
func (s *screen) showPlates(u *ui.UI, room *image.Rectangle) {
	const height = 36
	strip := ui.CutTop(room, height+ui.Gap)
	strip = image.Rect(strip.Min.X+u.Margin(), strip.Min.Y+ui.Gap, strip.Max.X-u.Margin(), strip.Max.Y)
	room.Min.Y -= ui.Gap
	won, all := s.Book.CountMedals(s.run)
	count, world := u.T("worldmap.medals", "Won", won, "All", all), s.Book.WorldTitle(u.Catalog, s.selected)
	plate := ui.CutRight(&strip, gfx.Width(count, 2)+medalSide+2*ui.Gap)
	u.Well(plate)
	u.Icon(ui.CutLeft(&plate, medalSide), "medal_feat", gfx.Plain)
	u.Label(plate, count, ui.Body(sprite.White))
	world = gfx.Shorten(world, strip.Dx()-2*ui.Gap, 2)
	plate = ui.CutLeft(&strip, gfx.Width(world, 2)+2*ui.Gap)
	u.Well(plate)
	u.Label(plate, world, ui.Aligned(ui.Body(sprite.White), gfx.Centre))
}

// step selects a stop at the player's wish.
func (s *screen) step(u *ui.UI, stop int) {
	before := s.selected
	if s.selectStop(stop); s.selected != before {
		u.Sound(ui.Moved)
	}
}

// play takes up the slot's run at the selected stage: as a replay, unless that is its next.
func (s *screen) play(u *ui.UI) {
	u.Sound(ui.Clicked)
	if s.selected == worldmap.Camp {
		s.Lesson()
		s.selectStop(s.run.Stage)
		return
	}
	run := *s.run
	if run.ID = rand.Uint32(); s.saved == nil {
		run.Stage = s.selected
	} else if s.selected != run.Stage {
		run.Replay = s.selected
	}
	s.Play(Pick{Book: s.Book, Run: &run, Crew: s.crew, Slot: s.slot, Saved: s.saved})
}
