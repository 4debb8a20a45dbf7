//go:build !js

package store

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	// reachesDisk matches what goes to the disk and so does nothing in a browser.
	reachesDisk = regexp.MustCompile(`^(os\.\w+|(ioutil|atomic|flock)\.(ReadFile|WriteFile|ReadDir|New)|filepath\.(Glob|Walk|WalkDir|EvalSymlinks)|` +
		`maps\.(Load|ReadFile|WriteFile)|script\.(Load|Beside)|replay\.(Open|Summarise|Create)|matchfiles\.(Beside|Disk))$`)
	harmless = regexp.MustCompile(`^os\.(Std(in|out|err)|Getenv|LookupEnv|Hostname|Args|Exit|Getpid|Interrupt|Signal|IsPathSeparator|Err\w+|DirEntry)$`)
)

// directCalls returns the places where a Go file goes round Files.
func directCalls(t *testing.T, name string, source any) (found []string) {
	t.Helper()
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, name, source, parser.SkipObjectResolution)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if literal, ok := node.(*ast.CompositeLit); ok && qualified(literal.Type) == "replay.Store" && !slices.ContainsFunc(literal.Elts, setsFS) {
			found = append(found, positions.Position(node.Pos()).String()+": replay.Store")
		} else if name := qualified(node); reachesDisk.MatchString(name) && !harmless.MatchString(name) {
			found = append(found, positions.Position(node.Pos()).String()+": "+name)
		}
	}
	return found
}

func setsFS(element ast.Expr) bool {
	pair, ok := element.(*ast.KeyValueExpr)
	return ok && types.ExprString(pair.Key) == "FS"
}

// qualified returns the name of a node such as os.Open, and "" for any other.
func qualified(node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok {
		if owner, ok := selector.X.(*ast.Ident); ok {
			return owner.Name + "." + selector.Sel.Name
		}
	}
	return ""
}

func TestTheWindowReachesFilesOnlyThroughThisPackage(t *testing.T) {
	if found := directCalls(t, "a.go", `package a; func f() { os.Open(os.Getenv("A")); maps.Load(""); _ = replay.Store{} }`); len(found) != 3 {
		t.Fatalf("of three direct calls, the check finds %q", found)
	}
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		switch name := entry.Name(); {
		case err != nil:
			return err
		case entry.IsDir() && (name == "store" || name == "testdata" || strings.HasSuffix(name, "test")):
			return fs.SkipDir
		case strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go"):
			for _, call := range directCalls(t, path, nil) {
				t.Errorf("%s: use store.Files, which a browser has too", call)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
