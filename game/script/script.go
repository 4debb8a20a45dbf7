// Package script reads the language that stages and their flying units are
// written in. A script is parsed and checked once, so that running it cannot
// fail or hang. docs/scripts.md describes the language.
package script

import "tankwar/maps"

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
	Harder  // of a stage: speed the aircraft up, as a Goto that leads back does
)

// More actions of stages. They take no ticks.
const (
	Until      Action = 128 + iota // wait for Condition
	If                             // go on at line X if Condition holds
	When                           // once Condition holds, run the block up to line X beside the stage
	Repeat                         // run the block up to line X beside the stage until a goal is done; it ends in a Goto
	End                            // of a When's block
	Begin                          // Goal, once the one before is done
	Task                           // word the goal as Text
	Say                            // Text
	Drop                           // Item at Place
	Set                            // fill Place with Cell
	Respawn                        // bring players back at Place from now on
	Alarm                          // raise it
	Checkpoint                     // Respawn once the goal is done; a match may start here
	Win
	Lose // for the reason in Text, if any
)

// Line is one instruction. After doing its action, a line lasts for Ticks.
type Line struct {
	Action Action
	Ticks  int
	X, Y   int
	Unit   int // an index into Script.Units, or AllUnits
	Banner int // 1 + an index into Script.Banners, or 0 to clear the banner

	Role      Role // of the unit that it adds
	Goal      Goal
	Condition Condition
	Count     int       // see the Goal or the Condition
	Cast      int       // how many units the Goal is about
	Place     Place     // for Add, in place of X and Y
	Route     int       // 1 + an index into Script.Routes, or 0 for none
	Text      int       // 1 + an index into Script.Texts, or 0 for none
	Item      string    // the name of a game.Item
	Cell      maps.Cell // what Set lays
	Block     int       // which of the script's blocks a When or a Repeat begins, from 0

	unitName string // of Unit, in a unit's line
	source   int    // the line's number in its file, for errors
}

// Script is a parsed stage. It never changes, so matches may share it. Callers
// must not change the slices that its methods return.
type Script struct {
	stage    []Line
	units    []Unit
	banners  []string
	warnings []Warning

	header Header
	texts  []Text
	routes []Route
	uses   []use

	file, source string
}

// Stage returns the stage's lines.
func (s *Script) Stage() []Line { return s.stage }

// Units returns the built-in units and those that the script defines.
func (s *Script) Units() []Unit { return s.units }

// Banners returns each different text that the stage prints.
func (s *Script) Banners() []string { return s.banners }
