package host

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

// A field that is added to a room must be carried to its next host, or be listed here as one that need not.
func TestAllOfARoomIsCarried(t *testing.T) {
	for _, part := range []struct {
		live, carried reflect.Type
		others        string // belong to one host, follow from the rest, or are carried under another name
	}{
		{reflect.TypeFor[room](), reflect.TypeFor[carriedRoom](), "host number log surveys unsaved parted movedTo roomState"},
		{reflect.TypeFor[roomState](), reflect.TypeFor[carriedRoom](), "plan preview leader office carriedPlan changed latenciesAt"},
		{reflect.TypeFor[plan](), reflect.TypeFor[carriedPlan](), "needs"},
		{reflect.TypeFor[member](), reflect.TypeFor[carriedMember](), "local chat restsUntil peer idle loaded streamed"},
		{reflect.TypeFor[player](), reflect.TypeFor[carriedPlayer](), "member"},
		{reflect.TypeFor[match](), reflect.TypeFor[carriedMatch](), "setup runner world ground start codec held bots pause recorder update body packet"},
	} {
		for field := range part.live.Fields() {
			_, carried := part.carried.FieldByNameFunc(func(name string) bool { return strings.EqualFold(name, field.Name) })
			if !carried && !slices.Contains(strings.Fields(part.others), field.Name) {
				t.Errorf("%v has no field for %v.%s", part.carried, part.live, field.Name)
			}
		}
	}
}

func FuzzParcel(f *testing.F) {
	f.Add([]byte(`{"setup":{"Mode":"deathmatch","Teams":"AAE="},"log":"AAAAAQABAAA=","tick":5}`))
	f.Add([]byte(`{"plan":{"Seats":2},"room":{"Phase":"lobby"},"now":"2000-01-01T00:00:00Z","prove":true}`))
	f.Add([]byte(`{"room":{"Match":{"Roster":[1]}},"now":"2000-01-01T00:00:00Z"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var m mirror
		if p, err := decodeStrictly[parcel](data); err == nil && m.apply(p) == nil && m.runner != nil && m.runner.World().View().Tick > maxParcelTicks {
			t.Error("one parcel made the standby run too far")
		}
	})
}
