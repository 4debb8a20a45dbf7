package enemy

// The looks of aircraft. The script units.stage has a unit for each.
var (
	flyer   = Spec{Name: "flyer"}
	dart    = Spec{Name: "dart"}
	gunship = Spec{Name: "gunship", Boss: true}
)
