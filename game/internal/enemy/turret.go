package enemy

// A turret is the kind of any ground unit that follows its own lines, unless it is a boss or looks like another.
var turret = Spec{Name: "turret"}
