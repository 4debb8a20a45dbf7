package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"

	translations "tankwar/assets/lang"
)

// messages returns the text of every message, by language and key.
func messages(t *testing.T) map[string]map[string]string {
	t.Helper()
	all := map[string]map[string]string{}
	files, _ := fs.Glob(translations.Files, "*/*.toml")
	for _, name := range files {
		data, _ := translations.Files.ReadFile(name)
		file, err := i18n.ParseMessageFileBytes(data, path.Dir(name)+".toml", map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		tag := file.Tag.String()
		if all[tag] == nil {
			all[tag] = map[string]string{}
		}
		for _, m := range file.Messages {
			if _, twice := all[tag][m.ID]; twice {
				t.Errorf("%s: %s is defined twice", name, m.ID)
			}
			all[tag][m.ID] = m.Other
		}
	}
	return all
}

func TestEveryLanguageHasEveryKeyAndField(t *testing.T) {
	field := regexp.MustCompile(`{{\.\w+}}`)
	fields := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(field.FindAllString(text, -1))))
	}
	all := messages(t)
	for tag, texts := range all {
		for key, english := range all["en"] {
			if texts[key] == "" {
				t.Errorf("%s lacks %s", tag, key)
			} else if got, want := fields(texts[key]), fields(english); !slices.Equal(got, want) {
				t.Errorf("%s: %s has the fields %v, and in English %v", tag, key, got, want)
			}
		}
		for key := range texts {
			if all["en"][key] == "" && !strings.HasPrefix(key, causePrefix) {
				t.Errorf("%s has %s, which English lacks", tag, key)
			}
		}
	}
}

// literals returns every string in the window's source, and whether it is ever the key in a call of T.
func literals(t *testing.T) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	note := func(n ast.Node, isKey bool) {
		if lit, ok := n.(*ast.BasicLit); ok && lit.Kind == token.STRING {
			text, _ := strconv.Unquote(lit.Value)
			found[text] = found[text] || isKey
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for n := range ast.Preorder(file) {
			note(n, false)
			if call, ok := n.(*ast.CallExpr); ok && len(call.Args) > 0 {
				if fun, ok := call.Fun.(*ast.SelectorExpr); ok && fun.Sel.Name == "T" {
					note(call.Args[0], true)
				}
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheCodeAndTheTranslationsUseTheSameKeys(t *testing.T) {
	english, used := messages(t)["en"], literals(t)
	sections := map[string]bool{}
	for key := range english {
		section, _, _ := strings.Cut(key, ".")
		sections[section] = true
		// A key may be put together from a prefix, as in "mode." + mode.String().
		_, whole := used[key]
		_, byDot := used[key[:strings.LastIndex(key, ".")+1]]
		_, byUnderscore := used[key[:strings.LastIndex(key, "_")+1]]
		if !whole && !byDot && (!byUnderscore || !strings.Contains(key, "_")) {
			t.Errorf("no code uses %s", key)
		}
	}
	keyShape := regexp.MustCompile(`^([a-z_]+)(\.[a-z0-9_]*[a-z0-9])+$`)
	fileName := regexp.MustCompile(`\.(toml|json|txt|map|png|log)$`)
	for text, isKey := range used {
		if m := keyShape.FindStringSubmatch(text); m != nil && sections[m[1]] && !fileName.MatchString(text) {
			isKey = true
		}
		if isKey && english[text] == "" {
			t.Errorf("the code uses %s, which has no text", text)
		}
	}
}

func TestTheNearestLanguageIsChosen(t *testing.T) {
	for tag, want := range map[string]string{"en-GB": "English", "zh-CN": "简体中文", "zh": "简体中文", "fi": "English", "?": "English"} {
		if got := New(tag).T("language.name"); got != want {
			t.Errorf("%s speaks %s, want %s", tag, got, want)
		}
	}
}

func TestAutoFollowsTheSystem(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux takes its language from the environment")
	}
	t.Setenv("LANGUAGE", "")
	t.Setenv("LC_ALL", "zh_CN.UTF-8")
	if got := New(Auto).T("language.name"); got != "简体中文" {
		t.Errorf("the language is %s", got)
	}
}

func TestARepeatedTextAllocatesNothing(t *testing.T) {
	c := New("en")
	if n := testing.AllocsPerRun(10, func() { c.T("language.name", "Count", 3) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
