package lang

import (
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/maps/cause"
)

func TestACauseIsTranslatedWithItsPlaceAndItsValues(t *testing.T) {
	_, ragged := maps.Decode([]byte(".....\n....\n.....\n.....\n....."), maps.Text)
	_, short := maps.Decode([]byte{5, 6, 1}, maps.Sized)
	_, number := script.Parse("a: b.stage", strings.NewReader("add, scout, ticks"))
	for err, want := range map[error]string{
		ragged: "第 2 行，第 5 列：这一行有 4 格，而地图宽 5 格",
		short:  "文件不完整，或者不是地图：它有 3 字节，而它声明的 5×6 地图需要 32 字节",
		number: `a: b.stage:1: 时长 必须是 0 到 1000000 之间的数，而不是 "ticks"`,

		&fs.PathError{Op: "open", Path: "{{.A}} <b>.txt", Err: fs.ErrPermission}: "open {{.A}} <b>.txt: 没有权限",
		errors.New("cannot write: " + syscall.ENOSPC.Error()):                    "cannot write: 磁盘已满",
		errors.New("the file is empty"):                                          "the file is empty",
		cause.Errorf("of_a_later_release", "%d things", 3):                       "3 things",
	} {
		if got := New("zh").Explain(err); got != want {
			t.Errorf("%q is %q in Chinese, want %q", err, got, want)
		}
		var sent cause.Error
		if wire, _ := json.Marshal(cause.Of(err)); json.Unmarshal(wire, &sent) != nil || New("zh").Explain(&sent) != want {
			t.Errorf("%s is %q in Chinese, want %q", wire, New("zh").Explain(&sent), want)
		}
		if got := New("en").Explain(err); got != err.Error() {
			t.Errorf("%q is %q in English", err, got)
		}
	}
}

func TestNoModeKeepsItsEnglishNameInAChineseCause(t *testing.T) {
	chinese, walled := New("zh"), maps.New(5, 5)
	for i := range walled.Cells {
		walled.Cells[i] = maps.Steel
	}
	stage, _ := script.Parse("", strings.NewReader("add, scout"))
	seen := map[string]bool{}
	for _, mode := range game.Modes() {
		for _, s := range []game.Setup{
			{Teams: make([]game.Team, 17)}, {Teams: []game.Team{0, 0}}, {Teams: []game.Team{0, 1}, Script: stage}, {Teams: []game.Team{0, 1}, Map: walled},
		} {
			s.Mode = mode
			if _, err := game.NewWorld(s); err != nil {
				seen[cause.Of(err).Code] = true
				if text := chinese.Explain(err); strings.Contains(text, mode.String()) || !strings.Contains(text, chinese.T("mode."+mode.String())) {
					t.Errorf("%q is %q in Chinese", err, text)
				}
			}
		}
	}
	if len(seen) != len(modeCodes) {
		t.Errorf("it met only %v", seen)
	}
}

// stringIn returns the value of a string literal, or of a sum of them.
func stringIn(e ast.Expr) (text string) {
	for n := range ast.Preorder(e) {
		if lit, ok := n.(*ast.BasicLit); ok {
			part, _ := strconv.Unquote(lit.Value)
			text += part
		}
	}
	return text
}

// root is the top of the repository.
const root = "../../../.."

// eachCall visits the calls in the program's source, tests aside.
func eachCall(t *testing.T, visit func(path, function string, args []ast.Expr)) {
	t.Helper()
	source := os.DirFS(root)
	err := fs.WalkDir(source, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for n := range ast.Preorder(file) {
			if call, ok := n.(*ast.CallExpr); ok {
				visit(path, types.ExprString(call.Fun), call.Args)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryCodeHasATextInEveryLanguage(t *testing.T) {
	fieldCounts := map[string]int{"within": 3} // and the system's, which package cause makes by itself
	for _, name := range []string{"missing", "denied", "full", "read_only", "in_use", "not_ours"} {
		fieldCounts["system_"+name] = 0
	}
	formats := map[string]string{}
	eachCall(t, func(path, function string, args []ast.Expr) {
		if function != "cause.Errorf" {
			return
		}
		code, format := stringIn(args[0]), stringIn(args[1])
		if other, used := formats[code]; used && other != format {
			t.Errorf("%s: the code %s stands for both %q and %q", path, code, format, other)
		}
		formats[code], fieldCounts[code] = format, len(args)-2
	})
	field := regexp.MustCompile(`{{\.(\w+)}}`)
	for tag, texts := range messages(t) {
		if tag == "en" {
			continue
		}
		for code, count := range fieldCounts {
			var got []string
			for _, match := range field.FindAllStringSubmatch(texts[causePrefix+code], -1) {
				got = append(got, match[1])
			}
			// Each field once: one that stood twice would let a host double a text at every level.
			if slices.Sort(got); texts[causePrefix+code] == "" || count > len(causeFields) || !slices.Equal(got, causeFields[:count]) {
				t.Errorf("%s needs a text for %s%s with %d fields, and has %q", tag, causePrefix, code, count, texts[causePrefix+code])
			}
		}
		for key := range texts {
			if code, ok := strings.CutPrefix(key, causePrefix); ok {
				if _, made := fieldCounts[code]; !made {
					t.Errorf("%s has %s, which no error has", tag, key)
				}
			}
		}
	}
}

func TestEveryErrorAboutAPlayersFileHasACode(t *testing.T) {
	readers := regexp.MustCompile(`^(maps/|game/script/|game/sites|cmd/tankwar/internal/(store|tileset|settings|progress|input|setup)/)`)
	notFromFiles := []string{"maps/generate.go"}
	sentence := regexp.MustCompile(`[a-z]{2} [a-z]{2}`)
	eachCall(t, func(path, function string, args []ast.Expr) {
		if (function == "errors.New" || function == "fmt.Errorf") && readers.MatchString(path) &&
			!slices.Contains(notFromFiles, path) && sentence.MatchString(stringIn(args[0])) {
			t.Errorf("%s: make %q with cause.Errorf", path, stringIn(args[0]))
		}
	})
}
