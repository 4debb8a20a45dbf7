package screen

import (
	"tankwar/cmd/tankwar/internal/campaign"
	"tankwar/cmd/tankwar/internal/daily"
	"tankwar/cmd/tankwar/internal/input"
	"tankwar/cmd/tankwar/internal/progress"
	"tankwar/game"
	"tankwar/net/protocol"
)

// Campaign opens a campaign's world map. Its matches have the rules of like, and a new run its crew too.
func (m *Menus) Campaign(book *campaign.Book, like Solo) {
	m.App.Push(campaign.NewScreen(m.App, campaign.Options{
		Book: book, Crew: progress.Crew{Difficulty: like.Setup.Difficulty, Players: like.Players, Bots: like.Bots},
		Play:   func(p campaign.Pick) { m.play(like.inRun(p)) },
		Lesson: func() { m.lesson(func() {}) },
		Daily:  m.Daily,
	}))
}

// inRun returns the match with the stage and the crew of a run.
func (s Solo) inRun(p campaign.Pick) Solo {
	_, _, most := game.Campaign.Seats()
	s.Setup = game.Setup{Mode: game.Campaign, Folder: p.Book.Folder, Difficulty: p.Crew.Difficulty, Mutator: s.Setup.Mutator, Seed: s.Setup.Seed}
	s.Players = min(max(p.Crew.Players, 1), input.MaxPlayers)
	s.Bots, s.Run = min(max(p.Crew.Bots, 0), most-s.Players), &p
	return s
}

func (m *Menus) openCampaign(book *campaign.Book) { m.Campaign(book, Solo{Players: m.Players}) }

// lesson plays the lesson. onward leads from its last page to the campaign.
func (m *Menus) lesson(onward func()) {
	setup, err := game.Lesson()
	if err != nil {
		panic(err) // it is built in, and tested
	}
	m.App.Progress.Value.KnowsLesson = true
	m.App.Progress.Save()
	m.play(Solo{Setup: setup, Arsenal: protocol.Off, Players: 1, Practice: true, Lesson: onward})
}

// Daily opens the screen of today's challenge.
func (m *Menus) Daily() {
	m.App.Push(daily.NewScreen(m.App, func(date string, match game.Setup) {
		m.play(Solo{Setup: match, Arsenal: protocol.On, Players: 1, Daily: date})
	}))
}
