package protocol

import (
	"testing"

	"pgregory.net/rapid"

	"tankwar/game"
)

func sampleKeys() *Keys {
	k := &Keys{Match: 7, Seats: 2, Newest: 510}
	for _, keys := range []SeatKeys{{}, {game.KeyUp}, {game.KeyUp}, {game.KeyUp | game.KeyFire, game.KeyLeft}} {
		k.Push(keys)
	}
	return k
}

func TestKeysLayoutIsPinned(t *testing.T) { pinned(t, "keys", sampleKeys().Append(nil)) }

func TestKeysRepeatTheLastTicks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sender := Keys{Match: drawIn[MatchID](t, 0, 255), Seats: drawIn(t, 1, MaxLocalSeats), Newest: drawIn[KeyNumber](t, 0, 0xffff)}
		sent := map[KeyNumber]SeatKeys{}
		var held SeatKeys
		for range drawIn(t, 1, 2*MaxKeyTicks) {
			if drawFlag(t) {
				held[drawIn(t, 0, sender.Seats-1)] = drawIn(t, 0, game.AllKeys)
			}
			sender.Push(held)
			sent[sender.Newest] = held
		}
		got := *sampleKeys()
		if err := got.Decode(sender.Append(nil)); err != nil || got != sender || got.Count != min(len(sent), MaxKeyTicks) {
			t.Fatalf("%v\n got %+v\nwant %+v", err, got, sender)
		}
		for i, keys := range got.Ticks[:got.Count] {
			if number := got.Newest - KeyNumber(i); keys != sent[number] {
				t.Fatalf("number %d has %v, want %v", number, keys, sent[number])
			}
		}
	})
}

func TestKeyNumbersCompareAcrossTheWrap(t *testing.T) {
	if after, before := KeyNumber(2).Sub(0xfffe), KeyNumber(0xfffe).Sub(2); after != 4 || before != -4 {
		t.Errorf("got %d and %d", after, before)
	}
}

func FuzzKeys(f *testing.F) {
	f.Add(sampleKeys().Append(nil))
	f.Fuzz(func(t *testing.T, message []byte) {
		var k, again Keys
		if k.Decode(message) != nil {
			return
		}
		if err := again.Decode(k.Append(nil)); err != nil || again != k || k.Count < 1 || k.Seats < 1 {
			t.Errorf("%v\nfirst %+v\nagain %+v", err, k, again)
		}
	})
}
