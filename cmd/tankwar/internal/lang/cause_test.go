package lang

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tankwar/game/script"
	"tankwar/maps"
)

func TestACauseIsTranslatedWithItsPlaceAndItsValues(t *testing.T) {
	_, ragged := maps.Decode([]byte(".....\n....\n.....\n.....\n....."), maps.Text)
	_, short := maps.Decode([]byte{5, 6, 1}, maps.Sized)
	_, number := script.Parse("a: b.stage", strings.NewReader("add, scout, ticks"))
	for err, want := range map[error]string{
		ragged: "第 2 行，第 5 列：这一行有 4 格，而地图宽 5 格",
		short:  "文件不完整，或者不是地图：它有 3 字节，而它声明的 5×6 地图需要 32 字节",
		number: `a: b.stage:1: 时长 必须是 0 到 1000000 之间的数，而不是 "ticks"`,

		errors.New("open {{.A}} <b>.txt: permission denied"): "open {{.A}} <b>.txt: 没有权限",
		errors.New("a cause: of a later version"):            "a cause: of a later version",
	} {
		if got := New("zh").Explain(err); got != want {
			t.Errorf("%q is %q in Chinese, want %q", err, got, want)
		}
		if got := New("en").Explain(err); got != err.Error() {
			t.Errorf("%q is %q in English", err, got)
		}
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

// errorsIn returns a sample of each error that the Go files make, with 7 for every value.
func errorsIn(t *testing.T, patterns ...string) (samples []string) {
	t.Helper()
	verb := regexp.MustCompile(`%[.\d\[\]]*[a-z]`)
	for _, pattern := range patterns {
		paths, _ := filepath.Glob(pattern)
		before := len(samples)
		for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			for n := range ast.Preorder(file) {
				if call, ok := n.(*ast.CallExpr); ok && slices.Contains([]string{"errors.New", "fmt.Errorf"}, types.ExprString(call.Fun)) {
					samples = append(samples, verb.ReplaceAllString(stringIn(call.Args[0]), "7"))
				}
			}
		}
		if len(samples) == before {
			t.Fatalf("%s makes no error", pattern)
		}
	}
	return samples
}

func TestEveryErrorAboutAPlayersFileHasATranslation(t *testing.T) {
	notFromFiles := []string{"unknown style 7; choose one of 7", "there is no style 7 with purpose 7"}
	sentence := regexp.MustCompile(`[a-z]+ [a-z]+`)
	c := New("zh")
	for _, sample := range errorsIn(t, "../../../../maps/*.go", "../../../../game/script/*.go", "../../../../game/sites.go",
		"../tileset/*.go", "../settings/*.go", "../progress/*.go", "../input/*.go") {
		if strings.HasPrefix(sample, "must ") { // a Checker's, which follows a key
			sample = "7 " + sample
		}
		if got := c.cause(sample); sentence.MatchString(got) && !slices.Contains(notFromFiles, sample) {
			t.Errorf("no pattern under [cause] fits all of %q: it reads %q", sample, got)
		}
	}
}

func TestAMapsFatalProblemsHaveTranslations(t *testing.T) {
	for fault := maps.NoRoom; fault.Fatal(); fault++ {
		if got := New("zh").cause(maps.Problem{Fault: fault}.String()); strings.ContainsAny(got, "aeiou") {
			t.Errorf("%v reads %q", fault, got)
		}
	}
}
