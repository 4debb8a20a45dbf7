package replays

import (
	"tankwar/cmd/tankwar/internal/clip"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/ui"
	"tankwar/game"
)

// mark is the first end of a part that is to be saved as a GIF. The playhead is the other.
type mark struct {
	set  bool
	tick float64
}

// span returns the part between the mark and the playhead, cut to the length that a GIF may have.
func (m mark) span(playhead float64) (from, to float64) {
	const longest = clip.MostSeconds * game.TicksPerSecond
	return max(min(m.tick, playhead), m.tick-longest), min(max(m.tick, playhead), m.tick+longest)
}

// markKey returns the name of the key that marks, and whether it was pressed. A gamepad's shoulders go to the kills here.
func (p *player) markKey(in *input.State) (label string, pressed bool) {
	if in.Device == input.Gamepad {
		return input.Start.String(), in.ButtonPressed(input.Start)
	}
	bindings := &p.app.Settings.Value.Bindings
	return bindings.Label(input.GIF, in.Device), in.Gave(bindings, input.GIF)
}

// markOrSave sets the mark, or if it is set saves the part up to the playhead.
func (p *player) markOrSave(u *ui.UI) {
	from, to := p.mark.span(p.playback.Tick())
	switch {
	case !p.mark.set:
		p.mark = mark{true, p.playback.Tick()}
		p.app.Toast(u.T("clip.marked", "Seconds", clip.MostSeconds))
	case from == to:
		p.mark = mark{}
	case p.gifs.Save(p.replay, from, to, clip.Angle{Followed: p.renderer.Followed(), WholeMap: p.renderer.Options.WholeMap || p.renderer.Options.Projector}):
		p.mark = mark{}
	}
}
