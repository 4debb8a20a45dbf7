// Package sound plays the game's effects and music. A Player mixes them on the
// audio device's goroutine, and a Director tells it what a match should sound
// like. With no device everything still works, in silence.
package sound

import (
	"context"
	"log/slog"
	"runtime"
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	recipes "tankwar/assets/sound"
)

// Effect is the name of a recipe in assets/sound/effects.toml.
type Effect string

// The effects of the menus. A Director chooses those of a match.
const (
	Move   Effect = "move"
	Click  Effect = "click"
	Back   Effect = "back"
	Refuse Effect = "refuse"
	Chat   Effect = "chat"
	Pause  Effect = "pause"
	Medal  Effect = "medal"
)

// Song is the name of a song in assets/sound/music.toml.
type Song string

// The songs. Victory and Defeat play once, and the others go round.
const (
	Silence Song = ""
	Title   Song = "title"
	Battle  Song = "battle"
	Victory Song = "victory"
	Defeat  Song = "defeat"
)

// Player takes orders from one goroutine, and no method waits. A nil *Player is silent.
type Player struct {
	orders *orders
	stop   context.CancelFunc
}

// Open returns at once, and opens the audio device in the background. A process
// may call it only once.
func Open() *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{orders: newOrders(), stop: stop}
	go func() {
		if err := serve(ctx, p.orders); err != nil {
			slog.Info("playing without sound", "cause", err)
		}
	}()
	return p
}

// serve feeds the device until ctx ends. It uses oto and not Ebitengine's audio
// package, which ends the whole game when there is no device.
func serve(ctx context.Context, o *orders) error {
	bank, err := loadBank()
	if err != nil {
		return err
	}
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: recipes.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: time.Duration(deviceFrames())*time.Second/recipes.SampleRate + 1, // oto rounds down
	})
	if err != nil {
		return err
	}
	select {
	case <-ready: // in a browser, after the first key or touch
	case <-ctx.Done():
		return nil
	}
	if err := device.Err(); err != nil {
		return err
	}
	stream := device.NewPlayer(newMixer(bank, o))
	stream.SetBufferSize(bufferFrames * frameBytes)
	stream.Play()
	<-ctx.Done()
	stream.Pause()
	return nil
}

// bufferFrames is how much is mixed ahead of the device. More would delay every
// effect, and less crackles on a busy machine.
const bufferFrames = 2048

// deviceFrames returns how much the device holds. On plain HTTP a browser accepts only a power of two.
func deviceFrames() int {
	if runtime.GOOS == "darwin" {
		// oto cuts this into four buffers, and says that some Macs need 1,536 frames in each.
		return 4 * 1536
	}
	return bufferFrames
}

// loadBank reads the recipes once, for the mixer and the directors.
var loadBank = sync.OnceValues(recipes.Load)

// Close stops the sound.
func (p *Player) Close() {
	if p != nil {
		p.stop()
	}
}

// SetVolumes sets the volumes, each from 0 to 1.
func (p *Player) SetVolumes(effects, music float64) {
	p.order(func(o *orders) { o.effectsVolume, o.musicVolume = effects, music })
}

// Music fades to a song, unless it is the one that was last asked for.
func (p *Player) Music(song Song) { p.order(func(o *orders) { o.song = song }) }

// Play plays an effect in the middle.
func (p *Player) Play(e Effect) { p.Place(e, 1, 0) }

// Place plays an effect at a gain from 0 to 1, and a pan from -1, left, to 1, right.
func (p *Player) Place(e Effect, gain, pan float64) {
	p.order(func(o *orders) {
		if len(o.effects) < maxEffects { // nobody takes them if there is no device
			o.effects = append(o.effects, placed{e, gain, pan})
		}
	})
}

func (p *Player) order(change func(*orders)) {
	if p != nil {
		p.orders.mu.Lock()
		defer p.orders.mu.Unlock()
		change(p.orders)
	}
}
