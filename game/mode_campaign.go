package game

import (
	"cmp"
	"io/fs"
	"path"
	"strings"

	"tankwar/game/script"
	"tankwar/maps"
	"tankwar/maps/cause"
)

// In the campaign, the players go through the built-in stages in turn, or a Folder's. Given a
// map or a script, it is a single stage of the players' own.
var campaignMode = modeSpec{
	name:     "campaign",
	minSeats: 1, seats: 2,
	defaultScript: "classic",
	playerHP:      2,
	lives:         3,
	deck:          coopDeck,
	crowd:         groundEnemies - 1,
	staged:        true,
	prepare:       prepareCampaign,
	newReferee:    func() referee { return coopReferee{} },
}

// After so many built-in stages, heavy tanks are common, and only a boss with a name is announced.
const firstWorldStages = 12

// campaignFiles returns each stage's map file, in order. Its script lies beside it.
func campaignFiles() []string {
	files, _ := fs.Glob(stageFiles, "stages/*.txt") // fails only on a malformed pattern
	return files
}

// CampaignMap returns the map of a campaign stage, counted from 1. Its Name is the stage's.
func CampaignMap(stage int) (*maps.Map, error) {
	files := campaignFiles()
	if stage < 1 || stage > len(files) {
		return nil, errNoStage(stage, len(files))
	}
	return maps.LoadFS(stageFiles, files[stage-1])
}

// CampaignStages returns the names of the campaign's stages, in order.
func CampaignStages() []string {
	names := make([]string, len(campaignFiles()))
	for i := range names {
		m, err := CampaignMap(i + 1)
		if err != nil {
			panic(err) // the files are built in, and tested
		}
		names[i] = m.Name
	}
	return names
}

// Stage is one stage of a campaign.
type Stage struct {
	Map    *maps.Map
	Script *script.Script // nil for classic's
}

// Folder is a campaign of the players' own.
type Folder struct {
	Name   string
	Stages []Stage
}

// Len returns the number of stages. A nil Folder is the built-in campaign.
func (f *Folder) Len() int {
	if f == nil {
		return len(campaignFiles())
	}
	return len(f.Stages)
}

// Stage returns a stage, counted from 1. A nil Folder is the built-in campaign.
func (f *Folder) Stage(n int) (stage Stage, err error) {
	switch {
	case n < 1 || n > f.Len():
		return stage, errNoStage(n, f.Len())
	case f != nil:
		return f.Stages[n-1], nil
	}
	if stage.Map, err = CampaignMap(n); err == nil {
		stage.Script, err = builtinScript(strings.TrimSuffix(path.Base(campaignFiles()[n-1]), ".txt"))
	}
	return stage, err
}

func errNoStage(stage, stages int) error {
	return cause.Errorf("play_stage", "the campaign has stages 1 to %d, not %d", stages, stage)
}

func prepareCampaign(s *Setup, r *Rules) error {
	if s.Map != nil {
		return nil
	}
	if s.Script == nil {
		r.Stage, r.Stages = cmp.Or(s.Stage, 1), s.Folder.Len()
		r.Heavies = s.Folder == nil && r.Stage > firstWorldStages
	}
	return s.loadStage()
}

// loadStage gives the setup its stage's map and, unless it has one of its own, its script.
func (s *Setup) loadStage() error {
	stage, err := s.Folder.Stage(cmp.Or(s.Stage, 1))
	s.Map, s.Script = stage.Map, cmp.Or(s.Script, stage.Script)
	return err
}

// Next returns the setup of the campaign's next stage, with what the players
// carry into it. It reports false unless they have won a stage that is not the last.
func (w *World) Next() (Setup, bool) {
	if w.view.Result != Won || w.rules.Stage >= w.rules.Stages {
		return Setup{}, false
	}
	next := w.setup
	next.Map, next.Script, next.Carry = nil, nil, nil
	next.Stage, next.Seed = w.rules.Stage+1, w.setup.Seed+1
	for _, tally := range w.Outcome().Seats {
		next.Carry = append(next.Carry, tally.Carry)
	}
	return next, true
}
