// Package sound holds the game's effects and music as recipes, and synthesises
// them. effects.toml and music.toml are the source, and explain their own
// fields; no recording is stored. The package plays nothing itself.
package sound

import (
	_ "embed" // for the recipes
	"fmt"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
)

// SampleRate is the number of samples in a second of every Clip.
const SampleRate = 44100

var (
	//go:embed effects.toml
	effectsSource string
	//go:embed music.toml
	musicSource string
)

// Clip returns a sound's samples: one channel, from -1 to 1. The first call
// synthesises them, in a few milliseconds at most. The caller must not change them.
type Clip func() []float32

// Bank is every sound, by name.
type Bank struct {
	Effects map[string]Clip
	Songs   map[string]*Song
}

// effect is an entry of effects.toml.
type effect struct {
	patch

	Like string // the name of another effect, whose recipe this one shares
}

// Load reads the recipes.
func Load() (*Bank, error) { return load(effectsSource, musicSource) }

func load(effectsText, musicText string) (*Bank, error) {
	var effects map[string]effect
	if err := toml.NewDecoder(strings.NewReader(effectsText)).DisallowUnknownFields().Decode(&effects); err != nil {
		return nil, fmt.Errorf("effects.toml: %w", err)
	}
	var music score
	if err := toml.NewDecoder(strings.NewReader(musicText)).DisallowUnknownFields().Decode(&music); err != nil {
		return nil, fmt.Errorf("music.toml: %w", err)
	}
	bank := &Bank{Effects: map[string]Clip{}, Songs: map[string]*Song{}}
	for name, e := range effects {
		p := e.patch
		if e.Like != "" {
			if p = effects[e.Like].patch; len(p.Layers) == 0 {
				return nil, fmt.Errorf("effects.toml: %s is like %q, which has no layers", name, e.Like)
			}
		}
		bank.Effects[name] = sync.OnceValue(func() []float32 { return p.render(1, 0) })
	}
	for name, recipe := range music.Songs {
		song, err := recipe.arrange(music.Instruments)
		if err != nil {
			return nil, fmt.Errorf("music.toml: song %s: %w", name, err)
		}
		bank.Songs[name] = song
	}
	return bank, nil
}
