package host

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tankwar/net/internal/succession"
)

// A field that is added to a room must be carried to its next host, or be listed here as one that need not.
func TestAllOfARoomIsCarried(t *testing.T) {
	for _, part := range []struct {
		live, carried reflect.Type
		others        string // belong to one host, follow from the rest, or are carried under another name
	}{
		{reflect.TypeFor[room](), reflect.TypeFor[carriedRoom](), "turns host number log stats surveys unsaved parted movedTo roomState"},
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

// FuzzParcel checks that no host can bring down a standby: the worst that it can do is fail the room.
func FuzzParcel(f *testing.F) {
	const match = `{"setup":{"Mode":"deathmatch","Teams":"AAE="},"log":"AAAAAQABAAA=","tick":5,"now":"2000-01-01T00:00:00Z","plan":{"Seats":2},`
	f.Add([]byte(match + `"room":{"Phase":"playing","Players":[1,2],"Known":[{"Player":{"id":1}},{"Player":{"id":2,"seat":99}}],"Members":[{"Players":[1,2]}],"Match":{"Roster":[1,2]}}}`))
	f.Add([]byte(match + `"room":{"Phase":"playing","Players":[1,2],"Members":[{"Players":[1]}],"Match":{"Roster":[1,2]}}}`))
	f.Add([]byte(`{"plan":{"Seats":99999999999},"room":{"Phase":"results"},"now":"2000-01-01T00:00:00Z"}`))
	f.Add([]byte(`{"setup":{"Teams":"AA=="},"tick":4000000000}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var config Config
		if err := config.complete(); err != nil {
			t.Fatal(err)
		}
		r := newRoom(&Host{config: config, password: newPasswordCheck(config)}, 1)
		r.office = newOffice(succession.NewHost(succession.Site{ID: 1}))
		var m mirror
		r.guarded(func() {
			if p, err := decodeStrictly[parcel](data); err == nil && m.apply(p) == nil && !p.Now.IsZero() {
				r.restoreFrom(&m)
			}
		})
		r.frame(1)
		r.guarded(r.reset)
	})
}
