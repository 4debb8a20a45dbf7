//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"

	"tankwar/cmd/internal/matchfiles"
	"tankwar/game/script"
	"tankwar/maps"
)

type mapCheckCmd struct {
	Maps []string `arg:"" name:"map" help:"A built-in name or a file."`
	JSON bool     `help:"Print a JSON object for each map, one a line."`
}

// mapReport is a line of `map check --json`.
type mapReport struct {
	Name     string       `json:"name"`
	Width    int          `json:"width"`
	Height   int          `json:"height"`
	Playable bool         `json:"playable"`
	Problems []mapFinding `json:"problems"` // empty if, and only if, the map is playable
	Warnings []mapFinding `json:"warnings"`

	aboutFiles []script.Warning // the first of the Warnings, which go to standard error as from any command
}

type mapFinding struct {
	Kind    string `json:"kind"`
	Message string `json:"message"`
	Row     int    `json:"row,omitempty"`
	Column  int    `json:"column,omitempty"`
	Line    int    `json:"line,omitempty"` // of a script
}

func (c *mapCheckCmd) Run(ctx *kong.Context) error {
	var failures []error
	for _, source := range c.Maps {
		report, err := checkMap(source)
		if err != nil {
			failures = append(failures, err)
		}
		matchfiles.Print(ctx.Stderr, report.aboutFiles)
		if !c.JSON {
			fmt.Fprintln(ctx.Stdout, report)
		} else if err := json.NewEncoder(ctx.Stdout).Encode(report); err != nil {
			return err
		}
	}
	switch len(failures) {
	case 0:
		return nil
	case 1:
		return failures[0]
	}
	return fmt.Errorf("%d maps are not playable; the first is %w", len(failures), failures[0])
}

// checkMap returns a report even of a file that is no map, and an error unless the map is playable.
func checkMap(source string) (mapReport, error) {
	r := mapReport{Name: maps.CleanName(filepath.Base(source)), Problems: []mapFinding{}, Warnings: []mapFinding{}}
	r.warnOfFiles("hidden-file", matchfiles.Hidden(source))
	m, err := maps.Load(source)
	if err != nil {
		r.Problems = append(r.Problems, mapFinding{Kind: "unreadable", Message: err.Error()})
		return r, err
	}
	files := matchfiles.Files{Map: m}
	var scriptErr error
	if _, builtin := maps.Builtin(source); !builtin {
		files, scriptErr = matchfiles.Beside(m, source)
	}
	r.warnOfFiles("script", files.ScriptWarnings())

	files.Map = m
	problems := files.Problems()
	r.Name, r.Width, r.Height, r.Playable = m.Name, m.Width, m.Height, problems.Playable() && scriptErr == nil
	for _, p := range problems {
		finding := mapFinding{Kind: p.Fault.String(), Message: p.String(), Row: p.At.Y + 1, Column: p.At.X + 1}
		if p.Fault.Fatal() {
			r.Problems = append(r.Problems, finding)
		} else {
			r.Warnings = append(r.Warnings, finding)
		}
	}
	if scriptErr != nil {
		r.Problems = append(r.Problems, mapFinding{Kind: "script", Message: scriptErr.Error()})
	}
	if !problems.Playable() {
		return r, fmt.Errorf("%s: %s", source, problems[0])
	}
	for _, mode := range matchfiles.Modes(m) {
		if err := files.Playable(mode); err != nil {
			r.Warnings = append(r.Warnings, mapFinding{Kind: "mode", Message: err.Error()})
		}
	}
	return r, scriptErr
}

func (r *mapReport) warnOfFiles(kind string, warnings []script.Warning) {
	r.aboutFiles = append(r.aboutFiles, warnings...)
	for _, w := range warnings {
		r.Warnings = append(r.Warnings, mapFinding{Kind: kind, Message: w.String(), Line: w.Line})
	}
}

// String returns the report as one line.
func (r mapReport) String() string {
	if r.Width == 0 {
		return r.Problems[0].Message
	}
	var line strings.Builder
	fmt.Fprintf(&line, "%s: %d×%d, ", r.Name, r.Width, r.Height)
	if !r.Playable {
		line.WriteString("not ")
	}
	line.WriteString("playable")
	for _, f := range r.Problems {
		line.WriteString(" | " + f.Message)
	}
	for _, f := range r.Warnings[len(r.aboutFiles):] {
		line.WriteString(" | warning: " + f.Message)
	}
	return line.String()
}
