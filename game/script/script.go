// Package script reads the language that stages and their flying units are
// written in. A script is parsed and checked once, so that running it cannot
// fail or hang. docs/scripts.md describes the language.
package script

// The limits on a script.
const (
	MaxBytes       = 64 << 10
	MaxBanners     = 63 // different ones
	MaxBannerBytes = 120
	MaxHP          = 1023
	MaxRadius      = 80 // px

	minRadius     = 8
	maxPoints     = 100_000
	maxTicks      = 1_000_000
	maxSpeed      = 16 // px a tick, along each axis
	maxCoordinate = 20_000
)

// Subpixels is the number of units in a pixel, where a position or a speed has fractions.
const Subpixels = 256

// AllUnits is the Unit of a line that waits for every enemy, whatever its kind.
const AllUnits = -1

// Action is what one line does.
type Action uint8

// The actions. Stages use those up to Goto, and units those from Wait on.
const (
	Add     Action = iota // bring in Unit at X, Y; at an enemy entry if both are 0
	Print                 // show Banner
	WaitFor               // wait until no Unit is left
	Wait
	Goto // go on at line X
	Move // move by X, Y subpixels in each of Ticks
	Shot1
	Shot3
	Shot5
	Shot12
	Shot24
	Shot12c
	ShotAim // one shot at the nearest player
)

// Line is one instruction. After doing its action, a line lasts for Ticks.
type Line struct {
	Action Action
	Ticks  int
	X, Y   int
	Unit   int // an index into Script.Units, or AllUnits
	Banner int // 1 + an index into Script.Banners, or 0 to clear the banner

	source int // the line's number in its file, for errors
}

// Script is a parsed stage. It never changes, so matches may share it. Callers
// must not change the slices that its methods return.
type Script struct {
	stage    []Line
	units    []Unit
	banners  []string
	warnings []Warning
}

// Stage returns the stage's lines.
func (s *Script) Stage() []Line { return s.stage }

// Units returns the built-in units and those that the script defines.
func (s *Script) Units() []Unit { return s.units }

// Banners returns each different text that the stage prints.
func (s *Script) Banners() []string { return s.banners }
