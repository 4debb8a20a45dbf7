package maps

// Steel is the wall that lasts.
var steel = Object{Name: "steel", Symbol: '@', StopsTanks: true, StopsShots: true, Hard: true}
