package match

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

const (
	controlsRow    = 36
	firstHintTicks = 12 * game.TicksPerSecond
)

// showFirstHint shows the controls until a new player has driven and fired or
// has had time to read them, and during every countdown when several share the machine.
func (pg *battlePage) showFirstHint(u *ui.UI) {
	p := pg.App.Progress
	if pg.used&game.KeyFire != 0 && pg.used&^game.KeyFire != 0 && !p.Value.KnowsControls {
		p.Value.KnowsControls = true
		p.Save()
	}
	pg.hintTicks++
	if !p.Value.KnowsControls && len(pg.Seats) == 1 && pg.hintTicks < firstHintTicks || len(pg.Seats) > 1 && pg.View.Tick < game.CountdownTicks {
		const foot = 216 // between the toasts and the countdown
		showControls(u, foot-controlsHeight(max(2, len(pg.Seats))), &pg.App.Settings.Value.Bindings, pg.Match)
	}
}

func controlsHeight(players int) int { return players*controlsRow + 2*ui.Gap }

// controlKeys returns the labels of what a player drives with, and fires with.
func controlKeys(u *ui.UI, bindings *input.Bindings, player, players int) (drive, fire string) {
	if u.In.HasPad(player) && (players > 1 || u.In.Device == input.Gamepad) && len(bindings.Gamepad.Fire) > 0 {
		return u.T("battle.stick"), bindings.Gamepad.Fire[0].String()
	}
	keys := bindings.Keys.Player(player)
	if drive = driveLabel(keys); players == 1 {
		drive += " / " + driveLabel(bindings.Keys.Player(1))
	}
	return drive, firstKey(keys.Fire)
}

// showControls shows a row of keys for each player at this machine, from top down.
func showControls(u *ui.UI, top int, bindings *input.Bindings, m *client.Match) {
	if len(m.Seats) == 0 {
		return
	}
	const width = 560
	room := u.Panel(gfx.Rect((hud.Field.Dx()-width)/2, top, width, controlsHeight(len(m.Seats)))).Inset(-ui.Gap)
	for player, seat := range m.Seats[:min(len(m.Seats), input.MaxPlayers)] {
		row, p := gfx.Rect(room.Min.X, room.Min.Y+player*controlsRow, room.Dx(), controlsRow), m.Roster[seat]
		session.ShowTank(u, ui.CutLeft(&row, 28), session.Paint(m.Rules.Mode, p), 0)
		if len(m.Seats) > 1 {
			u.Label(ui.CutLeft(&row, 96), p.Name, ui.Small(sprite.White))
		}
		drive, fire := controlKeys(u, bindings, player, len(m.Seats))
		showKey(u, ui.CutRight(&row, 164), fire, u.T("controls.fire"))
		showKey(u, row, drive, u.T("battle.drive"))
	}
}

func showKey(u *ui.UI, r image.Rectangle, key, text string) {
	r.Min.X = u.KeyCap(r.Min.Add(image.Pt(0, 3)), key, 2).Max.X + ui.Gap
	u.Label(r, text, ui.Body(sprite.White))
}

func firstKey(keys []ebiten.Key) string {
	if len(keys) == 0 {
		return "-"
	}
	return input.KeyLabel(keys[0])
}

func driveLabel(keys *input.Steering[ebiten.Key]) string {
	label := strings.Join([]string{firstKey(keys.Up), firstKey(keys.Left), firstKey(keys.Down), firstKey(keys.Right)}, " ")
	return strings.ReplaceAll(label, " Num", "") // "Num 8 4 5 6"
}
