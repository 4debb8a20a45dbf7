package match

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/camera"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// command is something that a player asks for in battle, other than of their tank.
// It is the key of the message that names it.
type command string

const (
	openMenu    command = "battle.menu"
	pinScores   command = "battle.scores"
	switchView  command = "battle.map"
	openChat    command = "battle.chat"
	showNetwork command = "battle.network"
	saveGIF     command = "clip.gif"
)

// showCommands shows the keys at the foot of the panel, or the overlay's buttons. It returns the one that was pressed, or "".
func (pg *battlePage) showCommands(u *ui.UI) command {
	if pg.hud.Layout.Compact() {
		return pg.showButtons(u)
	}
	space, pitch := 6*u.MinScale, 14+10*u.MinScale
	var pressed command
	bindings, room := &pg.App.Settings.Value.Bindings, pg.hud.Layout.Hints.Inset(2).Add(image.Pt(4, 0))
	at := room.Min
	hint := func(c command, key string, when bool) {
		h := ui.Hint{Key: key, Text: u.T(string(c))}
		if key == "" || !when {
			return
		}
		if at.X+u.HintWidth(h) > room.Max.X-space && at.Y == room.Min.Y {
			at = room.Min.Add(image.Pt(0, pitch))
		}
		width, clicked := u.KeyHint(at, h)
		if at.X += width + space; clicked {
			pressed = c
		}
	}
	menuKey := input.Back.Label(input.Keyboard)
	if u.In.Device == input.Gamepad || pg.Lesson { // which Escape skips
		menuKey = bindings.Label(input.Pause, u.In.Device)
	}
	hint(openMenu, menuKey, true)
	hint(pinScores, bindings.Label(input.Scores, u.In.Device), true)
	hint(switchView, bindings.Label(input.WholeMap, u.In.Device), pg.view.fixed(len(pg.Seats)) == "" || pg.mayProject())
	hint(openChat, bindings.Label(input.Chat, u.In.Device), !pg.Solo)
	hint(showNetwork, bindings.Label(input.Network, u.In.Device), !pg.Solo && !pg.projecting())
	hint(saveGIF, bindings.Label(input.GIF, u.In.Device), pg.Solo || pg.projecting())
	return pressed
}

func (pg *battlePage) showButtons(u *ui.UI) (pressed command) {
	room := pg.hud.Layout.Hints
	button := func(c command, icon string, on bool) {
		r := room
		r.Min.X = r.Max.X - r.Dy()
		room.Max.X = r.Min.X - 2
		res, color := u.Target(r, u.T(string(c))), sprite.Silver
		if on || res.Held {
			color = sprite.Yellow
		}
		u.Fill(r, sprite.Ink.Alpha(0xd8))
		u.Sprite(r, icon, u.MinScale+1, color)
		if res.Clicked || pg.touch.secondFingerLanded(r) {
			pressed = c
		}
	}
	button(openMenu, "ui.menu", false)
	button(pinScores, "ui.scores", pg.pinned)
	if !pg.Solo {
		button(openChat, "ui.chat", false)
	} else if pg.view.fixed(len(pg.Seats)) == "" {
		button(switchView, "ui.fit", pg.renderer.Options.WholeMap)
	}
	return pressed
}

// obey carries out the command that was pressed on the screen, and any that was given by a key or a gamepad.
func (pg *battlePage) obey(u *ui.UI, pressed command) {
	bindings, players := &pg.App.Settings.Value.Bindings, len(pg.Seats)
	gave := func(c command, bound input.Command) bool { return pressed == c || u.In.Gave(bindings, bound) }
	if pressed == openMenu || u.In.KeyPressed(ebiten.KeyEscape) {
		pg.pause.open(pg.Solo)
	}
	if u.In.Gave(bindings, input.Pause) || pg.Solo && u.In.Blurred && pg.View.Result == game.Running {
		pg.pause.open(players > 0)
	}
	pg.pinned = pg.pinned != (pressed == pinScores)
	pg.scoreboard = pg.pinned || u.In.Holds(bindings, input.Scores)
	if gave(switchView, input.WholeMap) {
		if pg.mayProject() {
			camera.NextView(pg.Rules, true, &pg.App.Settings.Value.Play.WholeMapAlone, &pg.projector)
		} else if why := pg.view.fixed(players); why != "" {
			pg.App.Toast(u.T(why))
		} else {
			pg.view.toggle(&pg.App.Settings.Value.Play, players)
		}
	}
	if gave(saveGIF, input.GIF) {
		pg.saveGIF()
	}
	if !pg.Solo {
		pg.chatting = gave(openChat, input.Chat)
		pg.graph = pg.graph != gave(showNetwork, input.Network)
	}
}
