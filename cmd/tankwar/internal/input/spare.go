package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// FreeUse moves each default binding of Use off keys and buttons that have another job.
// A settings file that does not mention Use may have given them one.
func (b *Bindings) FreeUse() {
	defaults := DefaultBindings()
	commands := b.Keys.Lists()
	keys := commands[:GIF] // which gives way
	for player := range MaxPlayers {
		steering := b.Keys.Player(player).Lists()
		keys = append(keys, steering[:]...)
	}
	nearby := [MaxPlayers][]ebiten.Key{
		{ebiten.KeyQ, ebiten.KeyF, ebiten.KeyR}, {ebiten.KeyComma, ebiten.KeyQuote, ebiten.KeySemicolon},
		{ebiten.KeyO, ebiten.KeyY, ebiten.KeyN}, {ebiten.KeyNumpad9, ebiten.KeyNumpadAdd, ebiten.KeyNumpadDecimal},
	}
	for player, spare := range nearby {
		for key := ebiten.KeyA; key <= ebiten.KeyZ; key++ {
			spare = append(spare, key)
		}
		moveAside(&b.Keys.Player(player).Use, defaults.Keys.Player(player).Use, spare, keys)
	}
	steering, padCommands := b.Gamepad.Steering.Lists(), b.Gamepad.Commands.Lists()
	moveAside(&b.Gamepad.Use, defaults.Gamepad.Use, []Button{RB, LB, RT, A, Y, RS, LS, Select}, append(steering[:], padCommands[:GIF]...))
}

// moveAside takes off a list that is still the usual one whatever the other lists hold.
// If that empties it, it gets the first spare that is free.
func moveAside[T comparable](list *[]T, usual, spare []T, lists []*[]T) {
	if !slices.Equal(*list, usual) {
		return
	}
	taken := func(key T) bool {
		return slices.ContainsFunc(lists, func(other *[]T) bool { return other != list && slices.Contains(*other, key) })
	}
	*list = slices.DeleteFunc(usual, taken)
	if free := slices.DeleteFunc(spare, taken); len(*list) == 0 && len(free) > 0 {
		*list = []T{free[0]}
	}
}
