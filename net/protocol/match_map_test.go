package protocol

import (
	"encoding/json"
	"reflect"
	"testing"

	"tankwar/maps"
)

func TestAMapTravelsWithItsBiome(t *testing.T) {
	sent := maps.New(5, 5)
	sent.Biome, sent.Random = maps.JungleBiome, true
	text, _ := json.Marshal(PackMap(sent))
	var data MapData
	if err := json.Unmarshal(text, &data); err != nil || !reflect.DeepEqual(data.Unpack(), sent) {
		t.Errorf("%s arrives as %+v, %v", text, data.Unpack(), err)
	}
	data.Biome = "moon"
	if err := data.check(); err != nil || data.Unpack().Biome != maps.DesertBiome {
		t.Errorf("a later release's biome: %v, %v", data.Unpack().Biome, err)
	}
}
