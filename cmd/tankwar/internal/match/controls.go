package match

import (
	"cmp"
	"image"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/match/session"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
	"tankwar/net/client"
)

const (
	controlsRow    = 30
	firstHintTicks = 12 * game.TicksPerSecond
)

// showFirstHint shows the controls until a new player has driven and fired or
// has had time to read them, and during every countdown when several share the machine.
// A hint for fingers takes its place off the foot of room.
func (pg *battlePage) showFirstHint(u *ui.UI, room *image.Rectangle) {
	p := pg.App.Progress
	if pg.used&game.KeyFire != 0 && pg.used&^game.KeyFire != 0 && !p.Value.KnowsControls {
		p.Value.KnowsControls = true
		p.Save()
	}
	pg.hintTicks++
	learning := !p.Value.KnowsControls && len(pg.Seats) == 1 && pg.hintTicks < firstHintTicks
	if u.ByTouch() {
		if learning {
			text, style := u.T("battle.touch_hint"), ui.Aligned(ui.Body(sprite.White), gfx.Centre)
			width := min(room.Dx(), gfx.Width(text, style.Scale)+ui.Pad)
			place := ui.CutBottom(room, u.TextHeight(text, width, style))
			place = ui.Centred(place, width, place.Dy())
			u.Well(place)
			u.Paragraph(place, text, style)
		}
	} else if learning || len(pg.Seats) > 1 && pg.View.Tick < game.CountdownTicks {
		const width, underCountdown = 680, 48
		place := ui.Centred(*room, min(room.Dx(), width), 0)
		place.Min.Y, place.Max.Y = place.Min.Y+underCountdown, u.Screen.Max.Y
		closePanel(u, &place, func(room *image.Rectangle) { showControls(u, room, &pg.App.Settings.Value.Bindings, pg.Match) })
	}
}

// playerKeys is the labels of a player's keys.
type playerKeys struct {
	steering  [2][4]string // a player alone has two sets, and one with a gamepad none
	fire, use string
}

// controlKeys returns the keys of one of so many players, on the device in their hands.
func controlKeys(in *input.State, bindings *input.Bindings, player, players int) playerKeys {
	if pad := &bindings.Gamepad; in.HasPad(player) && (players > 1 || in.Device == input.Gamepad) {
		return playerKeys{fire: firstLabel(pad.Fire, input.Button.String), use: firstLabel(pad.Use, input.Button.String)}
	}
	keys := bindings.Keys.Player(player)
	labels := playerKeys{[2][4]string{steeringLabels(keys)}, firstKey(keys.Fire), firstKey(keys.Use)}
	if players == 1 {
		labels.steering[1] = steeringLabels(bindings.Keys.Player(1))
	}
	return labels
}

// drive returns one label for all the keys that steer.
func (k playerKeys) drive() string {
	var sets []string
	for _, set := range k.steering {
		if set != [4]string{} {
			sets = append(sets, strings.ReplaceAll(strings.Join(set[:], " "), " Num", "")) // "Num 8 4 5 6"
		}
	}
	return strings.Join(sets, " / ")
}

// showControls takes off room the keys of each player at this machine, on as many rows as they need.
func showControls(u *ui.UI, room *image.Rectangle, bindings *input.Bindings, m *client.Match) {
	for player, seat := range m.Seats[:min(len(m.Seats), input.MaxPlayers)] {
		row, keys := ui.CutTop(room, controlsRow), controlKeys(u.In, bindings, player, len(m.Seats))
		session.ShowTank(u, ui.CutLeft(&row, 28), session.Paint(m.Rules.Mode, m.Roster[seat]), 0)
		left := row.Min.X
		hints := []ui.Hint{{Key: cmp.Or(keys.drive(), u.T("battle.stick")), Text: u.T("battle.drive")}, {Key: keys.fire, Text: u.T("controls.fire")}}
		if m.Rules.Gear {
			hints = append(hints, ui.Hint{Key: keys.use, Text: u.T("battle.weapon")})
		}
		scale, width := 2, 0
		for _, h := range hints {
			width += gfx.Width(h.Key+h.Text, scale) + 30 + ui.Gap
		}
		if width > row.Dx() {
			scale = u.MinScale
		}
		for _, h := range hints {
			if gfx.Width(h.Key+h.Text, scale)+20+ui.Gap > row.Dx() {
				row = ui.CutTop(room, controlsRow)
				row.Min.X = left
			}
			row.Min.X = u.KeyCap(row.Min.Add(image.Pt(0, 10-5*scale)), h.Key, scale).Max.X + ui.Gap
			u.Label(ui.CutLeft(&row, gfx.Width(h.Text, scale)), h.Text, gfx.Style{Scale: scale})
			row.Min.X += ui.Gap / 2
		}
	}
}

func firstLabel[T any](bound []T, label func(T) string) string {
	if len(bound) == 0 {
		return "-"
	}
	return label(bound[0])
}

func firstKey(keys []ebiten.Key) string { return firstLabel(keys, input.KeyLabel) }

func steeringLabels(keys *input.Steering[ebiten.Key]) [4]string {
	return [...]string{firstKey(keys.Up), firstKey(keys.Left), firstKey(keys.Down), firstKey(keys.Right)}
}
