package enemy

// A mortar lobs shells over walls from afar, and is helpless at close range.
var mortar = Spec{Name: "mortar", Habit: "bombard", Speed: 4, HP: 2, Points: 400, Reload: 180, Weapon: Lob}
