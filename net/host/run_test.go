package host

import (
	"slices"
	"strings"
	"testing"

	"tankwar/game"
	"tankwar/game/script"
	"tankwar/net/protocol"
)

// folderOf returns a campaign of the scripts, each on the first stage's map.
func folderOf(t *testing.T, scripts ...string) game.Setup {
	t.Helper()
	folder := &game.Folder{Name: "Drills"}
	ground, _ := game.CampaignMap(1)
	for _, text := range scripts {
		s, err := script.Parse("drill", strings.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		folder.Stages = append(folder.Stages, game.Stage{Map: ground, Script: s})
	}
	return game.Setup{Mode: game.Campaign, Folder: folder, Seed: 1}
}

// The stages that are over at once. Only the first needs no feature.
const (
	walkover  = "briefing, Nobody is there\npar, 30\nwait, , 1"
	lateStage = "wait, , 1\nwin"
	ambush    = "checkpoint, 3:3\nwait, , 60\nlose"
)

// playOn starts the next match, and returns its result once the lobby has followed it.
func (p *gathering) playOn(leader *guest) *protocol.Run {
	last := leader.Match()
	leader.Start()
	p.until("the next result", func() bool {
		m := leader.Match()
		return m != nil && m != last && m.Result != nil && leader.Lobby().Phase == protocol.AtResults
	})
	return leader.Match().Result.Run
}

func TestGuestsHearTheBriefingAndChooseTheUpgrade(t *testing.T) {
	inBubble(t, Config{Seats: 3, Setup: folderOf(t, walkover, walkover)}, func(p *gathering) {
		ada, bob, cy := p.hostPlayer("Ada"), p.join("Bob"), p.join("Cy")
		equal(t, "the briefing", bob.Briefing().Text.English, "Nobody is there")
		p.start(ada)
		equal(t, "the medals", p.untilResult(bob).Run.MedalsOf(1), game.ClearMedal|game.ParMedal)
		p.until("the offers", func() bool { return len(bob.Lobby().Run.Offers) == 3 })
		chosen := bob.Lobby().Run.Offers[2]
		ada.Vote(1)
		bob.Vote(3)
		cy.Vote(3)
		p.until("the votes", func() bool { return len(ada.Lobby().Run.Votes) == 3 })
		won := p.playOn(ada)
		if !slices.Equal(won.Kit, []protocol.Upgrade{chosen}) || won.Stage != 3 || ada.Match().Result.NextStage != 0 {
			t.Errorf("the run ended as %+v, want it won with %s", won, chosen)
		}
		if next := ada.Lobby().Run; next.ID == won.ID || next.Stage != 1 || len(next.Kit) > 0 {
			t.Errorf("the room goes on with %+v, want a new run", next)
		}
	})
}

func TestALeaderTakesUpASavedRunAndReplaysAStage(t *testing.T) {
	inBubble(t, Config{Setup: folderOf(t, walkover, walkover, walkover)}, func(p *gathering) {
		ada := p.join("Ada")
		saved := protocol.Run{
			ID: 7, Campaign: "Drills", Stages: 3, Stage: 3, Replay: 1, Medals: []game.Medals{game.ClearMedal, game.ClearMedal},
			Seats: []protocol.RunSeat{{Carry: game.Carry{Score: 900, Lives: 7}}}, Kit: []protocol.Upgrade{"armour", "of a later release"},
		}
		ada.ContinueRun(&saved)
		after := p.playOn(ada)
		equal(t, "the armour", ada.Match().View.Tanks[0].Armour, 1)
		equal(t, "the stage after the replay", ada.Match().Result.NextStage, 3)
		if after.Stage != 3 || after.Seats[0].Score != 900 || after.MedalsOf(1) != game.ClearMedal|game.ParMedal || len(after.Offers) > 0 {
			t.Errorf("the replay left %+v", after)
		}
		p.playOn(ada)
		equal(t, "what was carried", ada.Match().View.Seats[0], game.SeatState{Score: 900, Lives: 7})

		for _, alien := range []protocol.Run{{Stages: 36, Stage: 1}, {Campaign: "Drills", Stages: 9, Stage: 9}} {
			heard := len(ada.Log())
			ada.ContinueRun(&alien)
			p.until("a refusal", func() bool { return len(ada.Log()) > heard && ada.Log()[heard].Refusal })
		}
	})
}

func TestACheckpointIsToldAtOnceAndOutlastsADefeat(t *testing.T) {
	inBubble(t, Config{Setup: folderOf(t, ambush)}, func(p *gathering) {
		ada := p.hostPlayer("Ada")
		p.start(ada)
		p.until("the checkpoint", func() bool { return ada.Lobby().Run.Checkpoint == 1 })
		if ada.Match().Result != nil {
			t.Error("the checkpoint was told only with the result")
		}
		p.untilResult(ada)
		if run := p.playOn(ada); run.Checkpoint != 1 || run.Totals.Defeats != 2 {
			t.Errorf("after two defeats the run is %+v", run)
		}
	})
}

func TestARunKeepsToWhatAReleasedClientCanPlay(t *testing.T) {
	setup := folderOf(t, walkover, walkover, lateStage)
	setup.Upgrades = []game.Item{game.ArmourItem, game.RocketItem, game.GunItem}
	inBubble(t, Config{Setup: setup, Grow: true}, func(p *gathering) {
		ada, old := p.hostPlayer("Ada"), p.join("Old")
		p.inRoom(func(r *room) { r.members[1].lacks = knownFeatures })
		p.start(ada)
		run := p.untilResult(old).Run
		equal(t, "the match's needs", old.Match().Rules.Needs, "")
		equal(t, "the gun", old.Match().View.Tanks[1].Gun, 1)
		if slices.Sort(run.Offers); !slices.Equal(run.Offers, []protocol.Upgrade{"gun", "life"}) {
			t.Errorf("the offers are %v", run.Offers)
		}
		run = p.playOn(ada)
		p.hears(ada, protocol.RuledOut)
		if run.Stage != 3 || len(run.Kit) != 4 || ada.Lobby().Settings.Stage != 1 {
			t.Errorf("the run to save is %+v, and the room is at stage %d", run, ada.Lobby().Settings.Stage)
		}
	})
}

func TestOnlySameSeedRepeatsAMatch(t *testing.T) {
	for _, same := range []bool{false, true} {
		inBubble(t, Config{Setup: folderOf(t, ambush), SameSeed: same}, func(p *gathering) {
			ada := p.hostPlayer("Ada")
			p.playOn(ada)
			p.playOn(ada)
			p.inRoom(func(r *room) { equal(t, "the second match has the first's seed", r.match.setup.Seed == 1, same) })
		})
	}
}
