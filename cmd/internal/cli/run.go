//go:build !js

package cli

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"tankwar/game"
	"tankwar/net/protocol"
)

// HelpVars returns what a flag's help may name: ${modes} and ${port}.
func HelpVars() kong.Vars {
	var modes []string
	for _, mode := range game.Modes() {
		modes = append(modes, mode.String())
	}
	return kong.Vars{"modes": strings.Join(modes, ", "), "port": strconv.Itoa(protocol.DefaultPort)}
}

// Run parses the program's arguments into grammar, a pointer to a kong command
// struct, and calls the chosen command's Run method. On an error it prints the
// error and ends the process with a status other than 0.
func Run[Grammar any](name, description string, grammar *Grammar, options ...kong.Option) {
	var common struct {
		Version kong.VersionFlag `help:"Print the version and exit."`
	}
	parser := kong.Must(grammar, append([]kong.Option{
		kong.Name(name),
		kong.Description(description),
		kong.Embed(&common),
		HelpVars(),
		kong.Vars{"version": fmt.Sprintf("%s %s", name, Version())},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}, options...)...)
	ctx, err := parser.Parse(os.Args[1:])
	if err != nil {
		parser.FatalIfErrorf(fmt.Errorf("%w (see %s --help)", err, name))
	}
	parser.FatalIfErrorf(ctx.Run())
}
