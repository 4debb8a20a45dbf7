package enemy

// A boss takes the cheapest route to a player, with two shells in flight.
var boss = Spec{Name: "boss", Habit: "pursue", Speed: 4, HP: 8, Points: 1000, Reload: 32, Gun: 2, Boss: true}
