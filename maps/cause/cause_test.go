package cause

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func TestAnErrorKeepsItsCodeAndFieldsAsJSON(t *testing.T) {
	inner := Errorf("inner", "%.3q is not %02d", "abcdef", 7)
	got, _ := json.Marshal(Of(fmt.Errorf("a.txt: %w, alas", Errorf("outer", "row %d, %w", 2, inner))))
	want := `{"code":"within","text":"a.txt: row 2, \"abc\" is not 07, alas","fields":[{"text":"a.txt: "},` +
		`{"code":"outer","text":"row 2, \"abc\" is not 07","fields":[{"text":"2"},` +
		`{"code":"inner","text":"\"abc\" is not 07","fields":[{"text":"\"abc\""},{"text":"07"}]}]},{"text":", alas"}]}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestASystemErrorGetsACodeAndCanStillBeTestedFor(t *testing.T) {
	_, missing := os.Open(filepath.Join(t.TempDir(), "missing"))
	err := Errorf("unread", "cannot read: %w", missing)
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v is not fs.ErrNotExist", err)
	}
	if fields := Of(missing).Fields; len(fields) != 3 || fields[1].Code != "system_missing" {
		t.Errorf("%v has the fields %v", missing, fields)
	}
}
