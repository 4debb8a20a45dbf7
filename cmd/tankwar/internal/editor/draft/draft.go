// Package draft is the map editor without its screen: a map being drawn, with
// its tools, its history, the part of it in view and the copy that outlives a
// crash. It is plain state, and knows nothing of keys or pixels on a display.
package draft

import (
	"slices"

	"tankwar/cmd/tankwar/internal/editor/waves"
	"tankwar/maps"
)

// Version names a state of a draft. Undo returns to an earlier Version.
type Version int

// Draft is a map, its list of waves, and every step that led to them.
type Draft struct {
	m            *maps.Map
	waves        waves.List
	done, undone []step
	stroke       *stroke
	saved        Version
	versions     Version // how many have been given out
	revision     int
}

// step is one thing that Undo takes back: some cells, the whole map, or the waves.
// It holds what the map does not hold just now, so that undo and redo are one swap.
type step struct {
	version Version
	places  []int32
	cells   []maps.Cell
	whole   *maps.Map
	waves   *waves.List
}

// New returns a draft that keeps m, and counts as saved.
func New(m *maps.Map) *Draft { return &Draft{m: m} }

// Map returns the map as it is now, a stroke in progress included. The caller
// must not change it, and must clone it to keep it.
func (d *Draft) Map() *maps.Map { return d.m }

// Revision counts every change to the map, in either direction.
func (d *Draft) Revision() int { return d.revision }

// Version returns the state that the last finished step led to.
func (d *Draft) Version() Version {
	if len(d.done) == 0 {
		return 0
	}
	return d.done[len(d.done)-1].version
}

// MarkSaved records that a file holds that version.
func (d *Draft) MarkSaved(v Version) { d.saved = v }

// MarkUnsaved records that no file holds any version.
func (d *Draft) MarkUnsaved() { d.saved = -1 }

// Unsaved reports whether closing the draft would lose work.
func (d *Draft) Unsaved() bool { return d.Version() != d.saved }

// CanUndo reports whether there is a step to take back.
func (d *Draft) CanUndo() bool { return len(d.done) > 0 }

// CanRedo reports whether there is a step to take again.
func (d *Draft) CanRedo() bool { return len(d.undone) > 0 }

// Undo takes back the last step, if there is one.
func (d *Draft) Undo() { d.move(&d.done, &d.undone) }

// Redo takes again the step last taken back, if there is one.
func (d *Draft) Redo() { d.move(&d.undone, &d.done) }

func (d *Draft) move(from, to *[]step) {
	d.End()
	if len(*from) == 0 {
		return
	}
	s := (*from)[len(*from)-1]
	if s.whole != nil {
		s.whole, d.m = d.m, s.whole
	}
	if s.waves != nil {
		*s.waves, d.waves = d.waves, *s.waves
	}
	for i, place := range s.places {
		s.cells[i], d.m.Cells[place] = d.m.Cells[place], s.cells[i]
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, s)
	d.revision++
}

func (d *Draft) record(s step) {
	d.versions++
	s.version = d.versions
	d.done, d.undone = append(d.done, s), nil
	d.revision++
}

// replace makes a step of changing a copy of the map, unless that changes nothing.
func (d *Draft) replace(change func(m *maps.Map)) {
	d.End()
	m := d.m.Clone()
	change(m)
	if m.Name != d.m.Name || m.Biome != d.m.Biome || m.Width != d.m.Width || !slices.Equal(m.Cells, d.m.Cells) {
		d.record(step{whole: d.m})
		d.m = m
	}
}

// Rename gives the map another name.
func (d *Draft) Rename(name string) {
	d.replace(func(m *maps.Map) { m.Name = maps.CleanName(name) })
}

// SetBiome gives the map another look.
func (d *Draft) SetBiome(b maps.Biome) { d.replace(func(m *maps.Map) { m.Biome = b }) }

// SetGrid takes the size, cells and biome of another map, and keeps the name and notes.
func (d *Draft) SetGrid(from *maps.Map) {
	d.replace(func(m *maps.Map) {
		m.Width, m.Height, m.Cells, m.Biome = from.Width, from.Height, slices.Clone(from.Cells), from.Biome
	})
}

// Waves returns the list of waves, which the caller must not change.
func (d *Draft) Waves() waves.List { return d.waves }

// SetWaves makes a step of another list, unless it has the same script.
func (d *Draft) SetWaves(l waves.List) {
	if d.End(); l.Script() != d.waves.Script() {
		d.record(step{waves: new(d.waves)})
	}
	d.waves = l
}

// LoadWaves takes the list that has been read from a file, which is no step.
func (d *Draft) LoadWaves(l waves.List) {
	d.waves = l
	d.revision++
}

// Anchor is the part of a map that stays in place when it is resized, from 0 to
// 8 in reading order: 0 is the top left, 4 the middle, 7 the middle of the bottom.
type Anchor int

// Resized returns m's grid cropped, or extended with ground, to that size.
func Resized(m *maps.Map, width, height int, anchor Anchor) *maps.Map {
	resized := maps.New(width, height)
	resized.Biome = m.Biome
	dx, dy := (width-m.Width)*int(anchor%3)/2, (height-m.Height)*int(anchor/3)/2
	for p, c := range m.All() {
		if q := (maps.Point{X: p.X + dx, Y: p.Y + dy}); resized.Contains(q) {
			resized.Set(q, c)
		}
	}
	return resized
}
