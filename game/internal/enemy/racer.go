package enemy

// A racer is a scout that outruns a player.
var racer = Spec{Name: "racer", Habit: "wander", Speed: 10, HP: 1, Points: 200, Reload: 50}
