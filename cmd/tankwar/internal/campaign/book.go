// Package campaign is the window's side of a campaign: the world map on which a stage is
// chosen, the slots in which runs are saved, and the widgets for medals.
package campaign

import (
	"cmp"
	"strconv"
	"sync"

	"tankwar/cmd/tankwar/internal/lang"
	"tankwar/cmd/tankwar/internal/setup"
	"tankwar/cmd/tankwar/internal/worldmap"
	"tankwar/game"
	"tankwar/maps"
	"tankwar/net/protocol"
)

// Book is what this machine knows of a campaign's stages. It never changes.
type Book struct {
	Name   string       // as protocol.Run has it: empty for the built-in campaign
	Folder *game.Folder // nil for that, and for a folder that only another machine has
	Stages []Stage
	Land   *worldmap.Land
}

// Stage is what the menus show of a stage.
type Stage struct {
	protocol.Briefing

	MapName string
	Biome   maps.Biome
}

// BuiltIn returns the game's own campaign.
var BuiltIn = sync.OnceValue(func() *Book { return read(nil) })

// BookOf returns the book of a folder of stages, and nil for nil.
func BookOf(folder *game.Folder) *Book {
	if folder == nil {
		return nil
	}
	return read(folder)
}

func read(folder *game.Folder) *Book {
	var stages []Stage
	for n := 1; n <= folder.Len(); n++ {
		stage, err := folder.Stage(n)
		if err != nil {
			panic(err) // the built-in stages are tested, and a folder's have been read
		}
		stages = append(stages, Stage{protocol.BriefingOf(stage.Script), stage.Map.Name, stage.Map.Biome})
	}
	b := &Book{Folder: folder, Stages: stages, Land: landOf(stages)}
	if folder != nil {
		b.Name = protocol.Clean(folder.Name, protocol.MaxTitleLength)
	}
	return b
}

// BookFor returns the book of a room's run: the first of those known, which may be nil, that is
// of its campaign. The stages of one that only the host has are blank.
func BookFor(run *protocol.Run, known ...*Book) *Book {
	for _, b := range append(known, BuiltIn()) {
		if b != nil && b.Name == run.Campaign && len(b.Stages) == run.Stages {
			return b
		}
	}
	blank := make([]Stage, run.Stages)
	return &Book{Name: run.Campaign, Stages: blank, Land: landOf(blank)}
}

// Title returns what the campaign is called.
func (b *Book) Title(texts *lang.Catalog) string {
	return cmp.Or(b.Name, setup.ModeName(texts, game.Campaign))
}

// WorldTitle returns the number of a stage's world, and its name if it has one.
func (b *Book) WorldTitle(texts *lang.Catalog, stage int) string {
	world := worldmap.World(min(stage, len(b.Stages)))
	title := texts.T("worldmap.world", "Number", world)
	if name := texts.Or("", "worldmap.world_"+strconv.Itoa(world)); b.Name == "" && name != "" {
		title += " · " + name
	}
	return title
}

// bossEvery is how often a heavy tank counts as a boss on the map. Most stages have one, which would leave no landmark.
const bossEvery = 4

func landOf(stages []Stage) *worldmap.Land {
	var shown []worldmap.Stage
	for i, s := range stages {
		if s.Boss == game.Boss.String() && (i+1)%bossEvery != 0 {
			s.Boss = ""
		}
		shown = append(shown, worldmap.Stage{Biome: s.Biome, Boss: s.Boss, Medals: OnOffer(&s.Briefing)})
	}
	return worldmap.NewLand(shown)
}

// CountMedals returns how many of the campaign's medals a run has won, and how many there are.
func (b *Book) CountMedals(run *protocol.Run) (won, all int) {
	for i := range b.Stages {
		held := run.MedalsOf(i + 1)
		won += held.Count()
		all += (held | OnOffer(&b.Stages[i].Briefing)).Count()
	}
	return won, all
}

// Trail returns how far a run has come, for the world map.
func Trail(run *protocol.Run, paint int) worldmap.Trail {
	return worldmap.Trail{Open: min(max(run.Stage, len(run.Medals)+1), run.Stages), Medals: run.Medals, Paint: paint}
}

// Title returns the stage's number and name.
func (s *Stage) Title(texts *lang.Catalog, number int) string {
	name := cmp.Or(texts.Text(s.Briefing.Title), setup.Title(texts, s.MapName))
	if name == "" {
		return texts.T("worldmap.stage", "Stage", number)
	}
	return strconv.Itoa(number) + ". " + name
}
