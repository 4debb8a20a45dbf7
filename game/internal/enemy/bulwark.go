package enemy

// A bulwark comes on behind a plate, and turns too slowly to keep its flanks covered.
var bulwark = Spec{Name: "bulwark", Habit: "advance", Speed: 4, HP: 3, Points: 500, Reload: 70, Plated: true}
