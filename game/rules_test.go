package game

import (
	"reflect"
	"slices"
	"testing"

	"tankwar/maps"
)

// Rules come from hosts and files, so no number or list in them may be without bounds.
func TestValidateBoundsEveryField(t *testing.T) {
	w, err := NewWorld(Setup{Mode: Campaign, Teams: []Team{0}})
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[Rules]().Fields() {
		r := *w.Rules()
		switch v := reflect.ValueOf(&r).Elem().FieldByIndex(field.Index); {
		case v.CanInt():
			v.SetInt(1 << 30)
		case v.CanUint():
			v.SetUint(255)
		case v.Kind() == reflect.Bool:
			continue
		case v.Kind() == reflect.String:
			v.SetString("something:new")
		case field.Name == "Story":
			r.Story = &Story{Par: 1 << 30}
		default:
			v.Set(reflect.MakeSlice(v.Type(), 1000, 1000))
		}
		if r.Validate() == nil {
			t.Errorf("%s has no limit", field.Name)
		}
	}
}

func TestAMapWithTooManyBasesIsRefusedAtTheStart(t *testing.T) {
	for bases, playable := range map[int]bool{MaxBases: true, MaxBases + 1: false} {
		m := maps.New(32, 32)
		copy(m.Cells[32*12:], slices.Repeat([]maps.Cell{maps.Ground, maps.Base}, bases))
		if _, err := NewWorld(Setup{Map: m, Teams: []Team{0}}); (err == nil) != playable {
			t.Errorf("%d bases: %v", bases, err)
		}
	}
}
