package protocol

import (
	"reflect"
	"strings"
	"testing"
)

// partyLine has every field of a party. Like the lines in testdata, it may only gain more.
const partyLine = `VK_LOBBY {"name":"Attic","room":1,"phase":"results",` +
	`"settings":{"mode":"teams","difficulty":"normal","seats":6,"arsenal":"on","mutator":"turbo","party":6},"map":"Yard","players":[],"armed":true,` +
	`"party":{"seed":7,"length":6,"played":2,"seen":["Yard"],"standings":[{"player":1,"name":"Ada","colour":2,"bot":true,"points":17,` +
	`"gains":[{"for":"place","figure":2,"points":7}],"was":3,"worst":4,"vote":1,` +
	`"matches":2,"wins":1,"kills":9,"deaths":5,"shots":60,"hits":20,"streak":3,"revenges":1}],` +
	`"gone":[{"player":2,"name":"Ada 2","colour":0,"points":4}],"ballot":[{"mode":"hill","mutator":"onehit",` +
	`"map":{"name":"Yard","width":5,"height":5,"cells":"AQEBAQEBAQEBAQEBBwEBAQEBAQEBAQEBAQ==","checksum":443518127}}],` +
	`"chosen":1,"awards":[{"for":"aim","figure":33,"player":1}]}}`

func TestAPartyIsPinned(t *testing.T) {
	message, err := ParseFromHost([]byte(partyLine))
	if err != nil {
		t.Fatal(err)
	}
	if got := string(Marshal(message)); got != partyLine {
		t.Errorf("got %s", got)
	}
}

func TestAPartyIsNotTakenOnTrust(t *testing.T) {
	for honest, lie := range map[string]string{
		`"length":6`: `"length":99`, `"played":2`: `"played":7`, `"party":6`: `"party":-1`, `"chosen":1`: `"chosen":2`,
		`"vote":1`: `"vote":2`, `"colour":2`: `"colour":-1`, `"was":3`: `"was":17`, `"width":5`: `"width":6`,
	} {
		if _, err := ParseFromHost([]byte(strings.Replace(partyLine, honest, lie, 1))); err == nil {
			t.Errorf("%s was accepted", lie)
		}
	}
	soil := strings.NewReplacer("Ada", `\u202e\n`, "Yard", `\u001b`, `"for":"`, `"for":"\u001b`, `"on"`, `"\u001b"`)
	message, err := ParseFromHost([]byte(soil.Replace(partyLine)))
	if err != nil {
		t.Fatal(err)
	}
	checkTexts(t, reflect.ValueOf(message))
}
