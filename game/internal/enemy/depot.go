package enemy

// A depot is an unarmed building, for a stage to mark as a target.
var depot = Spec{Name: "depot", Habit: "still", HP: 6, Points: 500}
