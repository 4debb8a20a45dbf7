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

const findingHeight = 24 // px

// findingList shows whether the map can be played, and lists its script's findings and then its own.
type findingList struct{ list ui.List }

// show reports whether the player chose a problem of the map, and where that is.
// Choosing one of the script opens its whole text.
func (l *findingList) show(u *ui.UI, room image.Rectangle, r *reviewer) (at maps.Point, chosen bool) {
	problems, warnings, broken := r.ofMap.result.problems, r.ofScript.result, r.ofScript.err
	if problems.Playable() && broken == nil {
		line := ui.CutTop(&room, captionHeight)
		room.Min.Y -= ui.Gap / 2
		u.Icon(ui.CutLeft(&line, 18), "ui.check", sprite.Green)
		u.Label(line, u.T("editor.playable"), ui.Small(sprite.Green))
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
	chosen = u.List(room, &l.list, first+len(problems), func(i int, row image.Rectangle) {
		text, color := scriptRow, scriptColor
		if i >= first {
			text, color = faultName(u.Catalog, problems[i-first].Fault), severity(problems[i-first].Fault)
		}
		u.Icon(ui.CutLeft(&row, 14), "ui.warn", color)
		u.Label(row, text, ui.Small(sprite.Silver))
	})
	if i := l.list.Selected - first; i >= 0 {
		u.Tip(remedy(u.Catalog, problems[i].Fault))
		return problems[i].At, chosen
	}
	u.Tip(u.T("editor.script_tip"))
	if chosen && broken != nil {
		u.Ask(scriptRow, u.Explain(broken))
	} else if chosen {
		setup.ListWarnings(u, warnings)
	}
	return at, false
}

func faultName(texts *lang.Catalog, f maps.Fault) string {
	return texts.T("editor.fault." + strings.ReplaceAll(f.String(), "-", "_"))
}

func remedy(texts *lang.Catalog, f maps.Fault) string {
	return texts.T("editor.remedy." + strings.ReplaceAll(f.String(), "-", "_"))
}
