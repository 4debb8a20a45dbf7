package match

import (
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/hud"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

const (
	controlsRow    = 36
	firstHintTicks = 12 * game.TicksPerSecond
)

// showFirstHint shows the controls until a new player has driven and fired or
// has had time to read them, and during every countdown when several share the machine.
func (s *screen) showFirstHint(u *ui.UI, b *battle) {
	p := s.app.Progress
	if b.used&game.KeyFire != 0 && b.used&^game.KeyFire != 0 && !p.Value.KnowsControls {
		p.Value.KnowsControls = true
		p.Save()
	}
	b.hintTicks++
	if !p.Value.KnowsControls && len(b.Seats) == 1 && b.hintTicks < firstHintTicks || len(b.Seats) > 1 && b.View.Tick < game.CountdownTicks {
		const foot = 216 // between the toasts and the countdown
		s.showControls(u, foot-controlsHeight(max(2, len(b.Seats))), b)
	}
}

func controlsHeight(players int) int { return players*controlsRow + 2*ui.Gap }

// controlKeys returns the labels of what a player drives with, and fires with.
func (s *screen) controlKeys(u *ui.UI, player, players int) (drive, fire string) {
	bindings := &s.app.Settings.Value.Bindings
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
func (s *screen) showControls(u *ui.UI, top int, b *battle) {
	if len(b.Seats) == 0 {
		return
	}
	const width = 560
	room := u.Panel(gfx.Rect((hud.Field.Dx()-width)/2, top, width, controlsHeight(len(b.Seats)))).Inset(-ui.Gap)
	for player, seat := range b.Seats[:min(len(b.Seats), input.MaxPlayers)] {
		row, p := gfx.Rect(room.Min.X, room.Min.Y+player*controlsRow, room.Dx(), controlsRow), b.Roster[seat]
		showTank(u, ui.CutLeft(&row, 28), game.Player, paint(b.Rules.Mode, p), game.East, 0)
		if len(b.Seats) > 1 {
			u.Label(ui.CutLeft(&row, 96), p.Name, ui.Small(sprite.White))
		}
		drive, fire := s.controlKeys(u, player, len(b.Seats))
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
