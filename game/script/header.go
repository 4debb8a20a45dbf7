package script

import (
	"slices"

	"tankwar/maps/cause"
)

// maxCrowd is the most that a crowd line may ask for.
const maxCrowd = 12

const (
	maxSeconds = 3600
	maxCount   = 255
)

// Header is what a script says of its stage as a whole.
type Header struct {
	Title, Briefing Text
	Par             int // seconds of play within which a win earns a medal; 0 for no such medal
	Feat            Feat

	Crowd    int  // ground tanks that add lines may have out at once; 0 for the mode's number
	Practice bool // the players' lives never run out, and their base cannot fall

	Checkpoint bool   // it has one, so a match may start there
	Boss       string // the look of the toughest boss that it brings in, if any
}

// Header returns what the script says of its stage as a whole.
func (s *Script) Header() Header { return s.header }

// Feat is what the players must do, beside winning, for a stage's third medal. They count as one.
type Feat struct {
	Kind  FeatKind `json:"kind,omitempty"`
	Count int      `json:"count,omitempty"`
	With  string   `json:"with,omitempty"` // for Kills: an item's name, or Barrel
}

// FeatKind is a kind of feat, as scripts spell it.
type FeatKind string

// The feats. The empty kind is none.
const (
	Survive    FeatKind = "survive"  // lose no life
	Unhurt     FeatKind = "unhurt"   // lose no hit point
	KeepWalls  FeatKind = "walls"    // no wall beside a base is damaged
	Unseen     FeatKind = "unseen"   // no guard raises the alarm before the stage does
	KeepConvoy FeatKind = "convoy"   // lose no vehicle
	Accuracy   FeatKind = "accuracy" // Count percent of the shots hit
	Kills      FeatKind = "kills"    // destroy Count enemies With something
	Pickups    FeatKind = "pickups"  // take Count power-ups
	FewShots   FeatKind = "shots"    // fire Count shots at most
)

// Barrel is the Feat.With of kills by exploding barrels.
const Barrel = "barrel"

var feats = []FeatKind{Survive, Unhurt, KeepWalls, Unseen, KeepConvoy, Accuracy, Kills, Pickups, FewShots}

// headerWords begin the lines of the header.
var headerWords = []string{"title", "briefing", "par", "feat", "crowd", "practice"}

func (p *parser) headerLine(f *fields) {
	h, word := &p.script.header, f.word(0)
	p.once(f, word)
	switch word {
	case "title":
		h.Title = f.translated()
	case "briefing":
		h.Briefing = f.translated()
	case "par":
		h.Par = f.whole(1, secondsField, 1, maxSeconds)
		f.checkEnd(2)
	case "feat":
		h.Feat = p.feat(f)
	case "crowd":
		h.Crowd = f.whole(1, countField, 1, maxCrowd)
		f.checkEnd(2)
	case "practice":
		h.Practice = true
		f.checkEnd(1)
	}
}

// once refuses the second line that begins with a word.
func (p *parser) once(f *fields, word string) {
	if slices.Contains(p.seen, word) {
		f.fail(cause.Errorf("script_once", "a script may have only one %q line", word))
	}
	p.seen = append(p.seen, word)
}

// feat reads "feat, kind, count, with".
func (p *parser) feat(f *fields) Feat {
	feat, end := Feat{Kind: feats[choose(f, 1, featField, feats)]}, 2
	switch feat.Kind {
	case Accuracy:
		feat.Count, end = f.whole(2, percentField, 1, 100), 3
	case Pickups, FewShots:
		feat.Count, end = f.whole(2, countField, 1, maxCount), 3
	case Kills:
		feat.Count, feat.With, end = f.whole(2, countField, 1, maxCount), f.word(3), 4
		if feat.With != Barrel {
			p.useItem(feat.With)
		}
	}
	f.checkEnd(end)
	return feat
}

// noteBoss sets Header.Boss, once the stage's lines have their units.
func (p *parser) noteBoss() {
	most := 0
	for _, l := range p.script.stage {
		if l.Action != Add {
			continue
		}
		if u := &p.script.units[l.Unit]; u.IsBoss() && u.HP >= most {
			p.script.header.Boss, most = u.Look, u.HP
		}
	}
}
