package script

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// inUnit returns a script whose line 4 is a line of a unit.
func inUnit(line string) string { return "add, u\nunit, u, dart, 10, 1\nwait, 9\n" + line + "\nend" }

// inStage returns a script whose line 4 is a stage line.
func inStage(line string) string { return "wait, , 9\n\n; a note\n" + line + "\nwait, , 9" }

func TestAnAmbiguousLineLoadsWithOneWarning(t *testing.T) {
	for text, want := range map[string]string{
		inStage(`print, "Hold on; they come", 120`):             `even between quotes, so the line ends at "Hold on"`,
		inStage(`print, Hold on; they come, 120`):               `"they come, 120" is ignored`,
		inStage(`print; Hello; 120`):                            `"Hello; 120" is ignored`,
		inStage(`add, scout; 60`):                               `"60" is ignored`,
		inStage(`print, "Hello, 120`):                           "never closed",
		inStage(`print, "Hello”, 120`):                          "never closed",
		inStage("print, 第一关，120"):                               "is the banner",
		inStage("print, 第一关、１２０"):                               "is the banner",
		inStage("print, Hello\t120"):                            "is the banner",
		inStage("print, 120"):                                   "is the banner",
		inStage("print, Wave 1, 2, 120"):                        `"120" is ignored`,
		inStage("print, Hello 120\nprint"):                      "before it can be seen",
		inStage("add, hunter, 60 420, 340"):                     "the one number 60420",
		inStage("add, hunter, 60, 420 3, 9"):                    "the one number 4203",
		inStage("add, hunter, 420, 340"):                        "an x but no y",
		inStage("add, hunter, 60, 420,5, 340"):                  `"340" is one number too many`,
		inStage("add, flyer, 1,000"):                            `"1,000" is read as 1:`,
		inStage("wait, , 1.000"):                                `"1.000" is read as 1:`,
		inStage("wait, , 1,500"):                                `"500" is ignored`,
		inStage("goto, 1"):                                      `line 0, not to "1"`,
		inStage("goto, , 1"):                                    `line 0, not to "1"`,
		inStage("goto, start"):                                  `line 0, not to "start"`,
		inStage("goto, 2, 0, 0"):                                `"2" is ignored`,
		inUnit("move, 100, 0, 1,5"):                             `"5" is one number too many`,
		inUnit("move, 100, 1,5"):                                "dx 1 and dy 5",
		inUnit("move, 100, 0 1"):                                "the one number 1",
		inUnit("move, 0, 1"):                                    "goes nowhere",
		inUnit("move;100;0;1"):                                  `"100;0;1" is ignored`,
		inUnit("wait, , 30"):                                    `"30" is ignored`,
		inUnit("shot3, 0, 90"):                                  `"90" is ignored`,
		inUnit("goto, 1"):                                       `line 0, not to "1"`,
		"add, u\n\n\nunit, u, dart, 10, 1, 1,000\nwait, 9\nend": "one number too many",
	} {
		s, err := Parse("f", strings.NewReader(text))
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := fmt.Sprint(s.Warnings()); len(s.Warnings()) != 1 || !strings.HasPrefix(got, "[f:4: warning: ") || !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want line 4 and %s", text, got, want)
		}
	}
}

func TestAWarningLeavesTheMeaningAsItWas(t *testing.T) {
	for slip, plain := range map[string]string{
		inStage(`print, "Hold on; they come", 120`): inStage("print, Hold on"),
		inStage("print, 第一关，120"):                   inStage(`print, "第一关，120", 0`),
		inStage("add, hunter, 60 420, 340"):         inStage("add, hunter, 60420, 340, 0"),
		inStage("goto, 1"):                          inStage("goto, , 0, 0"),
		inUnit("move, 100, 0, 1,5"):                 inUnit("move, 100, 0, 1"),
	} {
		got := meaning(t, slip)
		if got.warnings = nil; !reflect.DeepEqual(got, meaning(t, plain)) {
			t.Errorf("%q does not mean %q", slip, plain)
		}
	}
}

func TestAPlainScriptHasNoWarning(t *testing.T) {
	texts := []string{
		golden(t), unitsText + bossesText + "add, dart",
		inStage(`print, "Ready, steady", 120 ; say "go", 3`), inStage(`print, 12" guns, 60`), inStage(`print, "Say ""go"""`),
		inStage("print, 准备，开始, 120"), inStage("print, 3, 60"), inStage("print, Stage 1"), inStage("add, scout ; 3"),
		inStage("add,scout,60,420,340"), inStage("add, scout, 60, 420,340"), inStage("add, flyer, 0, 300"), inStage("add, scout, 060"),
		inStage("add, scout, 60, , , the first"), inStage("goto"), inStage("goto, , 60, 0"),
		inUnit("move,100,0,1"), inUnit("move, 100, 0, 1.125"), inUnit("shot 12, 0, 0, 0"),
	}
	builtIn, _ := filepath.Glob("../stages/*" + Extension)
	if len(builtIn) == 0 {
		t.Fatal("there are no built-in stages")
	}
	for _, path := range builtIn {
		text, _ := os.ReadFile(path)
		texts = append(texts, string(text))
	}
	for _, text := range texts {
		if got := meaning(t, text).Warnings(); len(got) > 0 {
			t.Errorf("%.80q: %v", text, got)
		}
	}
}
