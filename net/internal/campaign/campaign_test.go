package campaign

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tankwar/game"
	"tankwar/net/protocol"
)

func win(scores ...int) *game.Outcome {
	o := &game.Outcome{Result: game.Won, Medals: game.ClearMedal}
	for _, score := range scores {
		o.Seats = append(o.Seats, game.Tally{Carry: game.Carry{Score: score}})
	}
	return o
}

func TestEveryStageOffersAChoiceThatTheKitCanHold(t *testing.T) {
	for seed := range uint64(60) {
		dice, allowed := rand.New(rand.NewPCG(seed, 0)), Allowed{Perks: seed%3 > 0, Weapons: seed%3 > 1}
		run, players := &protocol.Run{Stages: 36, Stage: 1}, []protocol.PlayerID{1}
		for Score(run, win(0), players, allowed, seed); MoveOn(run); Score(run, win(0), players, allowed, seed) {
			offers, kit := slices.Clone(run.Offers), slices.Clone(run.Kit)
			if different := len(slices.Compact(slices.Sorted(slices.Values(offers)))); different != len(offers) || different == 0 || allowed.Perks && different != offerCount {
				t.Fatalf("seed %d: the kit %v is offered %v", seed, kit, offers)
			}
			if len(kit) == protocol.KitSize && offers[0] != kit[0] {
				t.Fatalf("seed %d: the offers %v do not let the players keep %v", seed, offers, kit)
			}
			pick := dice.IntN(len(offers))
			Vote(run, 1, pick+1)
			var setup game.Setup
			Begin(run, &setup, players, allowed)
			weapons := slices.DeleteFunc(slices.Clone(setup.Upgrades), func(item game.Item) bool { return !item.IsWeapon() })
			if run.Validate() != nil || run.Kit[len(run.Kit)-1] != offers[pick] || len(setup.Upgrades) != len(run.Kit) ||
				len(weapons) > 1 || count(run.Kit, offers[pick]) > mostOfAKind {
				t.Fatalf("seed %d: %v and %s make %v, and the match has %v", seed, kit, offers[pick], run.Kit, setup.Upgrades)
			}
		}
		if run.Stage != 37 || len(run.Offers) > 0 {
			t.Fatalf("seed %d: the run ended as %+v", seed, run)
		}
	}
}

func TestWhatIsCarriedFollowsItsPlayer(t *testing.T) {
	run := &protocol.Run{Stages: 3, Stage: 1}
	Score(run, win(100, 200, 300), []protocol.PlayerID{1, 2, 3}, Allowed{}, 1)
	HandOver(run, 3, 9)
	var setup game.Setup
	Begin(run, &setup, []protocol.PlayerID{2, 4, 9}, Allowed{})
	if want := []game.Carry{{Score: 200}, {}, {}}; !slices.Equal(setup.Carry, want) {
		t.Errorf("the seats carry %v, want %v", setup.Carry, want)
	}
}

func TestAReplayLeavesTheRunsOwnCheckpoint(t *testing.T) {
	run := &protocol.Run{Stages: 12, Stage: 8, Checkpoint: 8, Replay: 4}
	var setup game.Setup
	Begin(run, &setup, nil, Allowed{})
	Score(run, &game.Outcome{Result: game.Lost, Checkpoint: true}, nil, Allowed{}, 1)
	Score(run, win(), nil, Allowed{}, 1)
	if MoveOn(run); setup.Checkpoint || run.Checkpoint != 8 || run.Playing() != 8 || run.Totals != (protocol.RunTotals{}) {
		t.Errorf("the run is %+v, and the replay began at a checkpoint: %v", run, setup.Checkpoint)
	}
	if Begin(run, &setup, nil, Allowed{}); !setup.Checkpoint {
		t.Error("the run's own stage does not begin at its checkpoint")
	}
}
