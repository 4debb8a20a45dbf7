// Package options holds the screens that change the settings.
package options

import (
	"cmp"
	"image"
	"io/fs"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/app"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/settings"
	"tankwar/cmd/tankwar/internal/store"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/cmd/tankwar/internal/webpage"
	"tankwar/net/protocol"
)

var windowSizes = []settings.Size{
	{Width: 960, Height: 600}, {Width: 1280, Height: 800}, {Width: 1440, Height: 900},
	{Width: 1680, Height: 1050}, {Width: 1920, Height: 1200}, {Width: 2880, Height: 1800},
}

type screen struct {
	app       *app.App
	name      NameRow
	languages []string // tags
	names     map[string]string
	tileSets  []string
	inBrowser bool // where there are no paths, no folders and no window to size
}

// New returns the settings screen. A change takes effect at once.
func New(a *app.App) app.Screen {
	s := &screen{app: a, languages: []string{lang.Auto}, names: map[string]string{}, tileSets: []string{""}, inBrowser: webpage.InBrowser}
	for _, l := range a.Lang.Languages() {
		s.languages, s.names[l.Tag] = append(s.languages, l.Tag), l.Name
	}
	app.Go(a, func() ([]fs.DirEntry, error) { return store.Files.ReadDir(a.Folders.TileSets()) }, func(folders []fs.DirEntry, _ error) {
		for _, f := range folders { // none if there is no such folder
			if !f.Type().IsRegular() {
				s.tileSets = append(s.tileSets, f.Name())
			}
		}
	})
	return s
}

// NameRow is the field for the player's name. The zero value is ready for use.
type NameRow struct {
	field ui.Field
	seen  string // the name as of the last Show
}

// Show lays the row out, and keeps it and the settings in step. Either may have changed
// since the last tick: the settings on another screen, and the field by a gamepad's keyboard.
func (n *NameRow) Show(a *app.App, u *ui.UI, r image.Rectangle) {
	f, name := &n.field, cmp.Or(a.Alias, a.Settings.Value.Name)
	if name != n.seen {
		f.Text = name
	}
	f.Limit, f.Placeholder = protocol.MaxNameLength, a.Name()
	u.Field(r, u.T("options.name"), f)
	if n.seen = f.Text; f.Text != name {
		a.Settings.Value.Name, a.Alias = f.Text, ""
	}
}

// Empty reports whether the row shows no name.
func (n *NameRow) Empty() bool { return n.field.Text == "" }

func (s *screen) Update(u *ui.UI) {
	u.Page("settings")
	room := u.Header(u.T("options.title"))
	if problem := s.app.Settings.Problem(); problem != "" {
		u.Group(&room, func(room *image.Rectangle) { u.Text(room, problem, u.Small(sprite.Orange)) })
	}
	u.Form(room, 400, func(room *image.Rectangle) { s.player(u, room) }, func(room *image.Rectangle) { s.display(u, room) })
	u.Hints()
	if u.Back() {
		s.app.Pop()
	}
}

func (s *screen) player(u *ui.UI, room *image.Rectangle) {
	a, v := s.app, &s.app.Settings.Value
	u.Label(ui.CutTop(room, 24), u.T("options.player"), ui.Heading())
	s.name.Show(a, u, u.Row(room))
	u.Prefer()
	if ui.Choose(u, u.Row(room), u.T("options.language"), &v.Language, s.languages, func(tag string) string {
		if tag == lang.Auto {
			return u.T("options.auto")
		}
		return cmp.Or(s.names[tag], tag)
	}) {
		a.Lang.Use(v.Language)
	}
	u.Slider(u.Row(room), u.T("options.effects"), &v.Sound.Effects, 0, 100, 5)
	u.Slider(u.Row(room), u.T("options.music"), &v.Sound.Music, 0, 100, 5)
	a.ApplyVolumes()
	u.Slider(u.Row(room), u.T("options.margin"), &v.Play.CameraMargin, settings.MinMargin, settings.MaxMargin, 1)
	u.Tip(u.T("options.margin_tip"))
	u.Toggle(u.Row(room), u.T("options.prediction"), &v.Play.Prediction)
	u.Tip(u.T("options.prediction_tip"))
	if !s.inBrowser { // a page cannot host
		u.Toggle(u.Row(room), u.T("standby.option"), &v.Play.Standby)
		u.Tip(u.T("standby.option_tip"))
	}
	if u.Button(u.Row(room), u.T("options.controls")) {
		a.Push(&controls{app: a})
	}
	if !s.inBrowser {
		relayRow(a, u, u.Row(room))
	}
	where := u.T("options.files", "File", a.Settings.Path, "Folder", a.Folders.Data)
	if s.inBrowser {
		where = u.T("options.in_browser")
	}
	u.Text(room, where, u.Small(sprite.Steel))
}

func (s *screen) display(u *ui.UI, room *image.Rectangle) {
	v := &s.app.Settings.Value
	u.Label(ui.CutTop(room, 24), u.T("options.display"), ui.Heading())
	if !s.inBrowser {
		s.desktop(u, room)
	} else if webpage.CanFullScreen() {
		u.Toggle(u.Row(room), u.T("options.full_screen"), &v.Display.FullScreen)
	}
	u.Toggle(u.Row(room), u.T("options.shake"), &v.Display.Shake)
	u.Toggle(u.Row(room), u.T("options.less_flashing"), &v.Display.LessFlashing)
	u.Toggle(u.Row(room), u.T("options.name_tags"), &v.Play.NameTags)
	chooseView(u, u.Row(room), u.T("view.alone"), u.T("view.follow"), &v.Play.WholeMapAlone)
	u.Tip(u.T("view.alone_tip"))
	chooseView(u, u.Row(room), u.T("options.shared"), u.T("options.split"), &v.Play.WholeMap)
	u.Tip(u.T("options.shared_tip"))
}

// desktop shows the rows that need a window and folders.
func (s *screen) desktop(u *ui.UI, room *image.Rectangle) {
	display := &s.app.Settings.Value.Display
	u.Toggle(u.Row(room), u.T("options.full_screen"), &display.FullScreen)
	u.Tip(u.T("options.full_screen_tip"))
	ui.Choose(u, u.Row(room), u.T("options.window"), &display.Window, windowSizes, settings.Size.String)
	if ui.Choose(u, u.Row(room), u.T("options.tile_set"), &display.TileSet, s.tileSets, func(name string) string {
		return cmp.Or(name, u.T("options.built_in"))
	}) {
		s.app.LoadTiles()
	}
	u.Tip(u.T("options.tile_set_tip"))
}

// chooseView offers the whole map, and the view that is called otherwise.
func chooseView(u *ui.UI, r image.Rectangle, label, otherwise string, wholeMap *bool) {
	ui.Choose(u, r, label, wholeMap, []bool{false, true}, func(whole bool) string {
		if whole {
			return u.T("options.whole_map")
		}
		return otherwise
	})
}
