//go:build !js

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/natefinch/atomic"

	"tankwar/ai"
	"tankwar/assets/sprite"
	"tankwar/cmd/internal/matchfiles"
	"tankwar/cmd/internal/matchflags"
	"tankwar/cmd/tankwar/internal/heat"
	"tankwar/cmd/tankwar/internal/terrain"
	"tankwar/cmd/tankwar/internal/tileset"
	"tankwar/game"
	"tankwar/maps"
)

// mapPicture is a map to draw, and the image to write.
type mapPicture struct {
	Map      string `arg:"" help:"A built-in name or a file."`
	Out      string `arg:"" help:"The image to write: NAME.png."`
	CellSize *int   `placeholder:"PX" help:"The side of a cell (default: 40, or 20 on a map over 100 cells a side)."`
	Tiles    string `placeholder:"DIR" help:"A tile set to draw with."`
}

// paint loads the map and draws it.
func (c *mapPicture) paint() (*maps.Map, *image.RGBA, error) {
	const longestSide = 10240 // px: 400 MB while it is drawn
	if !strings.EqualFold(filepath.Ext(c.Out), ".png") {
		return nil, nil, fmt.Errorf("%s: an image's file name must end in .png", c.Out)
	}
	m, err := maps.Load(c.Map)
	if err != nil {
		return nil, nil, err
	}
	px, side := 40, max(m.Width, m.Height)
	if c.CellSize != nil {
		px = *c.CellSize
	} else if side > 100 {
		px = 20
	}
	if px < 1 || px > longestSide/side {
		return nil, nil, fmt.Errorf("--cell-size must be 1 to %d for this map", longestSide/side)
	}
	tiles, err := tileset.Load(c.Tiles)
	if err != nil {
		return nil, nil, err
	}
	return m, terrain.NewPainter(sprite.Load(), tiles).Paint(m, px), nil
}

func (c *mapPicture) save(picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	if err := atomic.WriteFile(c.Out, &data); err != nil {
		return err
	}
	return os.Chmod(c.Out, 0o644) // A new file has a temporary one's private mode.
}

type mapRenderCmd struct {
	Picture mapPicture `embed:""`
}

func (c *mapRenderCmd) Run(ctx *kong.Context) error {
	matchfiles.Print(ctx.Stderr, matchfiles.Hidden(c.Picture.Map))
	_, picture, err := c.Picture.paint()
	if err != nil {
		return err
	}
	return c.Picture.save(picture)
}

type mapHeatCmd struct {
	Picture mapPicture `embed:""`
	Mode    *game.Mode `placeholder:"MODE" help:"The mode to play (default: the first that the map suits)."`
	Players *int       `placeholder:"N" help:"The number of bots (default: the mode's usual number)."`
	Matches int        `placeholder:"N" default:"20" help:"How many matches to play (default: 20)."`
	Arsenal bool       `negatable:"" default:"true" help:"Put weapons among the power-ups, which is the default."`
}

func (c *mapHeatCmd) Run(ctx *kong.Context) error {
	const longestMatch = 10 * 60 * game.TicksPerSecond
	if c.Matches < 1 {
		return errors.New("--matches must be 1 or more")
	}
	m, picture, err := c.Picture.paint()
	if err != nil {
		return err
	}
	suited := append(matchfiles.Modes(m), game.Classic)
	mode := *cmp.Or(c.Mode, &suited[0])
	if !mode.HasMap() {
		return fmt.Errorf("%v is not played on a map; choose another --mode", mode)
	}
	_, seats, _ := mode.Seats()
	flags := matchflags.Flags{Map: c.Picture.Map, Mode: mode, Arsenal: &c.Arsenal}
	setup, err := flags.Setup(*cmp.Or(c.Players, &seats))
	if err != nil {
		return err
	}
	counts := heat.New(m)
	for seed := range c.Matches {
		setup.Seed = uint64(seed)
		match, err := ai.NewMatch(setup)
		if err != nil {
			return err
		}
		for v := match.World.View(); v.Result == game.Running && v.Tick < longestMatch; {
			match.Step()
			counts.Add(match.World)
		}
	}
	counts.Draw(picture, picture.Bounds().Dx()/m.Width)
	if err := c.Picture.save(picture); err != nil {
		return err
	}
	fmt.Fprintf(ctx.Stdout, "%s: %v on %s, %d%% dead ground\n", c.Picture.Out, mode, m.Name, counts.DeadGround())
	return nil
}
