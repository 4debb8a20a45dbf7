package main

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tankwar/net/replay"
)

func TestInspectTellsWholeFromCutFromDamaged(t *testing.T) {
	whole, err := os.ReadFile("../../net/replay/testdata/v1.twr")
	if err != nil {
		t.Fatal(err)
	}
	inspect := func(content []byte) (report inspection, err error) {
		c := inspectCmd{Replay: filepath.Join(t.TempDir(), "match.twr"), JSON: true}
		var out strings.Builder
		if err = errors.Join(os.WriteFile(c.Replay, content, 0o600), c.report(&out)); err == nil {
			err = json.Unmarshal([]byte(out.String()), &report)
		}
		return report, err
	}
	if r, err := inspect(whole); err != nil || r.Ticks != 900 || !r.Complete {
		t.Errorf("whole: %+v, %v", r, err)
	}
	if r, err := inspect(whole[:len(whole)/2]); err != nil || r.Ticks == 0 || r.Ticks >= 900 || r.Complete {
		t.Errorf("cut: %+v, %v", r, err)
	}
	whole[len(whole)/2]++
	if _, err := inspect(whole); !errors.Is(err, replay.ErrDamaged) || !strings.Contains(err.Error(), "match.twr") {
		t.Errorf("damaged: %v", err)
	}
}
