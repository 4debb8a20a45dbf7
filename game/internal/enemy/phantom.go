package enemy

// A phantom creeps up unseen but for its tracks, and must show itself to fire.
var phantom = Spec{Name: "phantom", Habit: "stalk", Speed: 6, HP: 2, Points: 500, Reload: 60, Gun: 1, Cloaks: true}
