package editor

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
)

func keyName(key rune) string { return strings.ToUpper(string(key)) }

// tip explains the control just laid out, and names its key unless the player has none.
func tip(u *ui.UI, text, key string) {
	if key != "" && !u.ByTouch() {
		text += " (" + key + ")"
	}
	u.Tip(text)
}

// showHints shows the keys that matter most where the focus is.
func showHints(u *ui.UI, c *canvas) {
	hint := func(keyboard, gamepad, text string) ui.Hint {
		if u.In.Device == input.Gamepad {
			keyboard = gamepad
		}
		return ui.Hint{Key: keyboard, Text: u.T(text)}
	}
	back := u.Hint(input.Back, "menu.back")
	if !c.focused {
		u.Hints(u.Hint(input.Accept, "menu.select"), hint("Tab", "Select", "editor.map"), back)
		return
	}
	draw, erase := u.T("menu.space"), "Del"
	if c.byMouse {
		draw, erase = u.T("editor.mouse.left"), u.T("editor.mouse.right")
	}
	if c.asking != nil {
		u.Hints(hint(draw, "A", "editor.edit.place"), u.Hint(input.Back, "menu.cancel"))
		return
	}
	if s := c.selection; s.inUse() && !u.ByTouch() {
		hints := []ui.Hint{hint(draw, "A", "editor.edit.place"), u.Hint(input.Back, "menu.done")}
		if !s.pasting {
			hints = []ui.Hint{hint(draw, "A", "editor.edit.span")}
			for _, e := range edits {
				hints = append(hints, hint(input.WithControl(keyName(e.key)), e.button.String(), "editor.edit."+e.name))
			}
			hints = append(hints, hint("Del", "", "editor.do.erase"), hint("", "LT RT", "editor.do.tool"), back)
		}
		u.Hints(append(hints, hint(input.WithControl("Z"), "Y", "editor.undo"))...)
		return
	}
	u.Hints(hint(draw, "A", "editor.do.draw"), hint(erase, "X", "editor.do.erase"), hint("1-9", "LB RB", "editor.do.cell"),
		hint("", "LT RT", "editor.do.tool"), hint(input.WithControl("Z"), "Y", "editor.undo"), hint("Tab", "Select", "editor.do.controls"),
		hint("F5", "Start", "editor.play"), hint("F1", "", "editor.keys"), back)
}

// showKeys opens a table of every key.
func showKeys(u *ui.UI, commands []command) {
	t := u.T
	rows := [][4]string{
		{"", t("editor.device.keyboard"), t("editor.device.mouse"), t("editor.device.gamepad")},
		{t("editor.do.move"), t("editor.do.arrows"), t("editor.mouse.move"), t("editor.do.stick")},
		{t("editor.do.draw"), t("menu.space") + ", Enter", t("editor.mouse.left"), "A"},
		{t("editor.do.erase"), "Del", t("editor.mouse.right"), "X"},
		{t("editor.do.cancel"), "Esc", "", "B"},
		{t("editor.tool.picker"), "I", input.WithControl(t("editor.mouse.left")), ""},
		{t("editor.do.tool"), "P L R B F I E V", "", "LT, RT"},
		{t("editor.edit.all"), input.WithControl("C, X, V"), "", "LB, X, RB"},
		{t("editor.do.cell"), "1-9, X, PgUp, PgDn", "", "LB, RB"},
		{t("editor.do.start"), "Shift+1-8", "", ""},
		{t("editor.symmetry.title"), "M", "", ""},
		{t("editor.do.zoom"), "+, -, Home", t("editor.mouse.wheel"), "RS, LS"},
		{t("editor.do.pan"), "", t("editor.mouse.pan"), ""},
		{t("editor.grid"), "G", "", ""},
		{t("editor.undo"), input.WithControl("Z"), "", "Y"},
		{t("editor.redo"), input.WithControl("Y"), "", ""},
		{t("editor.do.controls"), "Tab", "", "Select"},
		{t("editor.rename"), "F2", "", ""},
		{t("editor.play"), "F5", "", "Start"},
	}
	for _, c := range commands {
		rows = append(rows, [4]string{t(c.text), c.shortcut()})
	}
	u.Modal(func(m *ui.UI) bool {
		m.Dialog(860, t("editor.keys"), func(room *image.Rectangle) {
			for i, row := range rows {
				keyRow(m, room, row[:], i)
			}
		})
		m.Hints(m.Hint(input.Back, "menu.back"))
		return !m.Back() && !m.In.Take(input.Accept) && (m.Compact || !m.In.MouseReleased(ebiten.MouseButtonLeft))
	})
}

// keyRow takes row i of the table off the top of room, as high as its longest text needs.
func keyRow(m *ui.UI, room *image.Rectangle, texts []string, i int) {
	height := 0
	for _, text := range texts {
		height = max(height, m.TextHeight(text, ui.Column(*room, 0, len(texts)).Dx(), m.Small(sprite.Silver)))
	}
	row := gfx.Rect(room.Min.X, room.Min.Y, room.Dx(), height+1)
	if room.Min.Y = row.Max.Y; i%2 == 1 {
		m.Fill(row, sprite.Slate.Alpha(0x80))
	}
	for j, text := range texts {
		color := sprite.Silver
		if i == 0 || j == 0 {
			color = sprite.White
		}
		m.Paragraph(ui.Column(row, j, len(texts)), text, m.Small(color))
	}
}
