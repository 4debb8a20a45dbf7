package game

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"tankwar/maps"
	"tankwar/maps/cause"
)

// World is one match. What players may see of it lives in its View; the fields
// beside that are the timers and secrets behind the view. A World is not safe
// for use by several goroutines.
type World struct {
	setup   Setup
	mode    *modeSpec
	rules   Rules
	terrain *Terrain
	view    *View

	tanks   []tankState // beside view.Tanks
	shots   []shotState // beside view.Shots
	seats   []seatState // beside view.Seats
	trails  []trail     // beside view.Tanks
	rewound int         // ticks by which the tanks have been put back, within a tick
	nextOrb int         // while units run: every enemy shot slot before this one is taken
	sites   sites
	stage   stage
	toCome  []int    // by line of the stage: see countToCome
	orders  []orders // beside view.Objective.Marks
	referee referee

	unitNumbers []int // by unit of the script: its Tank.Unit

	fuses   []fuse
	held    Inputs // in this tick
	verdict verdict
	stats   Stats

	deck   []Item
	lying  [maxArsenalPickups]int // beside view.Pickups: ticks left
	powers []power                // one for each of Items

	// The same powers by Item, where they are such. A type assertion in a tick could allocate.
	weapons   [maxItems]weapon
	launchers [maxItems]launcher

	harmless bool // it is a Tracer's

	seed rand.PCG
	dice *rand.Rand

	events  []Event
	changes []CellChange
}

// NewWorld sets up a match, or says why it cannot be played. It does not change
// the setup's map.
func NewWorld(s Setup) (*World, error) {
	rules, err := s.complete()
	if err != nil {
		return nil, err
	}
	w := &World{
		setup: s, mode: modes[s.Mode], rules: rules,
		terrain: NewTerrain(s.Map),
		verdict: verdict{winner: NoTeam},
		events:  make([]Event, 0, 8*MaxTanks),
		changes: make([]CellChange, 0, 512),
	}
	w.seed.Seed(s.Seed, s.Seed^0x9e3779b97f4a7c15)
	w.dice = rand.New(&w.seed)
	w.view = NewView(&w.rules)
	w.view.Checksum = w.terrain.Checksum()
	w.tanks = make([]tankState, len(w.view.Tanks))
	w.trails = make([]trail, len(w.view.Tanks))
	w.shots = make([]shotState, len(w.view.Shots))
	if err := w.survey(); err != nil {
		return nil, cause.Errorf("play_on", "cannot play %v on map %q: %w", s.Mode, s.Map.Name, err)
	}
	w.referee = w.mode.newReferee()
	w.equip()
	w.fuses = make([]fuse, 0, w.mostExplosives())
	if s.Script != nil {
		w.unitNumbers, _ = announced(s.Script)
	}
	w.openStage()
	w.seatPlayers()
	w.referee.open(w)
	return w, nil
}

// Step advances the match by one tick.
func (w *World) Step(in *Inputs) {
	w.events, w.changes = w.events[:0], w.changes[:0]
	w.held = *in
	playing := w.view.InPlay()
	w.layTrails()
	w.ageTanks()
	if w.stage.skipping {
		w.skipToCheckpoint()
	}
	if playing {
		w.runStage()
		w.directCast()
		w.driveTanks()
		w.runUnits()
		w.defendEnemies()
		w.runPickups()
		w.makeUpForLag()
	}
	w.moveShots()
	w.burnFuses()
	if playing && w.rules.Goals {
		w.followGoal()
	}
	if w.view.underWay() {
		w.referee.tick(w)
	}
	w.view.Tick++
	if playing {
		w.judge()
	}
	w.showTimers()
}

// driveTanks moves every ground tank and fires its gun. Who goes first changes
// from tick to tick, so that no seat always wins a race for a gap.
func (w *World) driveTanks() {
	first := w.dice.IntN(len(w.tanks))
	for i := range w.tanks {
		slot := (first + i) % len(w.tanks)
		tank, state, keys := &w.view.Tanks[slot], &w.tanks[slot], w.held[slot]
		state.keys &= keys
		if keys&KeyFire != 0 && w.diedUnseen(slot) {
			w.fire(slot)
		}
		if state.scripted || !w.view.CanAct(&w.rules, slot) {
			continue
		}
		from := tank.Pos
		w.view.Move(&w.rules, w.terrain, slot, keys, state.keys)
		w.teleport(slot)
		if keys&KeyUse != 0 {
			w.use(slot)
		}
		if keys&KeyFire != 0 {
			w.fire(slot)
		}
		w.watchForStall(slot, tank.Pos != from)
		if !tank.Stunned {
			state.keys = keys
		}
	}
}

// Rules returns what the host announces about the match. The caller must not change it.
func (w *World) Rules() *Rules { return &w.rules }

// Map returns the map as it was before the match. The caller must not change it.
func (w *World) Map() *maps.Map { return w.setup.Map }

// Terrain returns the terrain as it is now. The caller must not change it.
func (w *World) Terrain() *Terrain { return w.terrain }

// View returns the present state. The next Step changes it in place, and the caller must not.
func (w *World) View() *View { return w.view }

// Events returns what happened in the last Step. The next Step reuses the slice.
func (w *World) Events() []Event { return w.events }

// Changes returns the last Step's changes to the terrain, in order. The last of
// them made the terrain's present revision. The next Step reuses the slice.
func (w *World) Changes() []CellChange { return w.changes }

// Hash returns a digest of the whole state of the match.
func (w *World) Hash() uint64 {
	h := fnv.New64a()
	// None of these holds a pointer or a map within it, so each prints the same everywhere.
	_, _ = fmt.Fprint(h, *w.view, w.tanks, w.shots, w.seats, w.stage, w.orders, w.referee, w.fuses, w.lying, w.verdict, w.stats, w.seed)
	for _, p := range w.powers {
		_, _ = fmt.Fprint(h, p)
	}
	tiles := make([]byte, 0, 2*len(w.terrain.tiles)) // printing a large map's would take longer than a tick
	for _, tile := range w.terrain.tiles {
		tiles = append(tiles, byte(tile.Cell), byte(tile.Broken))
	}
	_, _ = h.Write(tiles)
	return h.Sum64()
}

func (w *World) report(e Event) {
	e.Tick = w.view.Tick + 1 // the first view that shows it
	w.events = append(w.events, e)
}

func (w *World) setTile(cell maps.Point, tile Tile) {
	change := CellChange{w.terrain.index(cell), tile}
	w.terrain.Apply(change)
	w.changes = append(w.changes, change)
	v := w.view
	copy(v.Recent[1:], v.Recent[:])
	v.Recent[0], v.Revision, v.Checksum = change, w.terrain.Revision(), w.terrain.Checksum()
}
