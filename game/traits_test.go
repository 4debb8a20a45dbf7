package game

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// namedMode returns the mode that an expression names, as a constant or as a string.
func namedMode(e ast.Expr, inGame bool) (name string) {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		if pkg, ok := e.X.(*ast.Ident); ok && pkg.Name == "game" {
			name = e.Sel.Name
		}
	case *ast.Ident:
		if inGame && e.IsExported() {
			name = e.Name
		}
	case *ast.BasicLit:
		name, _ = strconv.Unquote(e.Value)
	}
	if mode := Mode(0); mode.UnmarshalText([]byte(name)) == nil {
		return mode.String()
	}
	return ""
}

// modeTests lists the places where a file compares a mode with a named one, or looks it up by name.
func modeTests(t *testing.T, path string, source any) (places []string) { // source is as for parser.ParseFile
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	inGame := file.Name.Name == "game"
	for n := range ast.Preorder(file) {
		var tested []ast.Expr
		switch n := n.(type) {
		case *ast.BinaryExpr:
			if n.Op != token.ADD {
				tested = []ast.Expr{n.X, n.Y}
			}
		case *ast.CaseClause:
			tested = n.List
		case *ast.KeyValueExpr:
			if _, mayBeField := n.Key.(*ast.Ident); !mayBeField {
				tested = []ast.Expr{n.Key}
			}
		case *ast.CompositeLit:
			tested = n.Elts // as in slices.Contains([]Mode{...}, mode)
		}
		for _, e := range tested {
			if name := namedMode(e, inGame); name != "" && (!inGame || filepath.Base(path) != "mode_"+name+".go") {
				places = append(places, files.Position(e.Pos()).String())
			}
		}
	}
	return places
}

func TestNoCodeAsksWhichModeItIs(t *testing.T) {
	const sample = `package p; var _ = m == game.Raid; var _ = t{game.Teams: 1}; func f() { switch s { case "bases": g(game.Classic) } }`
	expect(t, "tests found in the sample", len(modeTests(t, "sample.go", sample)), 3)

	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		// The benchmarks name the matches that they measure.
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") && filepath.Base(filepath.Dir(path)) != "bench" {
			for _, place := range modeTests(t, path, nil) {
				t.Errorf("%s: ask for a trait of the mode, and not whether it is this one", place)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
