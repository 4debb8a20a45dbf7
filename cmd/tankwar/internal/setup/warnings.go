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

const warningsPerPage = 8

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

// showWarnings lays out a button that opens the warnings at the foot of r, and returns
// the room that is left. Where r is wide enough, the first can be read above the button.
func showWarnings(u *ui.UI, r image.Rectangle, warnings []script.Warning) image.Rectangle {
	const buttonHeight, readable = 26, 300 // px
	if len(warnings) == 0 {
		return r
	}
	disabled := u.Disabled // A guest may read them too.
	u.Disabled = false
	defer func() { u.Disabled = disabled }()

	title, button := u.T("setup.warnings", "Count", len(warnings)), ui.CutBottom(&r, buttonHeight)
	if r.Dx() >= readable {
		text := WarningText(u.Catalog, warnings[0])
		lines := len(gfx.Wrap(nil, text, r.Dx()-2*ui.Gap, 1))
		strip := ui.CutBottom(&r, lines*ui.LinePitch(1))
		strip.Min.X, strip.Max.X = strip.Min.X+ui.Gap, strip.Max.X-ui.Gap
		u.Paragraph(strip, text, ui.Small(sprite.Orange))
	}
	res := u.Control(button, title)
	u.Face(button, res)
	u.Icon(ui.CutLeft(&button, 28), "ui.warn", sprite.Orange)
	u.Label(button, title, ui.Small(sprite.Orange))
	if res.Activated() {
		u.Sound(ui.Clicked)
		ListWarnings(u, warnings)
	}
	return r
}

// ListWarnings opens a dialog with their text, a page at a time.
func ListWarnings(u *ui.UI, warnings []script.Warning) {
	const width = 860
	title, rest := u.T("setup.warnings", "Count", len(warnings)), warnings
	u.Modal(func(m *ui.UI) bool {
		var lines []string
		for _, w := range rest[:min(len(rest), warningsPerPage)] {
			lines = append(lines, WarningText(m.Catalog, w))
		}
		text := strings.Join(lines, "\n")
		height := len(gfx.Wrap(nil, text, width-2*ui.Pad, 1)) * ui.LinePitch(1)
		room := m.Panel(ui.Centred(ui.Screen(), width, height+2*ui.RowHeight+3*ui.Gap+2*ui.Pad))
		m.Label(ui.Row(&room), title, ui.Heading())
		label := m.T("menu.ok")
		if more := len(rest) - len(lines); more > 0 {
			label = m.T("setup.more_warnings", "Count", more)
		}
		if m.Button(ui.Column(ui.CutBottom(&room, ui.RowHeight), 3, 4), label) {
			rest = rest[len(lines):]
		}
		m.Paragraph(room, text, ui.Small(sprite.White))
		m.Hints(m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back"))
		return len(rest) > 0 && !m.Back()
	})
}
