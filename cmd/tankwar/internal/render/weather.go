package render

import (
	"image"

	"tankwar/cmd/tankwar/internal/gfx"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/maps"
)

// climate says how a biome's sprite weather fills the air.
type climate struct {
	motes   int         // in each patch
	wind    image.Point // px in 8 ticks, for the slowest mote; the fastest is twice as fast
	sway    int         // px to each side
	spin    int         // ticks for each frame, or 0 if a mote keeps its own
	opacity uint8
}

var climates = map[maps.Biome]climate{
	maps.DesertBiome: {motes: 2, wind: image.Pt(16, 1), opacity: 0x60},
	maps.SnowBiome:   {motes: 22, wind: image.Pt(2, 4), sway: 10, opacity: 0xe0},
	maps.JungleBiome: {motes: 16, wind: image.Pt(-14, 44), opacity: 0x90},
	maps.CityBiome:   {motes: 2, wind: image.Pt(7, 2), sway: 14, spin: 10, opacity: 0xe0},
}

// weather fills the air above the map. The same patch of motes repeats all over
// it, and each one's place follows from the tick, so there is nothing to keep.
func (p *paneDrawing) weather() {
	const patch = 360 // px
	if p.Options.Calm {
		return
	}
	air, frames := climates[p.Biome], p.art.biomes[p.Biome].weather
	for mote := range air.motes {
		luck := terrain.Scatter(mote, -3)
		at := image.Pt(luck%patch, luck>>10%patch).Add(air.wind.Mul(p.tick % (1 << 20) * (8 + mote%8)).Div(64))
		const swayTicks = 64
		swing := (p.tick + luck>>4) % (2 * swayTicks)
		at.X += air.sway * min(swing, 2*swayTicks-swing) * 2 / swayTicks
		frame := mote
		if air.spin > 0 {
			frame += p.tick / air.spin
		}
		first := at.Add(p.origin).Sub(p.area.Min).Mod(image.Rect(0, 0, patch, patch)).Add(p.area.Min)
		for y := first.Y - patch; y < p.area.Max.Y; y += patch {
			for x := first.X - patch; x < p.area.Max.X; x += patch {
				p.canvas.Frame(frames.At(frame), x, y, zoom, gfx.Plain.Alpha(air.opacity))
			}
		}
	}
}
