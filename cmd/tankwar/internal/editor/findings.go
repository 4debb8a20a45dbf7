package editor

import (
	"image"
	"strings"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/maps"
)

const (
	findingHeight = 24 // px
	leastFindings = 2  // rows in view
)

// findingList shows whether the map can be played, and lists its script's findings and then its own.
type findingList struct{ list ui.List }

// show reports whether the player chose a problem of the map, and where that is.
// Choosing one of the script opens its whole text. The list grows to fill the height.
func (l *findingList) show(screen, u *ui.UI, room *image.Rectangle, height int, r *reviewer) (at maps.Point, chosen bool) {
	problems, warnings, broken := r.ofMap.result.problems, r.ofScript.result.ScriptWarnings(), r.ofScript.err
	if problems.Playable() && broken == nil {
		row := line(u, room)
		height -= row.Dy()
		u.Icon(ui.CutLeft(&row, 18), "ui.check", sprite.Green)
		u.Label(row, u.T("editor.playable"), u.Small(sprite.Green))
	}
	var scriptRow string // one row stands for all that is wrong with the script
	scriptColor := sprite.Orange
	switch {
	case broken != nil:
		scriptRow, scriptColor = u.T("editor.script_broken"), sprite.Red
	case len(warnings) > 0:
		scriptRow = u.T("editor.script_warnings", "Count", len(warnings))
	}
	first := min(len(scriptRow), 1) // the row of the map's first problem
	if first+len(problems) == 0 {
		return at, false
	}
	l.list.Name, l.list.RowHeight = u.T("editor.problems"), findingHeight
	rowHeight := findingHeight
	if u.RowHeight > ui.RowHeight {
		rowHeight = u.RowHeight
	}
	chosen = u.List(ui.CutTop(room, max(height, min(first+len(problems), leastFindings)*rowHeight+ui.Gap)), &l.list, first+len(problems), func(i int, row image.Rectangle) {
		text, color := scriptRow, scriptColor
		if i >= first {
			text, color = faultName(u.Catalog, problems[i-first].Fault), severity(problems[i-first].Fault)
		}
		u.Icon(ui.CutLeft(&row, 14), "ui.warn", color)
		u.Label(row, text, u.Small(sprite.Silver))
	})
	if i := l.list.Selected - first; i >= 0 {
		if text := remedy(u.Catalog, problems[i].Fault); u.Compact { // The foot of the screen is too short for it.
			u.Text(room, text, u.Small(sprite.Yellow))
		} else {
			u.Tip(text)
		}
		return problems[i].At, chosen
	}
	u.Tip(u.T("editor.script_tip"))
	if chosen && broken != nil {
		screen.Ask(scriptRow, u.Explain(broken))
	} else if chosen {
		setup.ListWarnings(screen, warnings)
	}
	return at, false
}

func faultName(texts *lang.Catalog, f maps.Fault) string {
	return texts.T("editor.fault." + strings.ReplaceAll(f.String(), "-", "_"))
}

func remedy(texts *lang.Catalog, f maps.Fault) string {
	return texts.T("editor.remedy." + strings.ReplaceAll(f.String(), "-", "_"))
}
