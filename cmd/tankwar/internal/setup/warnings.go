package setup

import (
	"image"
	"path/filepath"
	"strings"

	"tankwar/assets/sprite"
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

	height := buttonHeight
	if u.Compact {
		height = u.RowHeight
	}
	title, button, style := u.T("setup.warnings", "Count", len(warnings)), ui.CutBottom(&r, height), u.Small(sprite.Orange)
	if r.Dx() >= readable && !u.Compact {
		text := WarningText(u.Catalog, warnings[0])
		strip := ui.CutBottom(&r, u.TextHeight(text, r.Dx()-2*ui.Gap, style))
		strip.Min.X, strip.Max.X = strip.Min.X+ui.Gap, strip.Max.X-ui.Gap
		u.Paragraph(strip, text, style)
	}
	res := u.Control(button, title)
	u.Face(button, res)
	u.Icon(ui.CutLeft(&button, 28), "ui.warn", sprite.Orange)
	u.Label(button, title, style)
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
		m.Dialog(width, title, func(room *image.Rectangle) {
			m.Text(room, strings.Join(lines, "\n"), m.Small(sprite.White))
			label := m.T("menu.ok")
			if more := len(rest) - len(lines); more > 0 {
				label = m.T("setup.more_warnings", "Count", more)
			}
			if m.Buttons(room, label) == 0 {
				rest = rest[len(lines):]
			}
		})
		m.Hints(m.Hint(input.Accept, "menu.select"), m.Hint(input.Back, "menu.back"))
		return len(rest) > 0 && !m.Back()
	})
}
