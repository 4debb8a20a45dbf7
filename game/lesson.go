package game

import "tankwar/maps"

// Lesson returns the setup of a short stage for one new player, who cannot lose it.
// It is no part of the campaign's numbered stages.
func Lesson() (Setup, error) {
	m, err := maps.LoadFS(stageFiles, "stages/lesson/lesson.txt")
	if err != nil {
		return Setup{}, err
	}
	s, err := builtinScript("lesson/lesson")
	return Setup{Mode: Campaign, Difficulty: Normal, Map: m, Script: s, Teams: []Team{0}}, err
}
