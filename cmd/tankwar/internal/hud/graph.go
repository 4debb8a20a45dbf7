package hud

import (
	"strconv"
	"time"

	"tankwar/assets/sprite"
	"tankwar/cmd/tankwar/internal/gfx"
)

// NetSample is the state of the link in one frame.
type NetSample struct {
	RTT, Jitter time.Duration
	Loss        float64 // of snapshots, from 0 to 1
	Down, Up    int     // bytes a second
	Path        Path
}

const (
	graphColumns    = 120
	framesPerColumn = 6 // so the graph spans 12 seconds
)

// graph holds the worst sample of each of the latest columns.
type graph struct {
	columns [graphColumns]NetSample
	frames  int
	latest  NetSample
}

// Sample adds to the network graph. Call it once a frame, whether or not the graph shows.
func (h *HUD) Sample(s NetSample) {
	g := &h.graph
	column := &g.columns[g.frames/framesPerColumn%graphColumns]
	if g.frames%framesPerColumn == 0 {
		*column = NetSample{}
	}
	column.RTT, column.Jitter, column.Loss = max(column.RTT, s.RTT), max(column.Jitter, s.Jitter), max(column.Loss, s.Loss)
	g.latest = s
	g.frames++
}

// ceiling returns the time at the top of the graph: the least of 25, 50, 100 ms... that holds every column.
func (g *graph) ceiling() time.Duration {
	top := 25 * time.Millisecond
	for _, column := range g.columns {
		for column.RTT+column.Jitter > top && top < time.Minute {
			top *= 2
		}
	}
	return top
}

// DrawNetGraph draws the link's last 12 seconds in the field's top left corner:
// round trips from below, with jitter on top of them, and loss from above.
func (h *HUD) DrawNetGraph() {
	const plotHeight = 56
	c, g := h.canvas, &h.graph
	box := gfx.Rect(h.Layout.Clear.Min.X+8, h.Layout.Clear.Min.Y+24, 2*graphColumns+16, plotHeight+84)
	plot := gfx.Rect(box.Min.X+8, box.Min.Y+22, 2*graphColumns, plotHeight)
	c.Plate(box, sprite.Ink.Alpha(0xe0))
	c.Text(h.texts.T("hud.network"), plot.Min.X, box.Min.Y+3, small(sprite.White, gfx.Left))
	c.Text(g.latest.Path.Name(h.texts), plot.Max.X, box.Min.Y+3, small(sprite.Yellow, gfx.Right))
	c.Fill(plot, sprite.Night)
	c.Fill(gfx.Rect(plot.Min.X, plot.Min.Y+plotHeight/2, plot.Dx(), 1), sprite.Slate)

	top := g.ceiling()
	height := func(d time.Duration) int { return int((min(d, top)*plotHeight + top - 1) / top) }
	for i := range graphColumns {
		column, x := g.columns[((g.frames-1)/framesPerColumn+1+i)%graphColumns], plot.Min.X+2*i
		trip, all := height(column.RTT), height(column.RTT+column.Jitter)
		c.Fill(gfx.Rect(x, plot.Max.Y-all, 2, all-trip), sprite.Yellow)
		c.Fill(gfx.Rect(x, plot.Max.Y-trip, 2, trip), sprite.Blue)
		c.Fill(gfx.Rect(x, plot.Min.Y, 2, int(min(column.Loss, 1)*plotHeight+0.9)), sprite.Red)
	}
	h.measure(milliseconds(top), " ms", plot.Min.X+3, plot.Min.Y, outlined(small(sprite.Silver, gfx.Left)))

	x, y, half := plot.Min.X, plot.Max.Y+5, plot.Dx()/2+6
	figure := func(label string, color sprite.Color, x, y int, value float64, decimals int, unit string) {
		var text [32]byte
		c.Text(label, x, y, small(color, gfx.Left))
		c.Text(string(append(strconv.AppendFloat(text[:0], value, 'f', decimals, 64), unit...)), x+half-12, y, small(sprite.White, gfx.Right))
	}
	s := g.latest
	figure(h.texts.T("hud.round_trip_long"), sprite.Blue, x, y, float64(milliseconds(s.RTT)), 0, " ms")
	figure(h.texts.T("hud.jitter"), sprite.Yellow, x, y+17, float64(milliseconds(s.Jitter)), 0, " ms")
	figure(h.texts.T("hud.loss"), sprite.Red, x, y+34, 100*s.Loss, 1, "%")
	figure(h.texts.T("hud.down"), sprite.Steel, x+half, y, float64(s.Down)/1000, 1, " KB/s")
	figure(h.texts.T("hud.up"), sprite.Steel, x+half, y+17, float64(s.Up)/1000, 1, " KB/s")
}
