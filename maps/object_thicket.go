package maps

// A thicket stops tanks, and shots pass under it.
var thicket = Object{Name: "thicket", Symbol: '*', StopsTanks: true}
