package maps

// A base falls to one shot, and its ruin still blocks.
var base = Object{Name: "base", Symbol: 'E', StopsTanks: true, StopsShots: true}
