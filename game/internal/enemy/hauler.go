package enemy

// A hauler is an unarmed truck. It moves only along a route that a stage gives it.
var hauler = Spec{Name: "hauler", Habit: "still", Speed: 4, HP: 8, Points: 200}
