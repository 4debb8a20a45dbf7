package setup

import (
	"image"
	"path/filepath"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game/script"
)

// mostWarnings is how many a dialog has room for.
const mostWarnings = 8

// WarningText returns a warning in the player's language, with its file's name and not the whole path.
func WarningText(texts *lang.Catalog, w script.Warning) string {
	switch why := texts.Explain(w.Cause); {
	case w.File == "":
		return why
	case w.Line == 0:
		return texts.T("setup.in_file", "File", filepath.Base(w.File), "Cause", why)
	default:
		return texts.T("setup.in_line", "File", filepath.Base(w.File), "Line", w.Line, "Cause", why)
	}
}

// showWarnings lays a button over the foot of r, which opens the warnings.
// Where r is wide enough, the first can be read above the button.
func showWarnings(u *ui.UI, r image.Rectangle, warnings []script.Warning) {
	const buttonHeight, readable = 26, 300 // px
	if len(warnings) == 0 {
		return
	}
	disabled := u.Disabled // A guest may read them too.
	u.Disabled = false
	defer func() { u.Disabled = disabled }()

	title, button := u.T("setup.warnings", "Count", len(warnings)), ui.CutBottom(&r, buttonHeight)
	if r.Dx() >= readable {
		text := WarningText(u.Catalog, warnings[0])
		r.Max.Y += ui.Gap
		r.Min.Y = r.Max.Y - len(gfx.Wrap(nil, text, r.Dx()-2*ui.Gap, 1))*ui.LinePitch(1) - 2*ui.Gap
		u.Fill(r, sprite.Ink.Alpha(0xe0))
		u.Paragraph(r.Inset(ui.Gap), text, ui.Small(sprite.Orange))
	}
	res := u.Control(button, title)
	u.Face(button, res)
	u.Icon(ui.CutLeft(&button, 28), "ui.warn", sprite.Orange)
	u.Label(button, title, ui.Small(sprite.Orange))
	if res.Activated() {
		u.Sound(ui.Clicked)
		ListWarnings(u, warnings)
	}
}

// ListWarnings opens a dialog with their text.
func ListWarnings(u *ui.UI, warnings []script.Warning) {
	const width = 860
	var lines []string
	for _, w := range warnings[:min(len(warnings), mostWarnings)] {
		lines = append(lines, WarningText(u.Catalog, w))
	}
	if more := len(warnings) - len(lines); more > 0 {
		lines = append(lines, u.T("setup.more_warnings", "Count", more))
	}
	text := strings.Join(lines, "\n")
	height := len(gfx.Wrap(nil, text, width-2*ui.Pad, 1)) * ui.LinePitch(1)
	u.Modal(func(m *ui.UI) bool {
		room := m.Panel(ui.Centred(ui.Screen(), width, height+2*ui.RowHeight+3*ui.Gap+2*ui.Pad))
		m.Label(ui.Row(&room), m.T("setup.warnings", "Count", len(warnings)), ui.Heading())
		closed := m.Button(ui.Column(ui.CutBottom(&room, ui.RowHeight), 3, 4), m.T("menu.ok"))
		m.Paragraph(room, text, ui.Small(sprite.White))
		m.Hints(m.Hint(input.Accept, "menu.ok"), m.Hint(input.Back, "menu.back"))
		return !closed && !m.Back()
	})
}
