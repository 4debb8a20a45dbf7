package input

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tankwar/game"
	"tankwar/maps/cause"
)

// MaxPlayers is how many people can share one machine.
const MaxPlayers = 4

// Steering says which keys or buttons drive a tank.
type Steering[T comparable] struct {
	Up    []T `toml:"up"`
	Down  []T `toml:"down"`
	Left  []T `toml:"left"`
	Right []T `toml:"right"`
	Fire  []T `toml:"fire"`
	Use   []T `toml:"use"` // the weapon that the tank carries
}

// Lists returns the lists in the order of the bits of a game.Input.
func (s *Steering[T]) Lists() [6]*[]T {
	return [...]*[]T{&s.Up, &s.Down, &s.Left, &s.Right, &s.Fire, &s.Use}
}

func (s *Steering[T]) read(steers, fires func(T) bool) game.Input {
	var keys game.Input
	for bit, list := range s.Lists() {
		held := steers
		if list == &s.Fire || list == &s.Use {
			held = fires
		}
		if slices.ContainsFunc(*list, held) {
			keys |= 1 << bit
		}
	}
	return keys
}

// Command is something that a player asks for during a battle, other than steering.
type Command uint8

// The commands.
const (
	Pause Command = iota
	Chat
	Scores
	Network
	WholeMap
	GIF
)

// Commands says which keys or buttons give each Command.
type Commands[T comparable] struct {
	Pause    []T `toml:"pause"`
	Chat     []T `toml:"chat"`
	Scores   []T `toml:"scores"`
	Network  []T `toml:"network"`
	WholeMap []T `toml:"whole_map"`
	GIF      []T `toml:"gif"`
}

// Lists returns the lists by Command.
func (c *Commands[T]) Lists() [6]*[]T {
	return [...]*[]T{&c.Pause, &c.Chat, &c.Scores, &c.Network, &c.WholeMap, &c.GIF}
}

// KeyBindings is the keyboard's part of the Bindings.
type KeyBindings struct {
	Commands[ebiten.Key]

	Player1 Steering[ebiten.Key] `toml:"player1"`
	Player2 Steering[ebiten.Key] `toml:"player2"`
	Player3 Steering[ebiten.Key] `toml:"player3"`
	Player4 Steering[ebiten.Key] `toml:"player4"`
}

// Player returns the keys of a player, counted from 0.
func (k *KeyBindings) Player(n int) *Steering[ebiten.Key] {
	return [MaxPlayers]*Steering[ebiten.Key]{&k.Player1, &k.Player2, &k.Player3, &k.Player4}[n]
}

// PadBindings is the part of the Bindings that every gamepad follows.
type PadBindings struct {
	Steering[Button]
	Commands[Button]
}

// Bindings is everything that a player can rebind.
type Bindings struct {
	Keys    KeyBindings `toml:"keys"`
	Gamepad PadBindings `toml:"gamepad"`
}

// Equal reports whether no binding differs.
func (b *Bindings) Equal(other *Bindings) bool {
	for player := range MaxPlayers {
		if !sameLists(b.Keys.Player(player).Lists(), other.Keys.Player(player).Lists()) {
			return false
		}
	}
	return sameLists(b.Keys.Lists(), other.Keys.Lists()) &&
		sameLists(b.Gamepad.Steering.Lists(), other.Gamepad.Steering.Lists()) &&
		sameLists(b.Gamepad.Commands.Lists(), other.Gamepad.Commands.Lists())
}

func sameLists[T comparable](a, b [6]*[]T) bool {
	return slices.EqualFunc(a[:], b[:], func(p, q *[]T) bool { return slices.Equal(*p, *q) })
}

// Check returns the settings file's key for the first list that has a key or a
// button that does not exist, as a number in place of a name can make it.
func (b *Bindings) Check() (key string, err error) {
	steering, commands := [...]string{"up", "down", "left", "right", "fire", "use"}, [...]string{"pause", "chat", "scores", "network", "whole_map", "gif"}
	noKey := func(key ebiten.Key) bool { return key.String() == "" }
	noButton := func(b Button) bool { return b >= numButtons }
	err = cause.Errorf("toml_names", "must hold names in quotes")
	for i, name := range steering {
		for player := range MaxPlayers {
			if slices.ContainsFunc(*b.Keys.Player(player).Lists()[i], noKey) {
				return fmt.Sprintf("keys.player%d.%s", player+1, name), err
			}
		}
		if slices.ContainsFunc(*b.Gamepad.Steering.Lists()[i], noButton) {
			return "gamepad." + name, err
		}
	}
	for i, name := range commands {
		if slices.ContainsFunc(*b.Keys.Lists()[i], noKey) {
			return "keys." + name, err
		}
		if slices.ContainsFunc(*b.Gamepad.Commands.Lists()[i], noButton) {
			return "gamepad." + name, err
		}
	}
	return "", nil
}

// DefaultBindings returns the bindings of a new player.
func DefaultBindings() Bindings {
	type keys = []ebiten.Key
	return Bindings{
		Keys: KeyBindings{
			Commands: Commands[ebiten.Key]{
				keys{ebiten.KeyP}, keys{ebiten.KeyEnter, ebiten.KeyT}, keys{ebiten.KeyTab}, keys{ebiten.KeyF3}, keys{ebiten.KeyM}, keys{ebiten.KeyG},
			},
			Player1: Steering[ebiten.Key]{keys{ebiten.KeyW}, keys{ebiten.KeyS}, keys{ebiten.KeyA}, keys{ebiten.KeyD}, keys{ebiten.KeySpace}, keys{ebiten.KeyE}},
			Player2: Steering[ebiten.Key]{
				keys{ebiten.KeyArrowUp}, keys{ebiten.KeyArrowDown}, keys{ebiten.KeyArrowLeft}, keys{ebiten.KeyArrowRight},
				keys{ebiten.KeySlash, ebiten.KeyControlRight}, keys{ebiten.KeyPeriod},
			},
			Player3: Steering[ebiten.Key]{keys{ebiten.KeyI}, keys{ebiten.KeyK}, keys{ebiten.KeyJ}, keys{ebiten.KeyL}, keys{ebiten.KeyH}, keys{ebiten.KeyU}},
			Player4: Steering[ebiten.Key]{
				keys{ebiten.KeyNumpad8}, keys{ebiten.KeyNumpad5, ebiten.KeyNumpad2}, keys{ebiten.KeyNumpad4}, keys{ebiten.KeyNumpad6},
				keys{ebiten.KeyNumpad0}, keys{ebiten.KeyNumpad7},
			},
		},
		Gamepad: PadBindings{
			Steering[Button]{
				[]Button{PadUp, StickUp}, []Button{PadDown, StickDown}, []Button{PadLeft, StickLeft}, []Button{PadRight, StickRight},
				[]Button{A, RT}, []Button{X, LT},
			},
			Commands[Button]{[]Button{Start}, []Button{Y}, []Button{Select}, []Button{RS}, []Button{LS}, []Button{LB}},
		},
	}
}

// Drive returns the tank keys that one of so many players holds. The last player
// also has the keys of those who are absent, so one who plays alone has them all.
// Release does not touch steering, so a tank moves off as a pause ends, but the
// Space that ended the pause fires no shot.
func (s *State) Drive(b *Bindings, player, players int) game.Input {
	s.SharePads(players)
	down := func(key ebiten.Key) bool { return s.keyTicks[key] > 0 }
	keys := b.Keys.Player(player).read(down, s.KeyHeld)
	if player == players-1 {
		for absent := players; absent < MaxPlayers; absent++ {
			keys |= b.Keys.Player(absent).read(down, s.KeyHeld)
		}
	}
	for i := range s.pads {
		if p := &s.pads[i]; p.player == player {
			keys |= b.Gamepad.read(p.held.Has, (p.held &^ p.stale).Has)
		}
	}
	return keys
}

// Gave reports whether anyone gave a command during this tick. WholeMap and GIF give way
// to anything before them on their keys, since a settings file that does not mention them may
// use their default keys for something else.
func (s *State) Gave(b *Bindings, c Command) bool {
	if c >= WholeMap && s.pressedAnother(b, c) {
		return false
	}
	return slices.ContainsFunc(*b.Keys.Lists()[c], s.KeyPressed) ||
		slices.ContainsFunc(*b.Gamepad.Commands.Lists()[c], s.ButtonPressed)
}

// pressedAnother reports whether a key or button of c that has another use was pressed.
func (s *State) pressedAnother(b *Bindings, c Command) bool {
	keys := &b.Keys
	return pressedShared(c, &keys.Commands, s.KeyPressed, &keys.Player1, &keys.Player2, &keys.Player3, &keys.Player4) ||
		pressedShared(c, &b.Gamepad.Commands, s.ButtonPressed, &b.Gamepad.Steering)
}

func pressedShared[T comparable](c Command, commands *Commands[T], pressed func(T) bool, players ...*Steering[T]) bool {
	lists := commands.Lists()
	shared := func(key T) bool { return pressed(key) && slices.Contains(*lists[c], key) }
	for _, player := range players {
		if player.read(shared, shared) != 0 {
			return true
		}
	}
	return slices.ContainsFunc(lists[:c], func(list *[]T) bool { return slices.ContainsFunc(*list, shared) })
}

// Holds reports whether anyone holds a command's key down.
func (s *State) Holds(b *Bindings, c Command) bool {
	return slices.ContainsFunc(*b.Keys.Lists()[c], s.KeyHeld) ||
		slices.ContainsFunc(*b.Gamepad.Commands.Lists()[c], s.ButtonHeld)
}

// Label returns the name of the first key or button that gives c, or "" if none does.
func (b *Bindings) Label(c Command, d Device) string {
	if buttons := *b.Gamepad.Commands.Lists()[c]; d == Gamepad && len(buttons) > 0 {
		return buttons[0].String()
	}
	if keys := *b.Keys.Lists()[c]; len(keys) > 0 {
		return KeyLabel(keys[0])
	}
	return ""
}
