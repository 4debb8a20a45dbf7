// Package settings defines what a player can adjust, as settings.toml holds it.
package settings

import (
	"fmt"
	"strings"

	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/maps/cause"
)

// Version is the version of the file's layout that this release writes.
const Version = 1

// The limits on a camera margin, and on the sides of a window in px.
const (
	MinMargin = 2
	MaxMargin = 14

	MinWidth  = 480
	MinHeight = 300
	maxSide   = 16384
)

// Settings is the whole file. Whatever a file leaves out keeps its default.
type Settings struct {
	Version  int    `toml:"version"`
	Name     string `toml:"name" comment:"What other players see."`
	Language string `toml:"language" comment:"auto, or a tag such as en or zh-Hans."`

	Sound   Sound   `toml:"sound"`
	Display Display `toml:"display"`
	Play    Play    `toml:"play"`
	Relay   Relay   `toml:"relay"`

	input.Bindings
}

// Sound holds the volumes.
type Sound struct {
	Effects int `toml:"effects" comment:"Volumes go from 0 to 100."`
	Music   int `toml:"music"`
}

// Display says how the game looks.
type Display struct {
	FullScreen   bool   `toml:"full_screen"`
	Window       Size   `toml:"window"`
	Shake        bool   `toml:"shake"`
	LessFlashing bool   `toml:"less_flashing"`
	TileSet      string `toml:"tile_set" comment:"A folder in tilesets, or the full path of one. Empty for the built-in look."`
}

// Play says how a battle is shown, and whether it outlives its host.
type Play struct {
	CameraMargin  int  `toml:"camera_margin" comment:"How near the view's edge a tank gets before the camera follows, in tank radii."`
	Prediction    bool `toml:"prediction" comment:"Show your own moves before the host confirms them."`
	WholeMap      bool `toml:"whole_map" comment:"Players who share the screen see the whole map, not a split view."`
	WholeMapAlone bool `toml:"whole_map_alone" comment:"A player who has the screen alone sees the whole map, not a following camera."`
	NameTags      bool `toml:"name_tags"`
	Standby       bool `toml:"standby" comment:"Let a guest take over your game when you leave, and offer to take over those of others."`
}

// Relay is the server through which friends join from the internet.
type Relay struct {
	Address string `toml:"address" comment:"Where someone runs tankd relay. If empty, Invite asks your router for a port."`
	Key     string `toml:"key" comment:"Only if that relay asks hosts for one."`
}

// WholeMapFor returns the setting that holds for so many players at this machine.
func (p *Play) WholeMapFor(players int) *bool {
	if players > 1 {
		return &p.WholeMap
	}
	return &p.WholeMapAlone
}

// Default returns the settings of a new player.
func Default() Settings {
	return Settings{
		Version:  Version,
		Language: lang.Auto,
		Sound:    Sound{Effects: 80, Music: 60},
		Display:  Display{Window: Size{960, 600}, Shake: true},
		Play:     Play{CameraMargin: 10, Prediction: true, WholeMap: true, NameTags: true, Standby: true},
		Bindings: input.DefaultBindings(),
	}
}

// Equal reports whether no setting differs. It is cheap enough for every tick, which reflect.DeepEqual is not.
func (s *Settings) Equal(other *Settings) bool {
	return s.Version == other.Version && s.Name == other.Name && s.Language == other.Language && s.Sound == other.Sound &&
		s.Display == other.Display && s.Play == other.Play && s.Relay == other.Relay && s.Bindings.Equal(&other.Bindings)
}

// Check implements store.Checker.
func (s *Settings) Check() (key string, err error) {
	for _, n := range []struct {
		key              string
		value, low, high int
	}{
		{"sound.effects", s.Sound.Effects, 0, 100},
		{"sound.music", s.Sound.Music, 0, 100},
		{"play.camera_margin", s.Play.CameraMargin, MinMargin, MaxMargin},
	} {
		if n.value < n.low || n.value > n.high {
			return n.key, cause.Errorf("toml_range", "must be from %v to %v, not %v", n.low, n.high, n.value)
		}
	}
	if w := s.Display.Window; w.Width < MinWidth || w.Height < MinHeight || max(w.Width, w.Height) > maxSide {
		return "display.window", cause.Errorf("toml_range", "must be from %v to %v, not %v", Size{MinWidth, MinHeight}, Size{maxSide, maxSide}, w)
	}
	return s.Bindings.Check()
}

// Size is the size of the window, written as "960x600".
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// MarshalText implements encoding.TextMarshaler.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Size) UnmarshalText(text []byte) error {
	spaced := strings.NewReplacer("x", " ", "X", " ", "×", " ").Replace(string(text))
	if _, err := fmt.Sscanln(spaced, &s.Width, &s.Height); err != nil {
		return cause.Errorf("toml_window", "%q is no window size: write one like \"960x600\"", text)
	}
	return nil
}
