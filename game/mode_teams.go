package game

// In teams, two sides add up their kills.
var teamsMode = modeSpec{
	name:   "teams",
	versus: true, teams: true,
	minSeats: 2, seats: 8, maxSeats: 8,
	scoreLimit: 25, timeLimit: 5 * 60,
	defaultMap: "divide",
	playerHP:   2,
	items:      versusItems,
	judge:      judgeByScore,
}
