//go:build !js

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/game"
	"tankwar/maps"
)

// mapCmd is `tankwar map`.
type mapCmd struct {
	List     mapListCmd     `cmd:"" help:"List the built-in maps."`
	Check    mapCheckCmd    `cmd:"" help:"Say whether maps and their scripts are playable, and where they are not."`
	Convert  mapConvertCmd  `cmd:"" help:"Write a map in another format."`
	Render   mapRenderCmd   `cmd:"" help:"Draw a map as a PNG image."`
	Heat     mapHeatCmd     `cmd:"" help:"Draw where bots drive and die on a map."`
	Generate mapGenerateCmd `cmd:"" help:"Make a random map."`
}

type mapListCmd struct{}

func (mapListCmd) Run(ctx *kong.Context) error {
	table := tabwriter.NewWriter(ctx.Stdout, 0, 0, 2, ' ', 0)
	for _, name := range maps.Builtins() {
		m, _ := maps.Builtin(name)
		var modes []string
		for _, mode := range matchfiles.Modes(m) {
			modes = append(modes, mode.String())
		}
		fmt.Fprintf(table, "%s\t%d×%d\t%s\n", name, m.Width, m.Height, strings.Join(modes, ", "))
	}
	return table.Flush()
}

// mapOutput is a map file to write.
type mapOutput struct {
	Out   string `arg:"" help:"The file to write: NAME.txt, or NAME.map (classic at 21×21, else sized)."`
	Sized bool   `help:"Write a sized .map even at 21×21."`
}

// write saves m, and says on standard error what the format could not hold.
func (o mapOutput) write(ctx *kong.Context, m *maps.Map) error {
	format, err := maps.FormatFor(m, o.Out)
	switch {
	case err != nil:
		return err
	case o.Sized && format == maps.Text:
		return errors.New("--sized needs a file name that ends in .map")
	case o.Sized:
		format = maps.Sized
	}
	if err := maps.WriteFile(o.Out, m, format); err != nil {
		return err
	}
	loss := maps.Losses(m, format)
	if loss.Name {
		fmt.Fprintf(ctx.Stderr, "%s cannot hold the name %q; a .txt file can.\n", o.Out, m.Name)
	}
	if loss.Biome {
		fmt.Fprintf(ctx.Stderr, "%s cannot hold the biome %q, so the map will look like the desert; a .txt file can.\n", o.Out, m.Biome)
	}
	if loss.Notes > 0 {
		fmt.Fprintf(ctx.Stderr, "%s cannot hold comments and header lines (%d lost); a .txt file can.\n", o.Out, loss.Notes)
	}
	if loss.Cells > 0 {
		fmt.Fprintf(ctx.Stderr, "%s cannot hold decorated ground or reserved codes (%d lost, now plain ground); a .map file can.\n", o.Out, loss.Cells)
	}
	return nil
}

type mapConvertCmd struct {
	Map    string    `arg:"" help:"A built-in name or a file."`
	Output mapOutput `embed:""`
}

func (c *mapConvertCmd) Run(ctx *kong.Context) error {
	matchfiles.Print(ctx.Stderr, matchfiles.Hidden(c.Map))
	m, ok := maps.Builtin(c.Map)
	if !ok { // Not Load, which would give a nameless map the name of its file.
		var err error
		if m, _, err = maps.ReadFile(c.Map); err != nil {
			return err
		}
	}
	return c.Output.write(ctx, m)
}

type mapGenerateCmd struct {
	Output mapOutput  `embed:""`
	Seed   *uint64    `placeholder:"N" help:"The same seed gives the same map (default: random)."`
	Size   mapSize    `placeholder:"WxH" default:"21x21" help:"Width and height, each 5 to 255 (default: 21x21)."`
	Style  maps.Style `placeholder:"NAME" help:"fortress, maze, rivers, field, city or glacier (default: chosen by the seed)."`
	Mode   game.Mode  `placeholder:"MODE" help:"What to lay the map out for: classic (the default), or any other mode."`
	Lively bool       `help:"Add barrels, teleporters, belts and a biome."`
}

func (c *mapGenerateCmd) Run(ctx *kong.Context) error {
	seed := rand.Uint64N(1e6)
	if c.Seed != nil {
		seed = *c.Seed
	}
	m, err := maps.Generate(maps.Recipe{
		Seed: seed, Width: c.Size.width, Height: c.Size.height, Style: c.Style, Purpose: c.Mode.Purpose(), Lively: c.Lively,
	})
	if err != nil {
		return err
	}
	if err := c.Output.write(ctx, m); err != nil {
		return err
	}
	fmt.Fprintf(ctx.Stdout, "%s: %s, %d×%d\n", c.Output.Out, m.Name, m.Width, m.Height)
	return nil
}

type mapSize struct{ width, height int }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *mapSize) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	s.width, _ = strconv.Atoi(width) // What is no number is out of range.
	s.height, _ = strconv.Atoi(height)
	if min(s.width, s.height) < maps.MinSide || max(s.width, s.height) > maps.MaxSide {
		return fmt.Errorf("%q is not a size such as 31x21, with each side %d to %d", text, maps.MinSide, maps.MaxSide)
	}
	return nil
}
