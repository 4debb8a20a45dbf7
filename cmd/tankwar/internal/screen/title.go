// Package screen holds the game's menus, from the title to the moment
// that a client is dialled. From there on, package match takes over.
package screen

import (
	"image"
	"io/fs"

	"tankwar/assets/sprite"
	"tankwar/cmd/internal/cli"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/backdrop"
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/editor"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/options"
	"tankwar/cmd/tankwar/internal/replays"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/sound"
	"tankwar/cmd/tankwar/internal/transfer"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/webpage"
	"tankwar/game"
	"tankwar/net/discovery"
)

// Menus opens the screens, and holds what they share.
type Menus struct {
	App *app.App
	// Discovery is where games are announced and sought; nil for nowhere.
	Discovery *discovery.Network
	// Site is the host that served the page, in a browser; nil anywhere else, and on a static site.
	Site *Site
	// Players is how many people are at this machine.
	Players int
}

type title struct {
	*Menus

	version string
}

// Title opens the title screen, with a match of bots behind it.
func (m *Menus) Title() {
	m.App.Backdrop = backdrop.New(m.App)
	m.App.Push(&title{m, cli.Version()})
}

// Edit opens the map editor on a file, or with "" on a new map.
func (m *Menus) Edit(file string) {
	m.App.Push(editor.Open(m.App, file, m.try))
}

// try plays a match from the editor.
func (m *Menus) try(match game.Setup) error {
	return m.Solo(Solo{Setup: match, Players: 1, Bots: UsualBots(match.Mode, 1), Practice: true})
}

func (s *title) Drop(_ *ui.UI, files fs.FS, _ string) {
	if transfer.IsFolder(files) {
		campaign.Receive(s.App, files, s.openCampaign)
		return
	}
	transfer.Receive(s.App, files, func(arrived transfer.Arrived) {
		if len(arrived.Replays) > 0 {
			replays.Open(s.App, arrived.Replays[0])
			return
		}
		setup.LoadArrived(s.App, arrived, func(c setup.Choice) {
			next := newSolo(s.Menus)
			s.App.Push(next)
			next.open(c)
		})
	})
}

func (s *title) Update(u *ui.UI) {
	u.Page("title")
	s.App.Sound.Music(sound.Title)
	room, entries := u.Room().Inset(ui.Gap), s.entries(u)
	u.Label(ui.CutBottom(&room, ui.LinePitch(u.MinScale)), s.version, gfx.Style{Color: sprite.Silver, Align: gfx.Right, Edge: gfx.Shadow})
	const logoHeight = 170
	height := u.Rows(len(entries)+2) + 3*ui.Pad
	if canQuit {
		height += u.RowHeight + ui.Gap
	}
	if spare := room.Dy() - height - logoHeight; spare >= -ui.Pad*2 || u.Narrow {
		room = ui.Centred(room, room.Dx(), room.Dy()-max(0, spare-3*ui.Pad))
		showLogo(u, ui.CutTop(&room, max(logoHeight/2, room.Dy()-height-2*ui.Gap)))
	} else {
		room = ui.Centred(room, min(room.Dx(), 1080), room.Dy())
		showLogo(u, ui.CutLeft(&room, room.Dx()/2))
	}
	u.Card(room, 400+(u.RowHeight-ui.RowHeight)*3, func(room *image.Rectangle) { s.menu(u, room, entries) })
	hints := []ui.Hint{u.Hint(input.Up, "menu.move"), u.Hint(input.Accept, "menu.select")}
	if !webpage.InBrowser {
		hints = append(hints, ui.Hint{Key: "F11", Text: u.T("options.full_screen")})
	}
	u.Hints(hints...)
}

// showLogo draws the game's name as large as suits r.
func showLogo(u *ui.UI, r image.Rectangle) {
	u.Paint(func(c *gfx.Canvas) {
		logo := c.Sheet().Frame("logo", 0)
		scale := max(1, min(4, r.Dx()/logo.Dx(), r.Dy()/logo.Dy()))
		place := ui.Centred(r, scale*logo.Dx(), scale*logo.Dy())
		c.Stretch(logo, place.Add(image.Pt(2*scale, 2*scale)), sprite.Ink.Alpha(0x80))
		c.Stretch(logo, place, gfx.Plain)
	})
}

// entry is one of the title's ways to play.
type entry struct {
	label, tip string
	open       func()
}

// entries returns the ways to play in rows, the likeliest first.
func (s *title) entries(u *ui.UI) (rows [][]entry) {
	if s.Site != nil {
		rows = append(rows, []entry{{u.T("guest.join"), s.Site.Address, func() { s.App.Push(newGuest(s.Menus)) }}})
	}
	rows = append(rows, []entry{{u.T("title.play"), u.T("title.play_tip"), func() { s.App.Push(newSolo(s.Menus)) }}}, s.campaignEntries(u))
	for _, e := range s.lanEntries(u) {
		rows = append(rows, []entry{e})
	}
	return rows
}

// campaignEntries returns the campaign and, beside it, the lesson for a new player or else the daily challenge.
func (s *title) campaignEntries(u *ui.UI) []entry {
	saved, open := &s.App.Progress.Value, func() { s.openCampaign(campaign.BuiltIn()) }
	first := entry{u.T("mode.campaign"), u.T("worldmap.tip"), open}
	if run := saved.Campaign.In(saved.Campaign.Slot); run != nil && run.Stage <= len(campaign.BuiltIn().Stages) {
		first.label = u.T("title.continue", "Stage", run.Stage)
	}
	if saved.IsNew() {
		return []entry{first, {u.T("lesson.offer"), u.T("lesson.tip"), func() { s.lesson(open) }}}
	}
	return []entry{first, {u.T("daily.short"), u.T("daily.tip"), s.Daily}}
}

func (s *title) menu(u *ui.UI, room *image.Rectangle, entries [][]entry) {
	main := entries[0][0]
	if u.Primary(ui.CutTop(room, max(48, u.RowHeight)), main.label) {
		main.open()
	}
	u.Tip(main.tip)
	for _, sharing := range entries[1:] {
		row := u.Row(room)
		for i, e := range sharing {
			place := row
			if i < len(sharing)-1 { // half of the row, or more if its label needs that
				place = ui.CutLeft(&row, max(ui.Column(row, 0, 2).Dx(), gfx.Width(e.label, 2)+ui.Pad))
			}
			if u.Button(place, e.label) {
				e.open()
			}
			u.Tip(e.tip)
		}
	}
	room.Min.Y += ui.Gap
	row := u.Row(room)
	if u.Button(ui.Column(row, 0, 2), u.T("title.editor")) {
		s.Edit("")
	}
	if u.Button(ui.Column(row, 1, 2), u.T("title.replays")) {
		s.App.Push(replays.NewBrowser(s.App))
	}
	row = u.Row(room)
	if u.Button(ui.Column(row, 0, 2), u.T("scores.title")) {
		s.App.Push(&scores{app: s.App})
	}
	if u.Button(ui.Column(row, 1, 2), u.T("options.title")) {
		s.App.Push(options.New(s.App))
	}
	if !canQuit {
		return
	}
	if u.Back() {
		u.Grab()
	}
	if u.Button(u.Row(room), u.T("title.quit")) {
		s.App.Quit()
	}
}
